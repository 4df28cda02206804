import { UserError, unknownName } from "../../survey/errors.js";
import type { Question } from "../../survey/question.js";
import type { DraftQuestion } from "../draft.js";
import { pairByCode } from "./answers-by-code.js";
import { type Comparison, compareByCode, compareByLabel, type Lead } from "./compare.js";
import { type AnswerPairs, grouped, type LineUpRules, type Shape } from "./shape.js";
import { learnTranslations } from "./translations.js";
import { wordingKeys } from "./wordings.js";

export interface Pairing {
  known: Question;
  answers: AnswerPairs;
  lead: Lead;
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
  ["role", (question) => (question.role ? [`${question.role} ${question.type}`] : [])],
];

/** Finds, for each of a file's questions, the dataset's question that it surely is. */
export function pairQuestions(
  drafts: readonly DraftQuestion[],
  known: readonly Question[],
  rules: LineUpRules,
  isNewPlace: (known: Question) => boolean,
): Pairings {
  const compare = rules.match === "codes" ? compareByCode(translationsOf(drafts, known), isNewPlace) : compareByLabel;
  const pairings: Pairings = { paired: new Map(), refused: new Map() };
  const [open, free] = [new Set(drafts), new Set(known)];
  const settle = (draft: DraftQuestion, pairing: Pairing): void => {
    pairings.paired.set(draft, pairing);
    open.delete(draft);
    free.delete(pairing.known);
  };
  for (const name of rules.apart ?? []) for (const draft of draftsNamed(drafts, name)) open.delete(draft);
  for (const [name, target] of Object.entries(rules.sameAs ?? {})) {
    const [draft] = draftsNamed(drafts, name);
    settle(draft!, overruled(draft!, target, [...free], compare));
  }
  for (const [lead, keysOf] of LEADS) {
    const [candidatesBy, rivalsBy] = [grouped(free, keysOf), grouped(open, keysOf)];
    for (const draft of [...open]) {
      const sharing = <Item>(by: Map<string, Item[]>): Item[] => [
        ...new Set(keysOf(draft).flatMap((key) => by.get(key) ?? [])),
      ];
      const candidates = sharing(candidatesBy).filter((candidate) => free.has(candidate));
      // Without the name to go by, a wording or a role that several questions have is no lead.
      const unnamed = lead === "wording" || lead === "role";
      if (unnamed && (candidates.length > 1 || sharing(rivalsBy).length > 1)) continue;
      // Of two that were kept apart, the later is the likelier.
      for (const candidate of lead === "name" ? candidates.toReversed() : candidates) {
        const answers = compare(draft, candidate, lead);
        if (typeof answers !== "string") {
          settle(draft, { known: candidate, answers, lead });
          break;
        }
        if (!unnamed && !pairings.refused.has(draft))
          pairings.refused.set(draft, { known: candidate, reason: answers });
      }
    }
  }
  return pairings;
}

function translationsOf(
  drafts: readonly DraftQuestion[],
  known: readonly Question[],
): ReturnType<typeof learnTranslations> {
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
  return { known, answers, lead: "overruled" };
}
