import { expect, it } from "vitest";
import { oneQuestion } from "../../../../test/support/one-question.js";

const SIZES = "0|1|2|3";

it.each([
  ["Do you own a boat?", "1:Yes|3:No", "boat owners", "1:Yes"],
  ["Marital status", "1 Married|2 Widowed|3 Never married", "widowed people", "2 Widowed"],
  ["Tolls", "For|Rather for|Rather against|Against", "people who are against tolls", "Rather against|Against"],
  ["Tolls", "For|Rather for|Rather against|Against", "people who support tolls", "For|Rather for"],
  [
    "How safe or unsafe is your street?",
    "Very safe|Safe|Unsafe|Very unsafe",
    "people whose street is unsafe",
    "Unsafe|Very unsafe",
  ],
  [
    "Monthly income",
    "Under 3'000|3'000 to 5'999|6'000 or more",
    "people earning 6,000 or more a month",
    "6'000 or more",
  ],
  [
    "How often do you swim?",
    "Daily|Once a week|Once a month|Never",
    "people who swim every Sunday",
    "Daily|Once a week",
  ],
  ["Do you rent films or books?", "Films|Books|Both|Neither", "people who rent both films and books", "Both"],
  [
    "Marital status",
    "In first marriage|Remarried|Divorced|Never married",
    "married people",
    "In first marriage|Remarried",
  ],
  ["Where were you born?", "In this country|In another country", "immigrants", "In another country"],
  ["Did you vote in the last election?", "Yes|No|Not eligible", "voters", "Yes"],
  ["Who does the grocery shopping?", "Mainly me|Shared equally|Someone else", "main shoppers", "Mainly me"],
  ["Education", "1st-8th grade|12th grade|CEGEP|Bachelor's degree", "graduates", "Bachelor's degree"],
  ["Mother tongue", "Tamil|Urdu", "people whose mother tongue is Urdu", "Urdu"],
  ["Number of household members aged 0 to 5", SIZES, "people with children under 6", "1|2|3"],
  ["Household size", "1|2|3|4|5|6", "families of five or more", "5|6"],
  ["Ideal number of children", SIZES, "people with no children", "refused"],
  ["Wealth index", "Poorest|Poorer|Middle|Richer|Richest", "the poorest", "Poorest"],
  ["Health conditions", "Pre-diabetes|Diabetes|Asthma", "people with diabetes", "Diabetes"],
  [
    "How are you managing?",
    "Doing all right|Finding it hard|Finding it very hard",
    "people finding it hard",
    "Finding it hard|Finding it very hard",
  ],
  [
    "Rate the food on board",
    "Poor|Fair|Good|Excellent",
    "people who rate the food on board good or excellent",
    "Good|Excellent",
  ],
  ["Do you keep to the speed limit?", "Yes|No", "people who keep to the speed limit", "Yes"],
])("%s (%s): %s", async (label, answers, text, taken) => {
  expect(await oneQuestion(label, answers)(text)).toBe(taken);
});
