import type { Survey } from "../../engine/engine.js";
import { slicesHolding, slicesReached } from "../../survey/coverage.js";
import type { Dataset } from "../../survey/dataset.js";
import { allOf, type Expression } from "../../survey/expression.js";
import type { Question } from "../../survey/question.js";
import type { Audience } from "../../survey/records.js";
import { type AudienceSize, audienceSize } from "./audience-size.js";
import { expressionFigure } from "./expression-figure.js";
import type { Query } from "./query.js";
import type { Row } from "./row.js";

/** Being in an audience, as a question with one answer, so that it can stand wherever an answer does. */
export function membershipQuestion(dataset: Dataset, { id, name, description, expression }: Audience): Question {
  const asking = slicesReached(dataset, expression, slicesHolding(dataset, expression));
  return {
    code: id,
    type: "single",
    label: name,
    wording: description,
    columns: [],
    answers: [{ code: "members", label: name, sourceLabels: [] }],
    setAside: [],
    dontKnow: "in",
    base: "answered",
    nets: [],
    askedIn: asking.map((slice) => slice.id),
  };
}

/** The one row of a `membershipQuestion`, for the query's audience. Its `within` must all hold both audiences. */
export async function membershipRow(survey: Survey, question: Question, members: Audience, query: Query): Promise<Row> {
  const sizeOf = (audience: Expression | null): Promise<AudienceSize> =>
    audienceSize(survey, audience, query.scope, query.signal, query.within);
  const [counted, size, whole, everyone] = await Promise.all([
    expressionFigure(survey, members.expression, query),
    sizeOf(allOf(query.audience, members.expression)),
    sizeOf(query.audience),
    sizeOf(null),
  ]);
  // The share would give away a size that is withheld.
  const figure = size.sample === undefined ? undefined : counted;
  const { slices } = size;
  return {
    choice: question.answers[0]!,
    slices,
    figures: [figure],
    ofWholeAudience: () => figure && (100 * figure.universe) / (whole.universe ?? figure.baseUniverse),
    ofEveryone: () => figure && (100 * figure.baseline.universe) / (everyone.universe ?? figure.baseline.baseUniverse),
    between: () => undefined,
  };
}
