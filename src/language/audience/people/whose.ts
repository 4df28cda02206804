import type { Question } from "../../../survey/question.js";
import { preference } from "../grounding/ground.js";
import type { Context } from "../part.js";
import { type Profile, profileOf } from "../questionnaire/profile.js";
import { questionnaireOf } from "../questionnaire/questionnaire.js";
import { type Token, textOf } from "../wording/tokens.js";
import { essenceOf } from "./names.js";

/** How a description and a question each speak of someone, or some time, other than the respondent now. */
const OTHERS = {
  partner: { said: /\b(?:partner|spouse|husband|wife)s?\b/, asked: /\b(?:partner|spouse|husband|wife)s?\b/ },
  mother: { said: /\b(?:mother|mum|mom)s?\b/, asked: /\b(?:mother|mum|mom)s?\b/ },
  father: { said: /\b(?:father|dad)s?\b/, asked: /\b(?:father|dad)s?\b/ },
  parents: { said: /\bparents?\b/, asked: /\bparent(?:s|al)?\b/ },
  childhood: {
    said: /\b(?:grew up|raised|brought up)\b/,
    asked: /\b(?:gr[eo]w\w* up|raised|childhood|as a child|when (?:\w+ ){0,2}1\d|at age 1\d)\b/,
  },
};

/** A question about a wish, the past or a third party says nothing of what someone is. */
const NOT_A_FACT =
  /\b(?:would|prefer\w*|ideal\w*|better|more (?:sense|likely)|want\w*|like to|should|previous\w*|before(?! (?:any )?(?:tax|deduction))|ago|plan\w*|expect\w*|hope|aim|aspir\w+|candidate|president\w*|child|friends?|neighbours?|interviewer|who (?:did|were) you|(?<!your )party is)\b/;

/** What a description says, and of whom. */
export interface Statement {
  text: string;
  of?: keyof typeof OTHERS;
}

/** "Whose partner is retired", "with a retired partner" and "grew up in a village" are not about the respondent now. */
export function statementOf(tokens: readonly Token[]): Statement {
  const text = textOf(essenceOf(tokens)).replace(/\b(?:currently|now|still|'s) | (?:currently|now)$/g, "");
  const [of, other] = Object.entries(OTHERS).find(([, { said }]) => said.test(text)) ?? [];
  if (!other) return { text };
  const { source } = other.said;
  const owned =
    of === "childhood"
      ? `^${source} | ${source}$`
      : `^whose ${source} |^with (?=.+ ${source}$)|(?<=^with .+) ${source}$`;
  const rest = text.replace(new RegExp(owned, "g"), "");
  return rest === text ? { text } : { text: rest, of: of as Statement["of"] };
}

function isOf({ tokens, otherPeople, opinion }: Profile, whom: Statement["of"]): boolean {
  // What a sum includes, such as "pension plans", says nothing of whose it is.
  const label = textOf(tokens).replace(/(\bincome\b.*?) including .*/, "$1");
  const named = Object.entries(OTHERS).find(([, { asked }]) => asked.test(label))?.[0];
  if (whom) return named === whom;
  // "Are you married, living with a partner, or single?"
  const own =
    /\bare you\b|\bmarital\b|\bsocial grade\b|\bsocio ?economic gr/.test(label) &&
    !/(?:^|\byour )(?:partner|spouse|mother|father|parent)/.test(label);
  return (
    (own || (!named && !otherPeople.length && !/\( (?:cie|hrp) \)/.test(label))) &&
    !NOT_A_FACT.test(
      /\bhighest\b/.test(label)
        ? ""
        : label.replace(
            /(?:religious|party|political) preference|would you (?:say|describe|call|place|consider|characteri[sz]e|classify|define|identify)/,
            "",
          ),
    ) &&
    (!opinion || /\byourself\b|\bself\b|\breason (?:\w+ ){0,2}not work/.test(label))
  );
}

/** Of the questions that fit, those that state a fact about whom a statement is of, those that most people answered first. */
export function factsAbout({ of }: Statement, fits: (question: Question) => boolean, context: Context): Profile[] {
  return questionnaireOf(context.dataset)
    .questions.filter((question) => question.type !== "multi" && fits(question))
    .map((question) => profileOf(context.dataset, question))
    .filter((profile) => isOf(profile, of))
    .sort((a, b) => preference(b.question, context) - preference(a.question, context));
}
