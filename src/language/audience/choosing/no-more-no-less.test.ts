import { describe, expect, it } from "vitest";
import { describing } from "../../../../test/support/describing.js";
import { readOn } from "../../../../test/support/read-on.js";
import { surveyOf } from "../../../../test/support/survey-of.js";

describe("the answers taken", () => {
  it.each([
    [
      "people who swim at least monthly",
      "How often do you swim? | Weekly | 1-3 times a month | Less often | Never",
      "Weekly or 1-3 times a month",
    ],
    [
      "people who skip lunch at least weekly",
      "How often do you skip lunch? | Every shift | Weekly | Monthly | Never",
      "Every shift or Weekly",
    ],
    [
      "people who snore on most days",
      "How often do you snore? | Not at all | Several days | More than half the days | Nearly every day",
      "More than half the days or Nearly every day",
    ],
    [
      "people who have trouble waking",
      "Trouble waking - frequency | Never | Rarely | Sometimes | Often | Always",
      "Often or Always",
    ],
    ["people earning over R$2,000", "Income | Up to R$1,000 | R$1,001 - R$2,000 | R$2,001 or more", "R$2,001 or more"],
    ["people with a better than 50% chance of moving", "Chance of moving | 0-25% | 26-50% | 51-100%", "51-100%"],
    [
      "people who think tourism is positive",
      "Is tourism positive or negative? | Mostly positive | Mostly negative | Equal positive and negative effects",
      "Mostly positive",
    ],
    [
      "people who think robots will help",
      "Will robots help or harm? | Mostly help | Mostly harm | No opinion either way",
      "Mostly help",
    ],
    [
      "people who see drought as a critical threat",
      "Drought as a threat | Important but not critical threat | Not an important threat | Critical threat",
      "Critical threat",
    ],
    [
      "people who bought tea",
      "Have you bought tea or coffee? | Yes, tea only | Yes, coffee only | Yes, both | No",
      "Yes, tea only or Yes, both",
    ],
    [
      "people who claimed a refund",
      "Did you complain or ask for anything? | No | Yes, claimed a refund | Yes, wrote a letter | Yes, both",
      "Yes, claimed a refund or Yes, both",
    ],
    [
      "people with a parking permit",
      "Type of ticket | Single | Weekly parking permit | Annual parking permit",
      "Weekly parking permit or Annual parking permit",
    ],
    ["people who voted no in the referendum", "How did you vote in the referendum? | Yes | No | Did not vote", "No"],
    ["people who aren't close to a party", "Are you close to a party? | Yes | No | Volunteered: don't know", "No"],
    [
      "people who don't cycle because they don't trust drivers",
      "Main reason you don't cycle | Hills | I don't trust drivers | Rain",
      "I don't trust drivers",
    ],
    [
      "graduates",
      "Highest education | High school | College or trade diploma | Bachelor's degree",
      "Bachelor's degree",
    ],
    [
      "people with a college-educated parent",
      "Parent: Education | High school | Some college | Bachelor's degree",
      "Bachelor's degree",
    ],
    [
      "people earning over KSh 20,000",
      "Income | Up to KSh 10,000 | KSh 10,001 - KSh 20,000 | KSh 20,001 or more",
      "KSh 20,001 or more",
    ],
    [
      "people earning R5,000 or more",
      "Income | Under R1,000 | R1,000 - R4,999 | R5,000 - R9,999 | R10,000+",
      "R5,000 - R9,999 or R10,000+",
    ],
    [
      "people who would pick a different town",
      "What would you pick? | Same job in a different town | Different job in the same town | Nothing new",
      "Same job in a different town",
    ],
    [
      "people who travel with a dog",
      "Who do you travel with? | A friend | A dog | A friend and a dog",
      "A dog or A friend and a dog",
    ],
    ["people who walk every day", "Walking last 7 days - N of days | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7", "7"],
    [
      "people earning under Rs 1 lakh",
      "Income | Below Rs 50,000 | Rs 50,000-99,999 | Rs 1,00,000-1,99,999 | Rs 2,00,000 and above",
      "Below Rs 50,000 or Rs 50,000-99,999",
    ],
    [
      "people with a turnover over 2 million",
      "Turnover | Under 1 million | 1-2 million | 2-5 million | Over 5 million",
      "2-5 million or Over 5 million",
    ],
    ...[
      ["above average", "Much above average or Somewhat above average"],
      ["below average", "Somewhat below average or Much below average"],
    ].map(([said, taken]) => [
      `people whose pay is ${said}`,
      "Your pay | Much above average | Somewhat above average | Average | Somewhat below average | Much below average",
      taken,
    ]),
    ["people whose finances have not improved", "Your finances | Better | The same | Worse", "The same or Worse"],
    ["people whose finances are no worse", "Your finances | Better | The same | Worse", "Better or The same"],
    ["people who have yet to book a holiday", "Have you booked a holiday? | Yes | No", "No"],
    ["pet-free homes where nobody keeps a pet", "Anyone in your home keep a pet | Yes | No", "No"],
    [
      "left-wingers",
      "How would you characterise your views? | Far right | Conservative | Moderate | Liberal | Far left",
      "Liberal or Far left",
    ],
  ])("%s", async (text, question, taken) => {
    expect(await readOn(text, question)).toBe(`${question.split(" | ")[0]} is ${taken}`);
  });

  it.each([
    [
      "people with more than one job",
      "How long have you had your job? | Under 1 month | 2-6 months | 7 months or more",
    ],
    ["manufacturers", "Sector | Textiles | Chemicals | Other manufacturing | Retail"],
    ["people with at least intermediate French", "Level of French | Beginner | Intermediate | Fluent"],
    ["single people", "Parents' marital status | Married | Divorced | Single | Widowed"],
    ["people who couldn't buy rice", "Did you need to buy rice? | Yes | No"],
    [
      "people with medical debt",
      "Do you favor or oppose forgiving medical debt? | Strongly favor | Favor | Oppose | Strongly oppose",
    ],
    ["non-Baptists", "Religion | Protestant (Baptist, Methodist, Lutheran) | Catholic | Jewish"],
    ...["will book", "are about to book", "should have booked", "held off booking"].map((said) => [
      `people who ${said} a holiday`,
      "Have you booked a holiday? | Yes | No",
    ]),
    ...["least", "hardly"].map((said) => [
      `people who are ${said} satisfied with their job`,
      "How satisfied are you with your job? | Very satisfied | Satisfied | Dissatisfied | Very dissatisfied",
    ]),
    ["people who went off meat", "How often do you eat meat? | Daily | Weekly | Never"],
    ["people who once owned a car", "Do you own a car? | Yes | No"],
    ["people who voted against Labour", "Party voted for | Labour | Conservative | Green"],
    ["people with not even 2 children", "How many children do you have? | 0 | 1 | 2 | 3 or more"],
    ["people with few children", "How many children do you have? | 0 | 1 | 2 | 3 or more"],
    ["people who voted against the mayor", "Did you vote for the mayor? | Yes | No"],
    ["people who live with a smoker", "Do you smoke? | Yes | No"],
    ["people who may have a pension", "Do you have a pension? | Yes | No"],
    ["gang members", "Any gangs in your street | Yes | No"],
  ])("refuses %s", async (text, question) => {
    expect(await readOn(text, question)).toMatch(/^refused/);
  });

  it.each([
    ["above", "Good or Excellent"],
    ["below", "Very poor or Poor"],
  ])("takes all but one side for “not %s average”", async (side, left) => {
    const question = "Your health | Very poor | Poor | Average | Good | Excellent";
    expect(await readOn(`people whose health is not ${side} average`, question)).toBe(`Your health is not ${left}`);
  });

  it("prefers the question that does not narrow the noun", async () => {
    const questions = [
      "How satisfied are you with your family life? | Satisfied | Dissatisfied",
      "All things considered, how satisfied are you with your life? | Satisfied | Dissatisfied",
    ];
    expect(await readOn("people satisfied with their life", ...questions)).toMatch(/^All things considered/);
  });
});

