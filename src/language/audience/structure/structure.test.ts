import { describe, expect, it } from "vitest";
import { describing } from "../../../../test/support/describing.js";
import { surveyOf } from "../../../../test/support/survey-of.js";

const YES_NO = ["Yes", "No"];
const read = describing(
  surveyOf({
    questions: [
      { code: "Gender", role: "gender", answers: ["Female", "Male"] },
      { code: "Age", role: "age" },
      { code: "Generation", role: "generation", answers: ["Gen Z", "Millennials"] },
      { code: "Marital status", answers: ["Married", "Divorced", "Widowed", "Never married"] },
      { code: "Occupation", answers: ["Student", "Army", "Miner"] },
      { code: "Has children", answers: YES_NO },
      { code: "Trust the police", answers: YES_NO },
      { code: "Do you smoke?", answers: YES_NO },
      { code: "Do you drink alcohol?", answers: YES_NO },
      { code: "Tools used", answers: ["Trello", "Notion", "Go"] },
    ],
    rows: ["Ireland", "Spain"].map((location) => ({
      location,
      Gender: "Female",
      Age: 30,
      Generation: "Gen Z",
      "Marital status": "Married",
      Occupation: "Student",
      "Has children": "Yes",
      "Trust the police": "Yes",
      "Do you smoke?": "No",
      "Do you drink alcohol?": "No",
      "Tools used": ["Trello"],
    })),
  }),
);

describe("a description's structure", () => {
  it.each([
    ["Gen Z women", "Generation is Gen Z, and Gender is Female"],
    ["Irish men aged 25-34", "the location is Ireland, and Gender is Male, and Age is from 25 to 34"],
    ["over 50s", "Age is at least 50"],
    ["people in their thirties", "Age is from 30 to 39"],
    ["mums", "Gender is Female, and Has children is Yes"],
    ["divorced or widowed women", "Marital status is Divorced or Widowed, and Gender is Female"],
    ["men and women", "Gender is Female or Male"],
    [
      "men under 30 or women over 60",
      "(Gender is Male, and Age is under 30), or (Gender is Female, and Age is over 60)",
    ],
    ["people who only use Trello", "Tools used includes Trello, and Tools used does not include Notion or Go"],
    ["female, aged 30+, married", "Gender is Female, and Age is at least 30, and Marital status is Married"],
    ["students, miners", "Occupation is Student or Miner"],
    [
      "students under 20 and miners over 60",
      "(Occupation is Student, and Age is under 20), or (Occupation is Miner, and Age is over 60)",
    ],
    ["Millennials and Gen Z who smoke", "Generation is Gen Z or Millennials, and Do you smoke? is Yes"],
    ["Millennials or younger", "Generation is Gen Z or Millennials"],
    ["Trello or Notion users", "Tools used includes Trello or Notion"],
    ["people who use Trello but not Notion", "Tools used includes Trello, and Tools used does not include Notion"],
    ["people who smoke and drink", "Do you smoke? is Yes, and Do you drink alcohol? is Yes"],
    ["people who don't smoke or drink", "Do you smoke? is No, and Do you drink alcohol? is No"],
    ["women under 35 who smoke", "Gender is Female, and Age is under 35, and Do you smoke? is Yes"],
    ["everyone except students", "Occupation is not Student"],
    ["Go users", "Tools used includes Go"],
    ["milennial wommen", "Generation is Millennials, and Gender is Female"],
  ])("reads %s", async (text, expected) => {
    expect(await read(text)).toBe(expected);
  });

  it.each([
    ["women who own a yacht", "own a yacht"],
    ["people who trust the police or the army", "the army"],
    ["people who trust the police and the army", "the army"],
    ["people who trust women", "trust women"],
    ["wives of miners", "miners"],
    ["Albanian women", "Albanian"],
  ])("refuses %s whole, and names the words", async (text, words) => {
    expect(await read(text)).toMatch(new RegExp(`^refused: .*${words}`));
  });
});

describe("a pronoun", () => {
  const labels = ["Have you heard of Monzo?", "Do you use Monzo?", "Do you use cash?"];
  const readPronoun = describing(
    surveyOf({
      questions: labels.map((code) => ({ code, answers: YES_NO })),
      rows: [Object.fromEntries(labels.map((code) => [code, "Yes"]))],
    }),
  );

  it("is what the clause before it named", async () => {
    expect(await readPronoun("people who have heard of Monzo but don't use it")).toBe(
      "Have you heard of Monzo? is Yes, and Do you use Monzo? is No",
    );
  });
});
