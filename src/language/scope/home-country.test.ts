import { expect, it } from "vitest";
import { surveyOf } from "../../../test/support/survey-of.js";
import { homeCountryOf } from "./home-country.js";

it.each([
  [["Were you born in Kenya?", "Is Kenya on the right track?", "Opinion of China"], ["All"], "Kenya"],
  [["Opinion of Kenya", "Opinion of China"], ["All"], undefined],
  [["Opinion of China"], ["All"], undefined],
  [["Opinion of China", "Trade with China"], ["Peru"], "Peru"],
  [["Opinion of China", "Trade with China"], ["Peru", "Chile"], undefined],
])("%j in %j", (labels, locations, country) => {
  const questions = labels.map((label, at) => ({ code: `q${at}`, label, answers: ["Yes", "No"] }));
  const rows = locations.map((location) => ({ location, q0: "Yes" }));
  expect(homeCountryOf(surveyOf({ questions, rows }).dataset)?.name).toBe(country);
});
