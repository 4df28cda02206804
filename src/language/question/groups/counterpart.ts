import { AGENT_PLURAL } from "../../scope/place-roles.js";
import { withAlternative } from "./alternatives.js";

const HELPERS = "do|did|are|were|have|would|can";
const BARE_CLAUSE = new RegExp(`^(.+) who ((?:${HELPERS}|ca|wo)(?: not|n['’]t)?)$`);
const OWN_HELPER = new RegExp(`^(?:${HELPERS}|ca|wo)(?: not|n['’]t)? `);
/** "Non-smokers" says what they do not do, and these do not. */
const OF_SOMETHING_UNSAID =
  /^non-?(members|users|owners|customers|subscribers|buyers|viewers|listeners|readers|fans|supporters|players|holders)$/i;

export const denialOf = (description: string): string => `people who are not ${description}`;

const GENDER = /^(?:fe)?male$/;

/** The "male" counterparts of "young women" are young men. */
function withGender(first: string, gender: string): string {
  const noun = gender === "male" ? "men" : "women";
  return /^(?:wo)?men$/i.test(first) ? noun : (withAlternative(first, noun) ?? `${gender} ${first}`);
}

const HOW_OFTEN =
  "never|rarely|seldom|sometimes|occasionally|often|regularly|always|daily|weekly|monthly|every \\w+|(?:at least )?(?:once|twice) a \\w+";
const WITHOUT_OBJECT = new RegExp(`^(.+) who ((?:${HOW_OFTEN}) )?(\\w+)( (?:${HOW_OFTEN}))?$`);
const TIMING = new RegExp(`^(?:${HOW_OFTEN}) | (?:${HOW_OFTEN})$`, "g");

/** "Who never go", or "who rarely do", after "who go to church weekly". */
function howOftenElse(text: string, detail: string): [owner: string, clause: string] | undefined {
  const [, owner, before = "", verb, after = ""] = text.match(WITHOUT_OBJECT) ?? [];
  const deed = detail.replace(TIMING, "");
  const repeats = verb === "do" ? !OWN_HELPER.test(deed) : deed.startsWith(`${verb} `);
  return owner && (before || after) && repeats ? [owner, before + deed + after] : undefined;
}

/**
 * A description that leans on another, spelt out: "non-members" after "club members", "those who don't" after "women
 * who smoke", "those without" after "men with a dog". Undefined where it stands on its own.
 */
export function counterpartOf(text: string, first: string): string | undefined {
  const [, head = first, joint, detail] = first.match(/^(.+?) (who|with|without) (.+)/) ?? [];
  const [, kind] = text.match(/^(\S+) counterparts$/) ?? [];
  // After "young nurses", their "older counterparts" are older nurses.
  if (kind) return withAlternative(first, kind) ?? (GENDER.test(kind) ? withGender(first, kind) : `${kind} ${first}`);
  const headFor = (own: string): string => (own === "people" ? head : own);
  const [, clauseOwner, helper] = text.match(BARE_CLAUSE) ?? [];
  const [, haver, having] = text.match(/^(.+) (with(?:out)?)(?: one| any| it| them)?$/) ?? [];
  if (clauseOwner && joint === "who") return `${headFor(clauseOwner)} who ${helper} ${detail!.replace(OWN_HELPER, "")}`;
  const timed = joint === "who" && howOftenElse(text, detail!);
  if (timed) return `${headFor(timed[0])} who ${timed[1]}`;
  if (haver && joint?.startsWith("with")) return `${headFor(haver)} ${having} ${detail}`;
  const isDenial = /not$|n['’]t$/.test(helper ?? "") && clauseOwner === "people" && AGENT_PLURAL.test(first);
  const [, noun] = text.match(OF_SOMETHING_UNSAID) ?? [];
  const isShortened = noun !== undefined && first.endsWith(` ${noun}`);
  return isDenial || isShortened ? denialOf(first) : undefined;
}
