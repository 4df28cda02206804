import { UserError, unknownName } from "../../survey/errors.js";
import type { Question } from "../../survey/question.js";
import type { DraftQuestion } from "../draft.js";
import { pairByCode } from "./answers-by-code.js";
import { type Comparison, compareByCode, compareByLabel, type Lead } from "./compare.js";
import { keyWithoutRemark } from "./labels.js";
import { type AnswerPairs, grouped, type LineUpRules, type Shape } from "./shape.js";
import { subjectCheck } from "./subjects.js";
import { type Expectation, learnTranslations } from "./translations.js";
import { hasDriftedWithName, wordingKeys } from "./wordings.js";

export interface Pairing {
  known: Question;
  answers: AnswerPairs;
}

export interface Pairings {
  paired: Map<DraftQuestion, Pairing>;
  /** For a question that shares its column's name with one of the dataset's and is not that one. */
  refused: Map<DraftQuestion, { known: Question; reason: string }>;
}

const nameKeys = (question: Shape): string[] => question.columns.map((column) => column.toLowerCase());

/** From the surest to the weakest. Wording comes before the name, since numbers shift when a question is added. */
const LEADS: [Lead, (question: Shape) => string[]][] = [
  ["nameAndWording", (q) => wordingKeys(q).flatMap((wording) => nameKeys(q).map((name) => `${name}\n${wording}`))],
  ["wording", wordingKeys],
  ["name", nameKeys],
  ["drift", (question) => [keyWithoutRemark(question.label)]],
  ["role", (question) => (question.role ? [`${question.role} ${question.type}`] : [])],
];

/** Finds, for each of a file's questions, the dataset's question that it surely is. */
export function pairQuestions(
  drafts: readonly DraftQuestion[],
  known: readonly Question[],
  rules: LineUpRules,
  isNewPlace: (known: Question) => boolean,
): Pairings {
  const pairings: Pairings = { paired: new Map(), refused: new Map() };
  const previous = new Map(drafts.map((draft, position) => [draft, drafts[position - 1]]));
  const followsBreak = (draft: DraftQuestion): boolean => {
    const before = previous.get(draft);
    return before !== undefined && pairings.refused.has(before);
  };
  const compare =
    rules.match === "codes"
      ? compareByCode({
          expected: translationsOf(drafts, known),
          isNewPlace,
          followsBreak,
          otherSubject: subjectCheck(drafts, known),
        })
      : compareByLabel;
  for (const [name, target] of Object.entries(rules.sameAs ?? {})) {
    const draft = draftsNamed(drafts, name)[0]!;
    pairings.paired.set(draft, overruled(draft, target, unpaired(known, pairings), compare));
  }
  const apart = new Set(rules.apart?.flatMap((name) => draftsNamed(drafts, name)));
  for (const [lead, keysOf] of LEADS) {
    const open = drafts.filter((draft) => !apart.has(draft) && !pairings.paired.has(draft));
    follow(lead, keysOf, open, unpaired(known, pairings), compare, pairings);
  }
  noteReusedNames(drafts, pairings);
  return pairings;
}

/** A new question under a name whose earlier question has moved to another column. */
function noteReusedNames(drafts: readonly DraftQuestion[], { paired, refused }: Pairings): void {
  const vacated = grouped(paired, ([draft, { known }]) =>
    nameKeys(known).filter((name) => !nameKeys(draft).includes(name)),
  );
  for (const draft of drafts) {
    const [moved, pairing] = vacated.get(nameKeys(draft)[0]!)?.[0] ?? [];
    if (moved && pairing && !refused.has(draft))
      refused.set(draft, { known: pairing.known, reason: `that is now ${moved.columns[0]}` });
  }
}

function unpaired(known: readonly Question[], { paired }: Pairings): Question[] {
  const taken = new Set([...paired.values()].map((pairing) => pairing.known));
  return known.filter((question) => !taken.has(question));
}

function follow(
  lead: Lead,
  keysOf: (question: Shape) => string[],
  open: readonly DraftQuestion[],
  free: readonly Question[],
  compare: Comparison,
  { paired, refused }: Pairings,
): void {
  const [candidatesBy, rivalsBy] = [grouped(free, keysOf), grouped(open, keysOf)];
  const taken = new Set<Question>();
  const byName = lead === "nameAndWording" || lead === "name";
  for (const draft of open) {
    const keys = keysOf(draft);
    const sharing = <Item>(by: Map<string, Item[]>): Item[] => [...new Set(keys.flatMap((key) => by.get(key) ?? []))];
    const candidates = sharing(candidatesBy).filter((known) => !taken.has(known));
    // Without the name to go by, a wording or a role that several questions have is no lead.
    if (!byName && (candidates.length > 1 || sharing(rivalsBy).length > 1)) continue;
    // Of two that were kept apart, the later is the likelier, unless it is of another type.
    const likeliest = lead === "name" ? candidates.toReversed() : candidates;
    for (const known of likeliest.toSorted((a, b) => Number(b.type === draft.type) - Number(a.type === draft.type))) {
      if (lead === "drift" && !hasDriftedWithName(draft, known)) continue;
      const answers = compare(draft, known, lead);
      if (typeof answers !== "string") {
        paired.set(draft, { known, answers });
        taken.add(known);
        break;
      }
      if (byName && !refused.has(draft)) refused.set(draft, { known, reason: answers });
    }
  }
}

function translationsOf(drafts: readonly DraftQuestion[], known: readonly Question[]): Expectation {
  const byName = grouped(known, nameKeys);
  return learnTranslations(
    drafts.flatMap((draft) => {
      const namesake = byName.get(nameKeys(draft)[0]!)?.[0];
      return namesake ? [pairByCode(draft, namesake)] : [];
    }),
  );
}

export function draftsNamed(drafts: readonly DraftQuestion[], name: string): DraftQuestion[] {
  const named = drafts.filter((draft) => nameKeys(draft).includes(name.toLowerCase()));
  if (named.length) return named;
  const columns = drafts.flatMap((draft) => draft.columns);
  throw unknownName("column", name, columns);
}

function overruled(draft: DraftQuestion, target: string, free: Question[], compare: Comparison): Pairing {
  const known = free.find((q) => nameKeys(q).includes(target.toLowerCase())) ?? free.find((q) => q.code === target);
  const names = free.flatMap((question) => question.columns);
  if (!known) throw unknownName("earlier column", target, names);
  const answers = compare(draft, known, "overruled");
  if (typeof answers === "string")
    throw new UserError(`"${draft.columns[0]}" cannot be lined up with "${target}": ${answers}`);
  return { known, answers };
}
