import { withCompoundsParted } from "../labels/compounds.js";
import { nameStem } from "../shapes/batteries.js";
import type { Shaped } from "../shapes/shaped.js";
import { keyOf } from "../words/phrases.js";

function wordsIn(texts: readonly string[]): Set<string> {
  return new Set(texts.flatMap((text) => keyOf(text).split(" ")));
}

function partMachineNames(all: readonly Shaped[]): void {
  const named = all.filter(({ sources: [source] }) => !source!.column.label && /^\w+$/.test(source!.column.name));
  if (!named.length) return;
  const labels = new Set(all.flatMap(({ question }) => question.answers.map(({ label }) => label)));
  const [vocabulary, siblings] = [wordsIn([...labels]), wordsIn(named.map(({ question }) => question.label))];
  for (const { question } of named) question.label = withCompoundsParted(question.label, vocabulary, siblings);
}

/** An interviewer's notes on the respondent come as one numbered block, of which only some say what they are. */
function spreadFieldwork(all: readonly Shaped[]): void {
  const blockOf = ({ sources: [source] }: Shaped): string =>
    `${nameStem(source!.column.name)} ${source!.labelKey.split(" ")[0]}`;
  const blocks = new Set(all.filter(({ question }) => question.fieldwork).map(blockOf));
  for (const shaped of all) if (!shaped.question.role && blocks.has(blockOf(shaped))) shaped.question.fieldwork = true;
}

/** Of several columns that could be the respondent's gender, the user's choice holds, else the best answered. */
function keepOneGender(all: readonly Shaped[]): void {
  const merit = ({ sources: [source] }: Shaped): number => {
    const { override, known, entries } = source!;
    if (override.role || known?.role) return override.role ? Number.MAX_VALUE : Number.MAX_SAFE_INTEGER;
    return entries.reduce((sum, { meaning, count }) => sum + (meaning === "answer" ? count : 0), 0);
  };
  const candidates = all.filter(({ question }) => question.role === "gender").sort((a, b) => merit(b) - merit(a));
  for (const { question } of candidates.slice(1)) delete question.role;
}

/** A role that is only guessed holds where no other column could have it. Age bands do not rival a terse name. */
function dropRivalledGuesses(all: readonly Shaped[]): void {
  const holders = all.filter(({ question }) => question.role);
  const rivalled = holders.filter(({ question, sources: [source] }) => {
    const rivals = holders.filter((other) => other.question !== question && other.question.role === question.role);
    if (source!.guessedBy === "name") return rivals.some((rival) => rival.question.type === "number");
    return source!.guessedBy === "noun" && rivals.length > 0;
  });
  for (const { question } of rivalled) delete question.role;
}

/** Settles what no column can show alone. */
export function settleTogether(all: readonly Shaped[]): void {
  partMachineNames(all);
  spreadFieldwork(all);
  dropRivalledGuesses(all);
  keepOneGender(all);
}
