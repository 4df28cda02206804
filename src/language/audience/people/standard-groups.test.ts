import { describe, expect, it } from "vitest";
import { oneQuestion } from "../../../../test/support/one-question.js";
import { readOn } from "../../../../test/support/read-on.js";

const SCALE = { scale: true };
const MULTI = { type: "multi" } as const;

describe("groups that most surveys have", () => {
  it("work", async () => {
    const read = oneQuestion(
      "Which of the following best describes your current employment status?",
      "Employed full-time|Employed part-time|Independent contractor, freelancer, or self-employed|Not employed, but looking for work|Not employed, and not looking for work|Student, full-time|Student, part-time|Retired",
    );
    expect(await read("people not working")).toBe(
      "Not employed, but looking for work|Not employed, and not looking for work|Student, full-time|Student, part-time|Retired",
    );
    expect(await read("students")).toBe("Student, full-time|Student, part-time");
  });

  it("a partner's work", async () => {
    const read = oneQuestion("Your partner's work status", "Working full time|Working part time|Unemployed|Retired");
    expect(await read("people whose partner is out of work")).toBe("Unemployed");
    expect(await read("retirees")).toBe("refused");
  });

  it("marriage", async () => {
    const read = oneQuestion("Marital status", "Single|Married|Common law marriage (living together)|Divorced");
    expect(await read("married or cohabiting people")).toBe("Married|Common law marriage (living together)");
  });

  it("the widowed, who need not be widows", async () => {
    const read = oneQuestion("Marital status", "Single|Married|Widowed|Divorced");
    expect(await read("widowed or divorced people")).toBe("Widowed|Divorced");
  });

  it("tenure", async () => {
    const read = oneQuestion(
      "Tenure",
      "Own outright|Own with a mortgage|Rent privately|Rent from the council|Live rent free",
    );
    expect(await read("renters")).toBe("Rent privately|Rent from the council");
  });

  it("party", async () => {
    const read = oneQuestion(
      "Party",
      "STRONG DEMOCRAT|NOT STR DEMOCRAT|IND,NEAR DEM|INDEPENDENT|IND,NEAR REP|NOT STR REPUBLICAN|STRONG REPUBLICAN",
      SCALE,
    );
    expect(await read("Republicans")).toBe("NOT STR REPUBLICAN|STRONG REPUBLICAN");
    expect(await read("strong Republicans")).toBe("STRONG REPUBLICAN");
    expect(await read("Democrats including leaners")).toBe("STRONG DEMOCRAT|NOT STR DEMOCRAT|IND,NEAR DEM");
    expect(await read("independents who lean Republican")).toBe("IND,NEAR REP");
  });

  it("a party with only the strong and those who lean", async () => {
    const read = oneQuestion(
      "Party",
      "Strong Republican|Leaning Republican|Independent|Leaning Democrat|Strong Democrat",
    );
    expect(await read("Republicans")).toBe("Strong Republican|Leaning Republican");
  });

  it("smoking", async () => {
    const read = oneQuestion("Smoking status", "Never|Past|Current");
    expect(await read("current smokers")).toBe("Current");
    expect(await read("ex-smokers")).toBe("Past");
    expect(await read("non-smokers")).toBe("Never|Past");
    expect(await read("people who have never smoked")).toBe("Never");
  });

  it("veterans", async () => {
    const read = oneQuestion("Served in the armed forces", "Yes, now on duty|Yes, in the past, but not now|No, never");
    expect(await read("veterans")).toBe("Yes, in the past, but not now");
  });

  it("reasons for not working", async () => {
    const read = oneQuestion("Main reason for not working", "Student|Housekeeping|Retired|Illness");
    expect(await read("retirees")).toBe("Retired");
    expect(await read("homemakers")).toBe("Housekeeping");
    expect(await read("students")).toBe("refused");
  });

  it("living alone", async () => {
    expect(await oneQuestion("Household size", "1|2|3|4", { type: "number" })("people who live alone")).toBe("1");
    const others = oneQuestion("How many other people live in your household?", "0|1|2", { type: "number" });
    expect(await others("people who live alone")).toBe("0");
  });

  it.each([
    ["College graduate+|Some college|H.S. graduate or less", "College graduate+"],
    ["High school|Partial academic, no degree|Full academic degree", "Full academic degree"],
    ["Primary|Secondary|Incomplete higher|Completed higher", "Completed higher"],
  ])("graduates, among %s", async (answers, taken) => {
    expect(await oneQuestion("Education", answers)("uni graduates")).toBe(taken);
  });

  it("social grade", async () => {
    const read = oneQuestion("Social grade", "A|B|C1|C2|D|E");
    expect(await read("C2DE adults")).toBe("C2|D|E");
  });

  it("ethnicity", async () => {
    const read = oneQuestion(
      "What is your ethnic group?",
      "White British|White Irish|Any other White background|White and Black Caribbean|Indian|Pakistani|Chinese|Black African|Black Caribbean|Arab",
    );
    expect(await read("white people")).toBe("White British|White Irish|Any other White background");
    expect(await read("Asians")).toBe("Indian|Pakistani|Chinese");
    expect(await read("White British people")).toBe("White British");
  });

  it("households", async () => {
    const read = oneQuestion(
      "Which best describes your household?",
      "I live alone|Couple without children|Couple with children|Single parent|Living with parents|Shared house",
    );
    expect(await read("families with children")).toBe("Couple with children|Single parent");
    expect(await read("single parents")).toBe("Single parent");
  });

  it("children's ages", async () => {
    const read = oneQuestion(
      "How old are the children in your household?",
      "0-4|5-11|12-17|18 or over|No children",
      MULTI,
    );
    expect(await read("parents of under-5s")).toBe("0-4");
    expect(await read("parents of teenagers")).toBe("12-17");
  });

  it("seniority", async () => {
    const read = oneQuestion("What is your seniority?", "Intern|Junior|Mid-level|Senior|Manager|Director|VP|C-level");
    expect(await read("directors and above")).toBe("Director|VP|C-level");
  });

  it("education", async () => {
    const read = oneQuestion(
      "Highest qualification",
      "No qualifications|GCSE or equivalent|A level or equivalent|Higher education below degree|Degree or above|Other qualification",
    );
    expect(await read("people with A levels or higher")).toBe(
      "A level or equivalent|Higher education below degree|Degree or above",
    );
    expect(await read("people with GCSEs or less")).toBe("No qualifications|GCSE or equivalent");
  });

  it("a mother's education", async () => {
    const read = oneQuestion("Mother's highest degree", "LT HIGH SCHOOL|HIGH SCHOOL|JUNIOR COLLEGE|BACHELOR|GRADUATE");
    expect(await read("people whose mother has a degree")).toBe("BACHELOR|GRADUATE");
    expect(await read("graduates")).toBe("refused");
  });

  it("income by rank", async () => {
    const read = oneQuestion(
      "Household income decile",
      "1st decile|2nd decile|3rd decile|4th decile|5th decile|6th decile|7th decile|8th decile|9th decile|10th decile",
    );
    expect(await read("people in the top income quintile")).toBe("9th decile|10th decile");
  });

  it("income by sum", async () => {
    const read = oneQuestion(
      "Gross household income",
      "under £5,000 per year|£5,000 to £19,999 per year|£20,000 to £39,999 per year|£40,000 to £69,999 per year|£70,000 and over",
    );
    expect(await read("people who earn 20-40k")).toBe("£20,000 to £39,999 per year");
    expect(await read("people on £40k+")).toBe("£40,000 to £69,999 per year|£70,000 and over");
  });

  it("ages in two ranges", async () => {
    const read = oneQuestion("Age", "15|18|21|29|30|45|64|65|80", { type: "number", role: "age" });
    expect(await read("under 21s and over 65s")).toBe("15|18|65|80");
    expect(await read("people aged 18 to 21 or over 64")).toBe("18|21|65|80");
  });
});

