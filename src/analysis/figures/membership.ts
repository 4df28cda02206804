import type { Survey } from "../../engine/engine.js";
import { slicesHolding, slicesReached } from "../../survey/coverage.js";
import type { Dataset } from "../../survey/dataset.js";
import type { Question } from "../../survey/question.js";
import type { Audience } from "../../survey/records.js";
import { audienceSize } from "./audience-size.js";
import { expressionFigure } from "./expression-figure.js";
import type { Query } from "./query.js";
import type { Row } from "./tabulate.js";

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

/** The one row of a `membershipQuestion`, for the query's audience. */
export async function membershipRow(survey: Survey, question: Question, members: Audience, query: Query): Promise<Row> {
  const figure = await expressionFigure(survey, members.expression, query);
  const slices = figure?.slices ?? [];
  const scope = { ...query.scope, locations: [...new Set(slices.map(({ location }) => location))] };
  const [whole, everyone] = await Promise.all(
    [query.audience, null].map((audience) => audienceSize(survey, audience, scope, query.signal)),
  );
  return {
    choice: question.answers[0]!,
    slices,
    figures: [figure],
    ofWholeAudience: () => figure && (100 * figure.universe) / (whole!.universe ?? figure.baseUniverse),
    ofEveryone: () => figure && (100 * figure.baseline.universe) / (everyone!.universe ?? figure.baseline.baseUniverse),
    between: () => undefined,
  };
}
