import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { importer, labelled } from "../../../test/support/importing.js";
import { columnOf, tableOf } from "../../formats/build-table.js";
import { rollBack } from "../datasets.js";
import { draftStudy } from "./draft-study.js";
import { parseStudy } from "./read-study.js";
import { studyJsonSchema } from "./schema.js";

const rows = Array.from({ length: 60 }, (_, row) => [
  row % 3 ? "Female" : "Male",
  20 + row,
  ["Bus", "Car", "Bike", "Ferry"][row % 4],
  row % 5 ? "Low" : "High",
]);
const CSV = ["gender,age,travel,salary", ...rows].join("\n");
const HEAD = "dataset: ds\nfiles:\n  - {file: a.csv, wave: Launch, location: France}\n";

async function withFile() {
  const tools = await importer();
  tools.write("a.csv", CSV);
  return tools;
}

const FULL = `${HEAD}
name: Travel
folder: [Clients, Acme]
waves: [{name: Launch, date: 2025-03}]
generations: [{name: Young, from: 1990}, {name: Old, from: 1900, to: 1989}]
population: {France: 6000}
synonyms: {commute: travel}
questions:
  salary: {hidden: true}
  travel:
    label: Way to work
    missing: [Ferry]
    answers: {Bike: Bicycle}
    nets: {Green: [Bus, Bicycle]}
derived:
  - code: stage
    label: Life stage
    answers:
      - {label: Under 40, when: {question: age, range: {lt: 40}}}
      - {label: Green and older, when: {question: travel, datapoints: [Green]}}
    otherwise: Older drivers
audiences:
  - {name: The young, expression: {question: stage, datapoints: [Under 40]}}
`;

test("applies all that a study says, and gives the same version again", async () => {
  const { study, weights, question, store } = await withFile();
  const { version } = (await study(FULL)).dataset;
  expect(await weights("travel")).toEqual({ Bus: 1500, Car: 1500, Bicycle: 1500 });
  expect(await question("travel")).toMatchObject({
    label: "Way to work",
    nets: [{ code: "green", answers: ["bus", "bike"] }],
  });
  expect(await question("salary")).toBeUndefined();
  // Ten older respondents have no valid way to work, so nothing is known of them.
  expect(await weights("stage")).toEqual({ "Under 40": 2000, "Green and older": 2000, "Older drivers": 1000 });
  expect(await weights("generation")).toEqual({ Young: 1600, Old: 4400 });
  expect((await store.current("ds")).audiences[0].expression).toEqual({ question: "stage", datapoints: ["under_40"] });
  expect((await study(FULL)).dataset.version).toBe(version);
});

test("a file that is added later follows the study's rules, and can be rolled back", async () => {
  const { study, add, question, store } = await withFile();
  const { version } = (await study(FULL)).dataset;
  const columns = ["gender", "age", "travel", "salary"].map((name, at) =>
    columnOf(
      name,
      rows.map((row) => row[at]),
    ),
  );
  await add(columns, { wave: "2026", unweighted: true, population: 6000 });
  expect(await question("salary")).toBeUndefined();
  expect((await question("travel")).askedIn).toEqual([0, 1]);
  expect((await question("stage")).askedIn).toEqual([0, 1]);
  expect(await rollBack(store, "ds")).toBe(version);
});

test("a code keeps its meaning when an earlier file is listed first", async () => {
  const { study, write, question } = await importer();
  write("a.csv", `Q1\n${"Cat\nDog\n".repeat(20)}`);
  write("b.csv", `Q1\n${"Tea\nMilk\n".repeat(20)}`);
  for (const [name, wording] of [
    ["a", "Favourite pet"],
    ["b", "Usual drink"],
  ])
    write(`${name}-book.csv`, `name,wording\nQ1,${wording}\n`);
  const entry = (name) => `  - {file: ${name}.csv, codebook: ${name}-book.csv, wave: ${name}}\n`;
  await study(`dataset: ds\nfiles:\n${entry("a")}`);
  await study(`dataset: ds\nfiles:\n${entry("b")}${entry("a")}`);
  expect((await question("q1")).label).toBe("Favourite pet");
});

test("hides a question by its code", async () => {
  const { study, question } = await withFile();
  await study(`${HEAD}waves: [{name: Launch, date: 2025}]\nquestions: {generation: {hidden: true}}`);
  expect(await question("generation")).toBeUndefined();
  expect(await question("age")).toBeDefined();
});

const LATER = `${HEAD}  - {file: b.csv, wave: Later}\n`;

test("missing codes follow a renamed column", async () => {
  const { study, write, weights } = await withFile();
  write("b.csv", CSV.replace("travel", "Travel (usual)"));
  await study(`${LATER}questions: {travel: {missing: [Ferry]}}`);
  expect(await weights("travel")).toEqual({ Bike: 30, Bus: 30, Car: 30 });
});