it.each([
  ["renters", "Do you | Own outright | Pay rent | Neither own nor pay rent", "Pay rent"],
  ["graduates", "Highest qualification | Bachelor degree | Undergraduate diploma | High school", "Bachelor degree"],
  [
    "people who would not vote",
    "Would you vote? | Definitely would | Probably would | Might, might not | Probably not | Definitely not",
    "Probably not or Definitely not",
  ],
  [
    "people who trust vets a lot",
    "Vets: do you trust them a lot, some, not much, or not at all? | A lot | Some | Not much | Not at all",
    "A lot",
  ],
  [
    "people who get mostly A's or B's",
    "Grades you get | Mostly A's | Mostly B's | Mostly C's",
    "Mostly A's or Mostly B's",
  ],
  [
    "people who plan to move within six months",
    "When do you plan to move? | Within 3 months | 4-6 months | 7-12 months | No plans",
    "Within 3 months or 4-6 months",
  ],
  [
    "people cooking for ten or more people",
    "How many people are you cooking for? | 1-9 | 10-19 | 20 or more",
    "10-19 or 20 or more",
  ],
])("takes just the answers that “%s” means", async (text, question, answers) => {
  expect(await readOn(text, question)).toMatch(new RegExp(` is ${answers}$`));
});

it("does not take a month for the time before it", async () => {
  const question = "When do you start shopping? | October | November | December";
  expect(await readOn("people who start shopping before November", question)).toMatch(/^refused/);
});

