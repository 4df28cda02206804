import { expect, test } from "vitest";
import { cycle, draftOf, labelled, questionOf } from "../../../test/support/draft-of.js";
import { columnOf } from "../../formats/build-table.js";

const each = (cell) => Array.from({ length: 120 }, (_, row) => cell(row));

test.each([
  ["What is your name?", cycle(["Ada", "Bo", "Cy"]), "names or contact details"],
  ["Name of your line manager", cycle(["Ada Li", "Bo Ek", "Cy Oz"]), "names or contact details"],
  ["Stylist name", cycle(["Xiu Li", "Oyo Ek", "Zuzu Oz"]), "names or contact details"],
  ["Buddy name", cycle(["Anna Li", "Ben Ek", "Zuzu Oz"]), "names or contact details"],
  ["Panel", [...each((row) => 100_003 + row * 317), ...cycle([null])], "an id"],
  ["Sequence", [...each((row) => 1 + 2 * row), ...cycle([null])], "an id"],
  ["Scheme", [...each((row) => 50_021 + row * 7919), ...cycle([null])], "an id"],
  ["Club card", [...each((row) => 4001 + (row % 50) * 97), ...cycle([null])], "an id"],
  ["q9", cycle(["a@example.org", "b@example.org"]), "names or contact details"],
  ["v7", cycle(["192.0.2.1", "192.0.2.7"]), "names or contact details"],
  ["Reach me on", cycle(["+44 20 7946 0001", "020 7946 0002"]), "names or contact details"],
  ["ZIP code", cycle([10001, 94105, 60601]), "names or contact details"],
  ["gps_lat", cycle([51.5012, 48.8566]), "coordinates"],
  ["Sent", cycle(["2024-03-01T10:00:00Z", "2024-03-02T11:00:00Z"]), "a date or time"],
  ["respondentId", [1, 2, 3], "an id"],
  ["Who sent you?", cycle("Anna Ben Carla David Emma Felix Grace Hugo".split(" ")), "names or contact details"],
  ["Date joined", cycle([36525, 45351]), "a date or time"],
  ["Visit", cycle([45351, 45352, 45379]), "a date or time"],
  ["Source", cycle(["web export"], 12), "the same for everyone"],
  ["QKEY", each((row) => ((row * 7919) % 9973) + 1000), "an id"],
  ["WEIGHT_W42", cycle([0.8123, 1.2071, 2.5]), "a weight"],
  ["wtssall", cycle([0.8123, 1.2071, 2.5]), "a weight"],
  ["Why?", ["It was slow", "Nobody rang back", "Too dear"], "free text"],
  ["Q4_other", [...cycle(["Scooter"], 8), ...cycle([null])], "free text"],
  ["Tools you like", each((row) => `tool${row}, thing${row % 50}, ${row % 2 ? "vim" : "git"}`), "free text"],
  ["Release", each(() => "v2"), "the same for everyone"],
  ["q3", cycle([null, "NA"]), "no valid value"],
])("%s is left out", (name, cells, reason) => {
  expect(draftOf([columnOf(name, cells)])).toMatchObject({ questions: [], leftOut: [{ column: name, reason }] });
});

test.each([
  ["Weight", cycle([55, 61.5, 70, 82, 95, 68])],
  ["Email", cycle(["Yes", "No"])],
  ["Contact by [Phone]", cycle(["Never", "Sometimes", "Often"])],
  ["Brand name", cycle(["Acme", "Zenith"])],
  ["GymName", cycle(["Iron Works", "Pulse", "The Yard"])],
  ["LoanOwed", each((row) => 20_011 + row * 317)],
  ["Rebuilding quote", [...each((row) => 2011 + row * 317), ...cycle([null])]],
  ["Miles driven in a year", each((row) => 211 + row * 317)],
  ["CARMILES", each((row) => 211 + row * 317)],
  ["Credit card", each((row) => 1000 + (row % 50) * 50)],
  ["Party ID", cycle(["Left", "Right", "Neither"])],
  ["Annual income", each((row) => 20_011 + row * 317)],
  ["Mother's job", [...cycle(["Nurse", "Farmer"], 20), ...cycle([null])]],
  ["Usual bedtime", cycle(["22:00", "23:00"])],
])("%s is a question", (name, cells) => {
  expect(draftOf([columnOf(name, cells)]).leftOut).toEqual([]);
});

test("the id column is named, and reserved and hidden columns are no questions", () => {
  const columns = ["wave", "id", "secret"].map((name) => columnOf(name, [1, 2, 3]));
  const draft = draftOf(columns, { reserved: new Set([0]), overrides: new Map([["secret", { hidden: true }]]) });
  expect(draft).toMatchObject({ questions: [], idColumn: 1, leftOut: [{ column: "id" }, { column: "secret" }] });
});

test.each([
  ["Interviewer's gender", true],
  ["Language of interview", true],
  ["Year, postal questionnaire", true],
  ["Year of last eye test", undefined],
  ["Did you get a job interview?", undefined],
  ["Marital status at time of interview", undefined],
  ["Administration of justice", undefined],
  ["Gestion de l'entretien des routes", undefined],
])("fieldwork: %s", (label, fieldwork) => {
  expect(questionOf(labelled("v1", label, ["Red", "Blue"]), cycle([1, 2])).fieldwork).toBe(fieldwork);
});

test("strata that are urban and rural are no fieldwork", () => {
  const strata = (...labels) => questionOf(labelled("v1", "Sampling stratum", labels), cycle([1, 2])).fieldwork;
  expect([strata("Urban", "Rural"), strata("Red", "Blue")]).toEqual([undefined, true]);
});

test.each([
  ["Favourite character", cycle(["Ross", "Rachel", "Monica"])],
  ["Your phone", cycle(["iPhone", "Android"])],
  ["Start time", cycle(["Morning", "Evening"])],
  ["Best way to give feedback", cycle(["In person", "By post", null, null, null])],
  ["Salary", cycle([45351, 45352, 45379])],
  ["The course was useful", cycle(["Agree"], 200)],
])("%s is a question", (name, cells) => {
  expect(draftOf([columnOf(name, cells)]).leftOut).toEqual([]);
});