test("stops where a rule names only the later column, so that a missing answer would stay", async () => {
  const { study, write } = await withFile();
  write("b.csv", CSV.replace("travel", "Travel (usual)"));
  await expect(study(`${LATER}questions: {Travel (usual): {missing: [Ferry]}}`)).rejects.toThrow(
    /^study.yaml:5: "Ferry" is still an answer in travel/,
  );
});

test.each([
  ["salary", "salary", "Salary (gross)"],
  ["Salary (gross)", "salary", "Salary (gross)"],
  ["gender", "gender", "Sex"],
])("hiding %s hides %s and the later %s", async (hidden, name, renamed) => {
  const { study, write } = await withFile();
  write("b.csv", CSV.replace(name, renamed));
  const { questions } = await study(`${LATER}questions: {${hidden}: {hidden: true}}`);
  expect(questions.flatMap(({ columns }) => columns)).toEqual(
    ["gender", "age", "travel", "salary"].filter((own) => own !== name),
  );
});

test("a hidden question stays hidden when its number shifts in a file added later", async () => {
  const { add } = await importer();
  const [debt, pet] = [
    (name) => labelled(name, "Behind on debts", ["Yes", "No"]),
    (name) => labelled(name, "Has a pet", ["Yes", "No"]),
  ];
  await add([pet("Q1"), debt("Q2")], { wave: "2024", questions: { Q2: { hidden: true } } });
  const { questions } = await add([pet("Q1"), debt("Q3")], { wave: "2025" });
  expect(questions.map(({ label }) => label)).toEqual(["Has a pet"]);
});

test("rakes to targets and reports the efficiency", async () => {
  const { study, weights } = await withFile();
  const { notes } = await study(`${HEAD}rake:\n  - targets: {gender: {Male: 50, Female: 50}}\n`);
  expect(await weights("gender")).toEqual({ Male: 30, Female: 30 });
  expect(notes).toEqual(["Raked Launch in France: weights from 0.75 to 1.50 times the mean, 88.9% efficient."]);
});

test.each([
  ["wieght: w", /^study.yaml:4: unknown key "wieght"; nearest: "weight"/],
  ["questions:\n  age:\n    lable: Age", /^study.yaml:6: unknown key "lable"; nearest: "label"/],
  ["base: everybody", /^study.yaml:4: unknown base "everybody"; nearest: "everyone"/],
  ["questions:\n  salery: {hidden: true}", /^study.yaml:5: unknown column "salery"; nearest: "salary"/],
  ["questions:\n  travel:\n    nets:\n      Green: [Buss]", /^study.yaml:7: .*"Buss"; nearest: "Bus"/],
  [
    "audiences:\n  - name: A\n    expression: {question: gendr, datapoints: [Male]}",
    /^study.yaml:6: .*nearest: "gender"/,
  ],
  ["audiences:\n  - name: A", /^study.yaml:5: "expression" is missing/],
  ["  - {file: a.csv, wave: Launch, location: France}", /^study.yaml:4: an earlier file is also Launch in France/],
  ["  - {file: b.csv, wave: Later}", /^study.yaml:4: .*b\.csv/],
  ["rake:\n  - targets: {gender: {Male: 50, Female: 40}}", /^study.yaml:5: .* add up to 90/],
  [
    "rake:\n  - targets: {gender: {Male: 50, Female: 50}}\n    trim: {max: 1.2}",
    /^study.yaml:5: raking .* does not converge/,
  ],
  ["name: [", /^study.yaml:4: /],
])("says where %j is wrong, and saves nothing", async (text, message) => {
  const { study, store } = await withFile();
  await expect(study(HEAD + text)).rejects.toThrow(message);
  expect(await store.current("ds")).toBeUndefined();
});

test("a drafted study is valid whatever the file's text, with its suggestions taken or not", () => {
  const table = tableOf([
    labelled("a: #1", 'Say:\n- "what"', ["Yes", "No"]),
    labelled("true", "Gender", ["Male", "Female"]),
  ]);
  const text = draftStudy(table, "My survey.sav").join("\n");
  expect(parseStudy(text, "s").study).toMatchObject({ dataset: "my-survey", questions: { "a: #1": null, true: null } });
  const taken = parseStudy(text.replace(/# (?=label|type|role)/g, ""), "s").study;
  expect(taken.questions.true).toEqual({ label: "Gender", type: "single", role: "gender" });
});

test("the manual's example imports", async () => {
  const { study, write, weights } = await importer();
  write("launch.csv", CSV);
  write("autumn.csv", CSV.replace("travel", "commute").replaceAll("Bus", "Coach"));
  const manual = readFileSync(new URL("../../../docs/study-file.md", import.meta.url), "utf8");
  await study(manual.match(/```yaml\n(.*?)```/s)[1].replace("dataset: travel", "dataset: ds"));
  expect(Object.keys(await weights("travel")).sort()).toEqual(["Bicycle", "Bus", "Car"]);
  expect((await weights("gender")).Female / (2 * 52e6)).toBeCloseTo(0.52, 8);
});

test("the JSON Schema in docs/ is the one that is enforced", async () => {
  await expect(`${JSON.stringify(studyJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    "../../../docs/study.schema.json",
  );
});
