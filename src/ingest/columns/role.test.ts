import { expect, test } from "vitest";
import { cycle, draftOf, labelled, questionOf } from "../../../test/support/draft-of.js";
import { columnOf } from "../../formats/build-table.js";

const AGES = cycle([19, 24, 37, 45, 58, 71]);
const YEARS = cycle([1950, 1964, 1988, 2001]);

test.each([
  ["age of respondent", AGES, "age"],
  ["How old are you?", AGES, "age"],
  ["¿Qué edad tienes?", AGES, "age"],
  ["age3", cycle(["18-34", "35-64", "65+"]), "age"],
  ["Which age group do you fit into?", cycle(["18-34", "35-64", "65+"]), "age"],
  ["Infant sex", cycle(["Male", "Female"]), undefined],
  ["age3", AGES, undefined],
  ["First, how old were you on your last birthday?", AGES, "age"],
  ["How old were you?", AGES, undefined],
  ["Age last birthday at June 30", AGES, "age"],
  ["Age on 1 January 2010", AGES, undefined],
  ["Date of birth (year)", YEARS, "birthYear"],
  ["Sex", cycle(["Male 1", "Female 2"]), "gender"],
  ["Sex", cycle(["1:Male", "3:Female"]), "gender"],
  ["R'S SEX", cycle(["MALE:(1)", "FEMALE:(2)"]), "gender"],
  ["Respondent's sex [DO NOT ASK]", cycle(["Male", "Female"]), "gender"],
  ["Age at election day", AGES, "age"],
  ["AGE (ALLOCATED)", AGES, "age"],
  ["How old will you be on December 31 of this year?", AGES, "age"],
  ["QA Gender", cycle(["Male", "Female", "In another way"]), "gender"],
  ["Dein Alter", AGES, "age"],
  ["Person 2 age", AGES, undefined],
  ["Age of person - banded age", cycle(["18-34", "35+"]), "age"],
  ["Age of person 2", AGES, undefined],
  ["Age of person you care for", AGES, undefined],
  ["Age, categorised", cycle(["18 to 20 years", "21 to 24 years"]), "age"],
  ["Generated sex anchor", cycle(["1 Male", "2 Female"]), "gender"],
  ["Pupil (standardised) gender", cycle(["Female", "Male"]), "gender"],
  ["Age, topcoded at 90", AGES, "age"],
  ["Visitor age", AGES, "age"],
  ["Dans quelle tranche d'âge vous situez-vous ?", cycle(["18-34", "35+"]), "age"],
  ["Interviewer: record respondent's sex", cycle(["Male", "Female"]), "gender"],
  ["agegrp10", cycle(["20-29", "30-39", "40+"]), "age"],
  ["Age in ten-year bands, derived variable", cycle(["Age 20 to 29", "Age 30 or older"]), "age"],
  ["2. Are you a girl or a boy?", cycle(["Girl", "Boy"]), "gender"],
  ["Are you…", cycle(["Woman (including trans woman)", "Man (including trans man)"]), "gender"],
  ["Is your child a boy or a girl?", cycle(["Girl", "Boy"]), undefined],
  ["Gender [INTERVIEWER: RECORD]", cycle(["Male", "Female"]), "gender"],
  ["D11 AGE EXACT", AGES, "age"],
  ["PRE: SUMMARY: Respondent age", AGES, "age"],
  ["¿Cuál es su edad?", AGES, "age"],
  ["Wie alt sind Sie?", AGES, "age"],
  ["Quel âge avez-vous ?", AGES, "age"],
  ["您的年龄", AGES, "age"],
  ["Which age group do you fall into?", cycle(["Under 18", "18-34", "35+"]), "age"],
  ["What is your age (# years)?", cycle(["18-21", "22-24", "70+"]), "age"],
  ["In what year were you born?", YEARS, "birthYear"],
  ["Are you…?", cycle(["Male", "Female"]), "gender"],
  ["Which of the following best describes your gender?", cycle(["Man", "Woman", "Non-binary"]), "gender"],
  ["Do you describe yourself as a man, a woman, or in some other way?", cycle(["A man", "A woman"]), "gender"],
  ["Sexo del entrevistado", cycle(["Hombre", "Mujer"]), "gender"],
  ["Generation", cycle(["Gen Z", "Millennial", "Boomer"]), "generation"],
  ["Age of partner", AGES, undefined],
  ["Age when first married", AGES, undefined],
  ["Age of your car", AGES, undefined],
  ["Ideal age to retire", AGES, undefined],
  ["Year of birth of second person in household", YEARS, undefined],
  ["Gender of your manager", cycle(["Male", "Female"]), undefined],
  ["Genre", cycle(["Horror", "Comedy"]), undefined],
  ["Age", cycle([1, 2, 3, 4]), undefined],
])("%s", (label, cells, role) => {
  expect(questionOf({ name: "d11", label }, cells).role).toBe(role);
});