it("takes the over-40s from 41, where a band ends at 40", async () => {
  const read = oneQuestion("Age", "18-35|36-40|41-50|51 or older", { role: "age" });
  expect(await read("over 40s")).toBe("41-50|51 or older");
});

it("adds the leaners of a second question to a party", async () => {
  const party = "Do you think of yourself as a... | Democrat | Republican | Independent";
  const lean = "Do you think of yourself as closer to... | Democratic Party | Republican Party | Neither";
  expect(await readOn("Republicans including leaners", party, lean)).toMatch(
    /is Republican,? or .* is Republican Party$/,
  );
  expect(await readOn("Republicans including leaners", party)).toMatch(/^refused/);
});

const FAITHS = "Religion | Catholic | Protestant | Sunni Islam | Just Muslim | Shinto | Orthodox Jewish | No religion";
const SECTORS = "Sector of employment | State | Municipal | Private | Non-profit organisation";
const ORIGINS = "Are you of Hispanic or Latino origin? | No, not Hispanic or Latino | Yes, Mexican | Yes, Cuban";
const STATUSES = "Employed | Casual | Retired | Student";

it.each([
  ["Muslims", [FAITHS], /is Sunni Islam or Just Muslim$/],
  ["Christians", [FAITHS], /is Catholic or Protestant$/],
  ["public sector workers", [SECTORS], /is State or Municipal$/],
  ["Latinos", [ORIGINS], /is Yes, Mexican or Yes, Cuban$/],
  ["casual workers", [`Working status | ${STATUSES}`], /is Casual$/],
  [
    "retirees",
    [`Working status (CIE) | ${STATUSES}`, `Working status (respondent) | ${STATUSES}`],
    /respondent\) is Retired$/,
  ],
  [
    "former union members",
    ["Are you a union member? | Yes | Was before, not now | Never been"],
    /is Was before, not now$/,
  ],
  ["undecided voters", ["Which party would you vote for? | Reds | Blues | Greens | Undecided"], /is Undecided$/],
])("%s", async (text, questions, expected) => expect(await readOn(text, ...questions)).toMatch(expected));
