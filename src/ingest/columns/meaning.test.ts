import { expect, test } from "vitest";
import { cycle, labelled, labelsOf, questionOf, rowsOf } from "../../../test/support/draft-of.js";
import { ROUTED_PAST } from "../../survey/responses.js";
import { meaningOf } from "./meaning.js";

test.each([
  [
    "dontKnow",
    [
      "Don’t know",
      "dk",
      "DK/NA",
      "dk,na",
      "-8. Don't know",
      "8:Don't Know",
      "Don't know/Refused (VOL.)",
      "DK (SPONT.)",
      "Prefer not to say",
      "Prefer not to disclose",
      "Unable to rate",
      "I'd rather not say",
      "I don't know",
      "Not sure",
      "I don't understand this question",
      "I prefer not to answer",
      "No sabe / No contesta",
      "Ne sait pas",
      "Weiß nicht",
      "Затрудняюсь ответить",
      "不知道",
      "Don't know enough to say",
      "Refusal (SPONTANEOUS)",
    ],
  ],
  [
    "notAsked",
    [
      "IAP",
      "Inap. (not 1 in q5)",
      "-1. Inapplicable",
      "N/A",
      "Not applicable - I don't drive",
      "Non applicable",
      "No aplica",
      "Legitimate skip",
    ],
  ],
  [
    "missing",
    [
      "NA",
      "No answer",
      "Missing; Unknown reason",
      "Skipped",
      "skipped on web",
      "Not asked in this country",
      "Keine Angabe",
      "#NULL!",
      "-5. Interview breakoff (sufficient partial IW)",
    ],
  ],
  [
    "answer",
    [
      "Unfamiliar (N/A)",
      "DK - Denmark",
      "Don't know how to use it",
      "Refused to be interviewed",
      "Missing my family",
      "Take a nap",
      "Declined",
      "No",
      "None",
      "Not available",
      "No opinion polls",
      "Skip breakfast",
      "Neither / don't know",
      "Don't want to",
    ],
  ],
])("%s", (meaning, labels) => {
  expect(labels.filter((label) => meaningOf(label) !== meaning)).toEqual([]);
});

test("some labels are missing only on a code set apart", () => {
  expect([meaningOf("Not available", 3), meaningOf("Not available", 99)]).toEqual(["answer", "missing"]);
  expect(meaningOf("-7. Case deleted after checks", -7)).toBe("missing");
});

test("only a declared don't know is set aside", () => {
  const labels = { 1: "Yes", 2: "No", 7: "Not applicable", 8: "Don't know", 9: "No answer" };
  const cells = [1, 2, 7, 8, 9, null];
  const undeclared = questionOf(labelled("q1", "Votes", labels), cells);
  expect(undeclared).toMatchObject({ dontKnow: "in", setAside: [], answers: [{}, {}, { dontKnow: true }] });
  expect(rowsOf(undeclared)).toEqual(["Yes", "No", ROUTED_PAST, "Don't know", null, null]);
  const declared = questionOf(labelled("q1", "Votes", labels, [7, 8, 9]), cells);
  expect(declared).toMatchObject({ dontKnow: "out", answers: [{}, {}], setAside: [{ label: "Don't know" }] });
});

test("abbreviations among places are places", () => {
  expect(labelsOf(questionOf("Sales area", cycle(["NA", "EMEA", "APAC"])))).toContain("NA");
  expect(labelsOf(questionOf("Diet", cycle(["NA", "vegan", "mixed"])))).toEqual(["mixed", "vegan"]);
  const countries = questionOf("Born in", cycle(["DK", "SE", "NO", "FI", "DE", "NL"]));
  expect(countries.answers.filter(({ dontKnow }) => dontKnow)).toEqual([]);
  expect(questionOf("Agrees", cycle(["Yes", "No", "DK"])).answers[2]).toMatchObject({ label: "DK", dontKnow: true });
});

test("unlabelled codes are no numbers", () => {
  const age = questionOf("Age", [...cycle([19, 33, 47, 62, 80]), 99, 998, -9]);
  const { values } = age.responses() as { values: Float64Array };
  expect([...values.slice(-4)]).toEqual([80, NaN, NaN, NaN]);
  expect(rowsOf(age).slice(-3)).toEqual(["99", "998", null]);
  const rating = questionOf("Value for money", [...cycle([1, 2, 3, 4, 5]), 9, -99]);
  expect(rating.answers.map(({ score }) => score)).toEqual([1, 2, 3, 4, 5, undefined]);
  expect(labelsOf(questionOf("Mood", cycle([-2, -1, 0, 1, 2])))).toEqual(["-2", "-1", "0", "1", "2"]);
});

test.each([
  [{ 1: "Does not apply at all", 2: "Applies a little", 3: "Applies fully", 9: "Not applicable" }, 3],
  [{ 0: "Does not apply at all", 1: "1", 2: "2", 3: "Applies completely", 9: "Not asked" }, 4],
  [{ 1: "Reds", 2: "Blues", 3: "Blank" }, 3],
  [{ 1: "Nobody home", 997: "Interview completed" }, 2],
  [{ 1: "Paid", 2: "Not asked to pay", 3: "Not asked" }, 2],
  [{ 1: "Yes", 2: "No", "-6": "No follow-up interview" }, 2],
  [{ 1: "Apple", 2: "Apple TV", 3: "Not applicable" }, 2],
])("of %j, the first %i are in the base", (labels, count) => {
  const question = questionOf(labelled("q", "Which?", labels), cycle(Object.keys(labels).map(Number)));
  expect(labelsOf(question)).toEqual(Object.values(labels).slice(0, count));
});

test("an unlabelled 7 and 9 beyond a short scale are no points of it", () => {
  const { answers } = questionOf("health", [...cycle([1, 2, 3, 4, 5]), 7, 9]);
  expect(answers.filter(({ dontKnow }) => dontKnow).map(({ label }) => label)).toEqual(["7", "9"]);
});

test.each([
  [["NA", "EU", "Asia"], true],
  [["NA", "EU", "Asia", "North America"], false],
])("NA among %j is a place: %s", (regions, isPlace) => {
  expect(labelsOf(questionOf("Region", cycle(regions))).includes("NA")).toBe(isPlace);
});