test("ages stored as labels on counting codes are read from the labels", () => {
  const heading = labelled(
    "age",
    "Age",
    Array.from({ length: 40 }, (_, at) => String(18 + at)),
  );
  const question = questionOf(heading, cycle([1, 2, 40]));
  expect(question).toMatchObject({ type: "number", role: "age" });
  expect(question.responses()).toMatchObject({ values: Float64Array.from(cycle([18, 19, 57])) });
});

test("one column holds the gender, and the user's choice comes first", () => {
  const columns = [columnOf("Sex", cycle(["Male", "Female"])), columnOf("v2", cycle(["Woman", "Man", "Man"]))];
  const { questions } = draftOf(columns, { overrides: new Map([["v2", { role: "gender" }]]) });
  expect(questions.map(({ role }) => role)).toEqual([undefined, "gender"]);
});

const from = (least, count) => Array.from({ length: 120 }, (_, at) => least + (at % count));

test.each([
  ["ppage", from(18, 60), "age"],
  ["resp_age", from(18, 60), "age"],
  ["ageyr", from(18, 60), "age"],
  ["respage", from(18, 60), "age"],
  ["ppage", from(1, 60), undefined],
  ["ppage", from(18, 60).map((age, at) => (at % 3 ? age : null)), undefined],
  ...["wage", "hwage", "usage", "mileage", "spage", "agewed", "age_retired", "car_age", "age2"].map((name) => [
    name,
    from(18, 60),
    undefined,
  ]),
])("the unlabelled column %s, case %#", (name, cells, role) => {
  expect(questionOf({ name }, cells).role).toBe(role);
});

test("a patient is not the respondent where the respondent has an age and a gender too", () => {
  const sexes = cycle(["Male", "Female"]);
  const columns = [
    ["Patient age", AGES],
    ["Patient sex", sexes],
    ["Your age", cycle(["18-39", "40+"])],
    ["Your sex", sexes],
  ];
  const { questions } = draftOf(columns.map(([name, cells]) => columnOf(name, cells)));
  expect(questions.map(({ role }) => role)).toEqual([undefined, undefined, "age", "gender"]);
});

test("a column that only looks like an age gives way to one that says so", () => {
  const { questions } = draftOf([columnOf("xage", from(20, 50)), columnOf("Age", from(18, 60))]);
  expect(questions.slice(0, 2).map(({ role }) => role)).toEqual([undefined, "age"]);
});

const ADULTS = from(18, 60);
const SEXES = cycle(["Male", "Female"], 120);
const BANDS = cycle(["Under 25", "25-39", "40-59", "60 and above"], 120);