it("does not take “would rather” for a mild degree", async () => {
  const question = "I would prefer a salary | Strongly agree | Somewhat agree | Somewhat disagree | Strongly disagree";
  expect(await readOn("people who would rather have a salary", question)).toMatch(/Strongly agree/);
});

it("takes a point of a frequency scale that lies between two that it takes", async () => {
  const answers = ["Never", "Rarely", "Often", "Three quarters of my shift", "Always"];
  const lifting = { code: "q", label: "How often do you lift loads?", answers, scale: true };
  const read = describing(surveyOf({ questions: [lifting], rows: [{ q: "Never" }] }));
  expect(await read("people who often lift loads")).toMatch(/Three quarters/);
});

it("does not find those without a thing among the kinds of it that its owners gave", async () => {
  const kind = { code: "q", label: "Type of main vehicle", answers: ["Car", "Motorcycle"] };
  const read = describing(surveyOf({ questions: [kind], rows: [{ q: "Car" }, { q: "Motorcycle" }, {}] }));
  expect(await read("households without a car")).toMatch(/^refused/);
});

it("counts among those without a thing those whose household alone has it", async () => {
  const question = "Own a canoe | No, no one in household owns | Someone else in household owns | Yes, personally own";
  expect(await readOn("people who don't own a canoe", question)).toMatch(/no one in household owns or Someone else/);
});

it.each([
  ["people who reject mob rule", "Reject mob rule | Strongly approve | Approve | Disapprove | Strongly disapprove"],
  ["people who work at a pharmacy", "Pharmacy in the PSU | Yes | No"],
])("refuses “%s”, where the label may mean something else", async (text, question) => {
  expect(await readOn(text, question)).toMatch(/^refused/);
});

it.each([
  [
    "people in paid work",
    "Work status | Currently in paid work | Unemployed | Never had paid work",
    "Currently in paid work",
  ],
  ["current smokers", "Smoking status | Never | Past | Current", "Current"],
  ["ex-smokers", "Smoking status | Never | Past | Current", "Past"],
])("reads “%s” on a terse list", async (text, question, answers) => {
  expect(await readOn(text, question)).toMatch(new RegExp(` is ${answers}$`));
});

it("reads small numbers from 0 over a period as a count, and not as a scale", async () => {
  const visits = { code: "q", label: "Meetings attended this year", answers: ["0", "1", "2", "3"], scale: true };
  const read = describing(surveyOf({ questions: [visits], rows: [{ q: "0" }] }));
  expect(await read("people who attended no meetings")).toMatch(/ is 0$/);
});

it("takes commuters for people, where the answer is their deed", async () => {
  const uses = {
    code: "q",
    label: "What do you use it for?",
    answers: ["Commuting", "Touring"],
    type: "multi" as const,
  };
  const read = describing(surveyOf({ questions: [uses], rows: [{ q: ["Commuting"] }] }));
  expect(await read("commuters")).toMatch(/includes Commuting$/);
});
