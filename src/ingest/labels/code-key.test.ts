import { expect, test } from "vitest";
import { cycle, labelsOf, questionOf } from "../../../test/support/draft-of.js";

test.each([
  ["Usual drink, 1: Beer, 2: Wine, 3:Missing", [1, 2, 3], "Usual drink", ["Beer", "Wine"]],
  ["Pet (1=Dog (any breed); 2=Cat)", [1, 2], "Pet", ["Dog (any breed)", "Cat"]],
  ["Sex 0: Male 1: Female", [0, 1], "Sex", ["Male", "Female"]],
  ["Taste (1 = poor, 3 = good)", [1, 2, 3], "Taste (1 = poor, 3 = good)", ["1", "2", "3"]],
  ["Trains from 1:30 to 2:30", [1, 2], "Trains from 1:30 to 2:30", ["1", "2"]],
])("%s", (label, values, wording, answers) => {
  const question = questionOf({ name: "v1", label }, cycle(values));
  expect([question.label, labelsOf(question)]).toEqual([wording, answers]);
});
