import { expect, test } from "vitest";
import { cycle, labelled, questionOf } from "../../../test/support/draft-of.js";

test("a label loses its own code and its aside, and keeps the file's wording beside it", () => {
  const { answers } = questionOf(
    labelled("q", "Voted?", ["1. Yes", "(2) No", "5. Liga", "Abroad (VOL.)"]),
    cycle([1, 2, 3, 4]),
  );
  expect(answers.map(({ label, fileLabel }) => [label, fileLabel])).toEqual([
    ["Yes", "1. Yes"],
    ["No", "(2) No"],
    ["5. Liga", undefined],
    ["Abroad", "Abroad (VOL.)"],
  ]);
});
