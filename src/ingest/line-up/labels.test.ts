import { expect, test } from "vitest";
import { compareWordings, hasDrifted, isRespelling, labelKey } from "./labels.js";

test.each([
  ["Don’t know", "don't  KNOW"],
  ["18-29", "18 – 29"],
  ["$1,000", "$1000"],
  ["Café", "cafe"],
])("%s is %s", (a, b) => {
  expect(labelKey(a)).toBe(labelKey(b));
});

test.each([
  ["<18", "18"],
  ["65+", "65"],
  ["C", "C#"],
  ["-1", "1"],
  ["1.5", "15"],
  ["1-10", "11-0"],
  ["£5", "€5"],
  ["Да", "Нет"],
])("%s is not %s", (a, b) => {
  expect(hasDrifted(a, b) || isRespelling(a, b)).toBe(false);
});

test("a closing remark may come or go, but not change", () => {
  expect(hasDrifted("Social media, such as blogs", "Social media")).toBe(true);
  expect(hasDrifted("Tax (local)", "Tax (national)")).toBe(false);
  expect(hasDrifted("Agree", "Agree strongly")).toBe(false);
});

test.each([
  ["Trust in the police", "Trust in police", "none"],
  ["Trust in the police", "Trust in the local police", "length"],
  ["Trust in the police", "Trust in the army", "words"],
  ["I feel safe", "I do not feel safe", "words"],
  ["Rate brand A", "Rate brand B", "words"],
])("from %s to %s the change is in %s", (a, b, change) => {
  expect(compareWordings(a, b).change).toBe(change);
});
