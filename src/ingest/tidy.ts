import type { Answer, Question } from "../survey/question.js";
import { slug } from "../survey/text.js";
import type { Build } from "./build.js";
import { isDerivedGeneration } from "./generation.js";
import { everyAnswer, grouped } from "./line-up/shape.js";

/** Drops what no slice holds any more, and whatever refers to it. */
export function tidy({ dataset }: Build): void {
  dataset.questions = dataset.questions.filter((question) => question.askedIn.length);
  // A generation that the data cannot tell stays listed, so that asking for it gets the reason.
  const generations = new Set(dataset.settings.generations.map(({ name }) => slug(name)));
  for (const question of dataset.questions) {
    question.askedIn.sort((a, b) => a - b);
    const isKept = ({ code, notOfferedIn = [] }: Answer): boolean =>
      notOfferedIn.length < question.askedIn.length || (isDerivedGeneration(question) && generations.has(code));
    question.answers = question.answers.filter(isKept);
    question.setAside = question.setAside.filter(isKept);
    question.nets = question.nets
      .map((net) => ({ ...net, answers: heldBy(question, net.answers) }))
      .filter((net) => net.answers.length);
  }
  const byCode = new Map(dataset.questions.map((question) => [question.code, question]));
  for (const question of dataset.questions) dropLostReferences(question, byCode);
  const grids = new Set(dataset.questions.map((question) => question.grid?.code));
  dataset.grids = dataset.grids.filter((grid) => grids.has(grid.code));
}

function heldBy(question: Question, codes: readonly string[]): string[] {
  return codes.filter((code) => everyAnswer(question).some((answer) => answer.code === code));
}

function dropLostReferences(question: Question, byCode: ReadonlyMap<string, Question>): void {
  const sources = question.derivedFrom?.filter((code) => byCode.has(code));
  if (sources?.length) question.derivedFrom = sources;
  else delete question.derivedFrom;
  const filter = question.routedFrom && byCode.get(question.routedFrom.question);
  const answers = filter ? heldBy(filter, question.routedFrom!.answers) : [];
  if (answers.length) question.routedFrom!.answers = answers;
  else delete question.routedFrom;
}

/** Files may each give a role to another column. It stays with those that no wider question of their type covers. */
export function settleRoles({ dataset }: Build): void {
  const rivals = grouped(dataset.questions, ({ role, type }) => (role ? [`${role} ${type}`] : []));
  for (const questions of rivals.values()) {
    const [widest, ...others] = questions.sort(
      (a, b) => b.askedIn.length - a.askedIn.length || Number(isDerivedGeneration(b)) - Number(isDerivedGeneration(a)),
    );
    for (const other of others) {
      if (!other.askedIn.every((id) => widest!.askedIn.includes(id)) || isDerivedGeneration(other)) continue;
      // It still restates the other, which insights must know.
      other.derivedFrom ??= [widest!.code];
      delete other.role;
    }
  }
}

/** Moves "don't know" and refusals into the base or out of it. The respondents are stored alike either way. */
export function setDontKnow(question: Question, treatment: "in" | "out"): void {
  const all = everyAnswer(question);
  question.dontKnow = treatment;
  question.answers = all.filter((answer) => treatment === "in" || !answer.dontKnow);
  question.setAside = all.filter((answer) => treatment === "out" && answer.dontKnow);
}