test.each([
  ["B2a Gender of the respondent", SEXES, "gender"],
  ["DM3 Actual age", ADULTS, "age"],
  ["Sex of Sample Adult", SEXES, "gender"],
  ["Age of SP (top coded)", ADULTS, "age"],
  ["Nurse age groups", BANDS, "age"],
  ["Age of primary respondent", AGES, "age"],
  ["How old are you now?", AGES, "age"],
  ["To begin with, how old are you?", ADULTS, "age"],
  ["Age of woman", from(15, 35), "age"],
  ["Banded. How old were you at your last birthday?", BANDS, "age"],
  ["Starting with yourself, what was your age last birthday?", cycle([18, 25, 37, 44, 59, 63, 71]), "age"],
  ["Which option best identifies your gender?", cycle(["Cisgender woman", "Agender", "Cisgender man"]), "gender"],
  ["Gender of respondent", cycle(["Male gender", "Female gender"]), "gender"],
  ["Gender of chosen adult", cycle(["Man/Boy", "Woman/Girl"]), "gender"],
  ["Which term do you use to describe your gender?", cycle(["Woman or female", "Man or male"]), "gender"],
  ["Gender", cycle(["Male or female", "Neither"]), undefined],
  ["Person 1 SEX", SEXES, "gender"],
  ["SEX - IMPUTATION REVISED", cycle(["1 - Male", "2 - Female"]), "gender"],
  ["XR-AGE CATEGORY (3 LEVELS)", cycle(["1 - 12-17 Years Old", "2 - 18-49 Years Old", "3 - 50 or Older"]), "age"],
  ["What year were you born? Four digits will do.", from(1940, 60), "birthYear"],
  ["On your original birth certificate, were you listed as male or female?", SEXES, "gender"],
  ["Do you currently describe yourself as male, female or transgender?", SEXES, "gender"],
  ["Which of these groups do you fall into?", cycle(["18-24", "25-44", "45-64", "65+"]), "age"],
  ["In welchem Jahr sind Sie geboren?", YEARS, "birthYear"],
  ["Sesso dell'intervistato", cycle(["Maschile", "Femminile"]), "gender"],
  ["请问您的年龄是", AGES, "age"],
  ...["Person 2 sex", "Child1 sex", "Sex of dog", "Gender of your dentist", "Sex of offender", "Płeć dziecka"].map(
    (label) => [label, SEXES, undefined],
  ),
  ["Gender that does the cooking best at weekends", SEXES, undefined],
  ["Braver sex", cycle(["Men", "Women"]), undefined],
  ["Driver sex", cycle(["Male", "Female", null]), undefined],
  ...[
    "How old do you feel?",
    "Age at graduation",
    "Age diagnosed",
    "Retirement age",
    "Subjective age",
    "Age of chief income earner",
    "Age of household head",
    "Age de l'exploitant",
    "On the day of the accident, what was your age?",
    "Thinking of your dentist, what is the age?",
  ].map((label) => [label, ADULTS, undefined]),
  ["Boiler age", cycle(["0-9", "10-29", "30-49", "50+"]), undefined],
  ["Which of these groups do you fall into?", cycle(["$18-24", "$25-44", "$45-64", "$65+"]), undefined],
])("a longer heading: %s", (label, cells, role) => {
  expect(questionOf({ name: "d11", label }, cells).role).toBe(role);
});

test.each([
  ["w3_dvage", ADULTS, "age"],
  ["XBIRTH_YEAR", from(1940, 60), "birthYear"],
  ["rsex", SEXES, "gender"],
  ["spsex", SEXES, undefined],
  ["isex", SEXES, undefined],
])("the terse name %s", (name, cells, role) => {
  expect(questionOf({ name }, cells).role).toBe(role);
});

test("a name can tell whose age a plain label means", () => {
  expect(questionOf({ name: "partner_age", label: "Age" }, ADULTS).role).toBeUndefined();
});

const rolesOf = (columns, options?) =>
  draftOf(
    columns.map(([name, cells]) => columnOf(name, cells)),
    options,
  ).questions.map(({ role }) => role);

test("of several guesses the plainest holds, and of two people neither", () => {
  expect(rolesOf(Object.entries({ P2Sex: SEXES, Rsex: SEXES }))).toEqual([undefined, "gender"]);
  expect(rolesOf(Object.entries({ "Buyer age": ADULTS, "Seller age": ADULTS }))).toEqual([undefined, undefined]);
});

test("someone whose age is not the respondent's does not lend their gender", () => {
  const columns = Object.entries({ "Your age": ADULTS, "Tutor age": ADULTS, "Tutor gender": SEXES });
  expect(rolesOf(columns)).toEqual(["age", undefined, undefined]);
});

test("the user can take a role away", () => {
  const overrides = new Map([["Tutor gender", { role: "none" }]]);
  expect(rolesOf([["Tutor gender", SEXES]], { overrides })).toEqual([undefined]);
});
