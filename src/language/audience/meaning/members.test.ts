import { expect, it } from "vitest";
import { surveyOf } from "../../../../test/support/survey-of.js";
import { withHead } from "../structure/head.js";
import { textOf, tokensOf } from "../wording/tokens.js";
import { membersOf } from "./members.js";

const { dataset } = surveyOf({ questions: [{ code: "q", label: "Any?", answers: ["Yes"] }], rows: [{ q: "Yes" }] });

it.each([
  ["who ride trams or buses daily", "who ride trams daily | who ride buses daily"],
  ["with gout or eczema", "with gout | with eczema"],
  ["who have been mugged or burgled", "who have been mugged | who have been burgled"],
  ["who have been on a cruise or on a safari", "who have been on a cruise | who have been on a safari"],
  [
    "who are behind on rent, rates or water bills",
    "who are behind on rent | who are behind on rates | who are behind on water bills",
  ],
  ["who keep bees and would sell honey", "who keep bees | who would sell honey"],
  ["who rarely or never bake bread", "who rarely bake bread | who never bake bread"],
  ["with kids and no car", "with kids | no car"],
  ["who rent and have been robbed", "who rent | who have been robbed"],
  ["Welsh or Gaelic speakers", "welsh speakers | gaelic speakers"],
  ["who bake bread", "who bake bread"],
])("shares out “%s”", (text, members) => {
  expect(
    membersOf(withHead(tokensOf(text), dataset), dataset)
      .map(textOf)
      .join(" | "),
  ).toBe(members);
});
