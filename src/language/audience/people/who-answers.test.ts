import { describe, expect, it } from "vitest";
import { describing } from "../../../../test/support/describing.js";
import { readOn } from "../../../../test/support/read-on.js";
import { surveyOf } from "../../../../test/support/survey-of.js";

const yesNo = (...labels) => labels.map((label) => `${label} | Yes | No`);

describe("what all are said to have", () => {
  const ofFirms = yesNo("Does your company export?", "Does your company have a canteen?", "Is your company listed?");

  it("makes a noun everyone", async () => {
    const roles = "Who decides? | Team lead | Director";
    expect(await readOn("teams with a canteen", ...ofFirms, roles)).toBe("Does your company have a canteen? is Yes");
  });

  it("takes more than a question or two", async () => {
    expect(await readOn("teams with a canteen", ...ofFirms.slice(1))).toMatch(/^refused/);
  });

  it("makes a survey of a trade one of its workers, only where all are at work", async () => {
    const read = (labels) => {
      const questions = [...labels, "Do you have a bicycle?"].map((label, i) => ({
        code: `q${i}`,
        label,
        answers: ["Yes", "No"],
      }));
      const rows = ["Yes", "No"].map((answer) => Object.fromEntries(questions.map(({ code }) => [code, answer])));
      return describing(surveyOf({ name: "Journalism study", questions, rows }))("journalists with a bicycle");
    };
    expect(await read(["Is your job safe?", "Is your manager kind?", "Is your employer large?"])).toMatch(
      /bicycle\? is Yes$/,
    );
    expect(await read(["Do you read the news?", "Do you trust the news?", "Do you pay for news?"])).toMatch(/^refused/);
  });
});

describe("a survey that adults answer for a child", () => {
  const read = describing(
    surveyOf({
      questions: [
        { code: "age", label: "Age", type: "number", role: "age" },
        { code: "sex", label: "Sex", answers: ["Male", "Female"], role: "gender" },
        { code: "childAge", label: "Age of selected child - in years", type: "number" },
        { code: "childSex", label: "Sex of selected child", answers: ["Male", "Female"] },
        { code: "asthma", label: "Asthma", answers: ["Yes", "No"] },
      ],
      rows: [
        { age: 28, sex: "Male", childAge: 3, childSex: "Female", asthma: "Yes" },
        { age: 41, sex: "Female", childAge: 9, childSex: "Male", asthma: "No" },
      ],
    }),
  );

  it.each([
    ["girls under 5", "Sex of selected child is Female, and Age of selected child - in years is under 5"],
    ["women under 30", "Sex is Female, and Age is under 30"],
    ["parents under 30", "Age is under 30"],
    ["kids with asthma", "Asthma is Yes"],
  ])("%s", async (text, expected) => expect(await read(text)).toBe(expected));
});

it.each([
  [["Country of test", "Other country"], "Other country"],
  [["Sweden", "Finland", "Rest of Europe", "Outside Europe"], "Finland, Rest of Europe or Outside Europe"],
])("takes every birthplace but the home country as abroad: %j", async (answers, expected) => {
  const questions = [{ code: "q", label: "In what country were you born?", answers }];
  const survey = surveyOf({ questions, rows: answers.map((q) => ({ q, location: "Sweden" })) });
  expect(await describing(survey)("people born abroad")).toBe(`In what country were you born? is ${expected}`);
});

it("does not take children for only children", async () => {
  const questions = [{ code: "q", label: "Do you like maths?", answers: ["Yes", "No"] }];
  const survey = surveyOf({ name: "Pupil survey", questions, rows: [{ q: "Yes" }] });
  expect(await describing(survey)("only children")).toMatch(/^refused/);
});

it.each([
  ["Survey of knitters and weavers", "knitters who own a loom", /^refused/],
  ["Survey of knitters", "knitters who own a loom", /loom\? is Yes$/],
  ["12th grade survey", "teens who own a loom", /loom\? is Yes$/],
  ["Youth survey", "teens who own a loom", /^refused/],
])("goes by the name “%s” for “%s”", async (name, text, expected) => {
  const questions = [{ code: "q", label: "Do you own a loom?", answers: ["Yes", "No"] }];
  expect(await describing(surveyOf({ name, questions, rows: [{ q: "Yes" }, { q: "No" }] }))(text)).toMatch(expected);
});

it("reads a gender that is labelled in two languages", async () => {
  const answers = ["Male / Lelaki", "Female / Perempuan"];
  const questions = [{ code: "q", label: "Gender", role: "gender" as const, answers }];
  const survey = surveyOf({ questions, rows: answers.map((q) => ({ q })) });
  expect(await describing(survey)("women")).toBe("Gender is Female / Perempuan");
});

it("does not take whom they travel with for whom they live with", async () => {
  const travel = "Who do you usually travel with? | Alone | Family with children | Friends";
  expect(await readOn("parents", travel, "Children in household | Yes | No")).toBe("Children in household is Yes");
});

it.each([
  ["Farm survey", true],
  ["Rural survey", false],
])("takes “farms” for all who answer “%s” only by its name", async (name, isEveryone) => {
  const labels = ["Keeps sheep", "Farm is organic", "Farm has a shop"];
  const questions = labels.map((label, i) => ({ code: `q${i}`, label, answers: ["Yes", "No"] }));
  const rows = ["Yes", "No"].map((answer) => ({ q0: answer, q1: answer, q2: answer }));
  const read = await describing(surveyOf({ name, questions, rows }))("farms that keep sheep");
  expect(read === "Keeps sheep is Yes").toBe(isEveryone);
});

it.each([
  ["Years as a bus driver | Under 5 | 5 or more", true],
  ["Years as a bus driver | Never was one | Under 5 | 5 or more", false],
])("takes “drivers” for everyone by “%s”: %s", async (years, isEveryone) => {
  const read = await readOn("drivers who smoke", years, "Do you smoke? | Yes | No");
  expect(read === "Do you smoke? is Yes").toBe(isEveryone);
});

it("does not take the number of a type for an age", async () => {
  const questions = [
    { code: "age", label: "Age", role: "age" as const, answers: ["18-34", "35+"] },
    { code: "kind", label: "Diabetes", answers: ["Type 1", "Type 2"] },
  ];
  const rows = [
    { age: "18-34", kind: "Type 2" },
    { age: "35+", kind: "Type 1" },
  ];
  expect(await describing(surveyOf({ questions, rows }))("type 1s")).toBe("Diabetes is Type 1");
});

it.each([
  [4, true],
  [2, false],
])("takes “drivers” for everyone only if most were asked about driving: %i of 4", async (asked, isEveryone) => {
  const labels = ["Do you smoke?", "Enjoys driving at night", "Finds driving tiring", "Sings while driving"];
  const questions = labels.map((label, i) => ({ code: `q${i}`, label, answers: ["Yes", "No"] }));
  const rows = ["Yes", "No", "Yes", "No"].map((q0, i) => (i < asked ? { q0, q1: q0, q2: q0, q3: q0 } : { q0 }));
  const read = await describing(surveyOf({ questions, rows }))("drivers who smoke");
  expect(read === "Do you smoke? is Yes").toBe(isEveryone);
});
