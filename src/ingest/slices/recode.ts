import type { Responses } from "../../survey/responses.js";

/** The same responses under other answer codes. Answers that get the same code become one. */
export function recoded(responses: Responses, codes: ReadonlyMap<string, string>): Responses {
  const renamed = responses.answers.map((code) => codes.get(code) ?? code);
  const answers = [...new Set(renamed)];
  if (answers.length === renamed.length) return { ...responses, answers };
  const places = renamed.map((code) => answers.indexOf(code));
  if (!("status" in responses)) {
    return { ...responses, answers, chosen: responses.chosen.map((chosen) => chosen && places[chosen - 1]! + 1) };
  }
  const ticked = answers.map((_, place) =>
    responses.ticked
      .filter((_, old) => places[old] === place)
      .reduce((merged, bits) => merged.map((word, at) => word | bits[at]!)),
  );
  return { ...responses, answers, ticked };
}
