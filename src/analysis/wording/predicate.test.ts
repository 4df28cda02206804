import { expect, test } from "vitest";
import { surveyOf } from "../../../test/support/survey-of.js";
import { percent } from "./numbers.js";
import { plainPredicate } from "./predicate.js";
import { quotedAnswer } from "./quoted-answer.js";

/** Answers are split at "|", and those with a star are the ones given. A grid's item follows its stem after ">". */
function said(wording, list, extra = {}) {
  const [stem, item] = wording.split(" > ");
  const labels = list.split("|").map((label) => label.replace("*", ""));
  const label = item ? `${stem} ${item}` : stem;
  const spec = { code: "q", label, answers: labels, grid: item && { code: "g", item }, ...extra };
  const { dataset } = surveyOf({ questions: [spec], rows: [{ q: null }], grids: [{ code: "g", label: stem }] });
  const [question] = dataset.questions;
  const answers = question.answers.filter((_, position) => list.split("|")[position].includes("*"));
  return plainPredicate(dataset, question, answers) ?? `QUOTED ${quotedAnswer(question, answers)}`;
}

const AGREE = "Strongly disagree|Disagree|*Agree|*Strongly agree";

test.each([
  ["Do you like your job?", "*Yes|No", "like their job"],
  ["Do you like your job?", "Yes|*No", "do not like their job"],
  ["Have you ever seen any of the films?", "*Yes|No", "have seen at least one of the films"],
  ["Have you ever lived abroad?", "Yes|*No", "have never lived abroad"],
  ["I am an only child", "*yes|no", "are an only child"],
  ["How do you view these firms? > Acme", "Unfavourably|*Very favourably", "view Acme very favourably"],
  ["Has children", "*yes|no", "have children"],
  ["How often attend services", "Never|*Once a week", "attend services once a week"],
  ["Do you smoke?", "*I smoke daily|I never smoke", "smoke daily"],
  [
    "Why do you not cook?",
    "*I have no time to cook|Cost",
    "say that they have no time to cook (on “Why do you not cook?”)",
  ],
  ["Which of these services do you use?", "*Netflix|Hulu", "use Netflix"],
  [
    "Which of these have you bought in the last year?",
    "*Concert tickets|Books",
    "have bought concert tickets in the last year",
  ],
  ["Which of these pets do you own?", "*Dog|Cat", "own a dog"],
  ["Which of these have you bought?", "*Luxury watch|Furniture", "have bought “Luxury watch”"],
  ["What is your employment status?", "*Full-time worker|Retired", "are full-time workers"],
  ["Referendum vote", "I would abstain|*I would not vote", "say that they would not vote (on “Referendum vote”)"],
  ["What do you listen to at work?", "*Podcasts|Talk radio", "listen to podcasts at work"],
  ["Which of these have you done this year?", "*Visited a museum|Run a race", "have visited a museum this year"],
  ["Why do you use social media?", "*To pass the time|To learn", "use social media to pass the time"],
  ["How often do you use these social platforms? > TikTok", "Never|*Weekly|*Daily", "use TikTok weekly or daily"],
  ["Habits: how often do you do these things? > Shop online", "*Never|Often", "never shop online"],
  [
    "How much do you trust these institutions? > The police",
    "*Not at all|*Not very much|A lot",
    "do not trust the police very much or at all",
  ],
  [
    "How much do you agree with these statements? > I am proud of my work",
    AGREE,
    "agree that they are proud of their work",
  ],
  ["Taxes are too high", AGREE, "agree with “Taxes are too high”"],
  [
    "How satisfied are you with your job?",
    "Not satisfied|*Fairly satisfied|*Very satisfied",
    "are fairly or very satisfied with their job",
  ],
  ["How important is price to you?", "Not important|*Very important", "say that price is very important to them"],
])("%s [%s] is reworded", (wording, answers, expected) => {
  expect(said(wording, answers)).toBe(expected);
});

test.each([
  ["Do you or your partner own a car?", "*Yes|No"],
  ["If you drive, do you wear a belt?", "*Yes|No"],
  ["Do you agree with this?", "*Yes|No"],
  ["Would you say that you are happy? Think of last week.", "*Yes|No"],
  ["Which of these do you not use?", "*Netflix|Hulu"],
  ["Which do you think is the best?", "*Netflix|Hulu"],
  ["What do you use your phone for?", "*Games|Calls"],
  ["Which of these do you use?", "Netflix|*None of these"],
  ["Referendum", "*I would vote for it|I would not vote"],
  ["How often do you feel that others lie?", "Never|*Daily"],
  ["Taxes are too high", "Disagree|*Agree|Strongly agree"],
  ["Utilisez-vous Internet ?", "*Oui|Non"],
])("%s [%s] is quoted, since rewording could misstate it", (wording, answers) => {
  expect(said(wording, answers)).toMatch(/^QUOTED “.+” on “.+”$/);
});

test("a stretch of a numbered scale says which end it is", () => {
  expect(said("Trust in banks", "None|2|3|*4|*Complete", { scale: true })).toBe(
    "QUOTED 4–5 on “Trust in banks” (where 5 is “Complete”)",
  );
});

test("a ranking names the places and what they are ranked by", () => {
  expect(said("Rank these films in order of preference > Jaws", "*1|*2|3|4", { scale: true, ranking: true })).toBe(
    "put “Jaws” in place 1 or 2 in order of preference",
  );
});

test("a share never rounds to none or all", () => {
  expect([0, 0.01, 9.54, 9.96, 24.4, 99.97, 100].map(percent)).toEqual([
    "0%",
    "0.1%",
    "9.5%",
    "10%",
    "24%",
    "99.9%",
    "100%",
  ]);
});

test("a lone number says what it is one of", () => {
  expect(said("Opera", "*1|2|3|4|5", { scale: true })).toBe("QUOTED 1 on “Opera” (where answers run from 1 to 5)");
  expect(said("Party", "*1|2|3")).toBe("QUOTED “1” on “Party” (the survey does not label its numbers)");
});
