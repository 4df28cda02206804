import { describe, expect, it } from "vitest";
import { readOn } from "../../../../test/support/read-on.js";

const AGREE = "Strongly agree | Agree | Disagree | Strongly disagree";

describe("a question that points the other way", () => {
  it.each([
    ["people who say the maps are out of date", "The maps are complete and up-to-date | Agree | Disagree", "Disagree"],
    ["people who think the ferry is late", `The ferry is rarely late | ${AGREE}`, "Disagree or Strongly disagree"],
    ["people who think the ferry is rarely late", `The ferry is rarely late | ${AGREE}`, "Strongly agree or Agree"],
    ["people with no pets", "Which pets do you have? - None of these | No | Yes", "Yes"],
  ])("%s", async (text, question, answers) => {
    expect((await readOn(text, question)).split(" is ").at(-1)).toBe(answers);
  });

  it("heeds a reversing word in the item that a question leads up to", async () => {
    const question = `Do you agree with the following? - We should cut our ties with the league | ${AGREE}`;
    expect(await readOn("people who oppose the league", question)).not.toMatch(/is Disagree/);
  });

  it("does not take another country for this one", async () => {
    const question = "Where were you born | The capital | Another province | Born in another country";
    expect(await readOn("people born abroad", question)).not.toMatch(/is not/);
    expect(await readOn("people born in the country", question)).toMatch(/^refused/);
  });
});

describe("answers beside those that are meant", () => {
  it.each([
    [
      "people unhappy with the winner",
      "Were you happy with the winner? | Yes | Yes, but I preferred someone else | No",
      "No",
    ],
    [
      "people who aren't afraid of moths",
      "How afraid are you of moths? | Very afraid | Afraid | Slightly afraid | Not afraid",
      "Not afraid",
    ],
    [
      "people who have been bullied",
      "Have you been bullied? | Yes, I was a victim | Yes, I have witnessed it | No",
      "Yes, I was a victim",
    ],
    ["people with a PhD", "Highest degree | Bachelor's | Master's | Doctorate | Professional", "Doctorate"],
    ["mayors", "Your role | Mayor | Deputy mayor and treasurer | Clerk", "Mayor"],
    [
      "students",
      "Career stage | Undergraduate student | Masters student | Doctoral student | Lecturer",
      "Undergraduate student, Masters student or Doctoral student",
    ],
    [
      "people who swim at least monthly",
      "How often do you swim? | Never | Once in the past 12 months | Once in the past 6 months | Once a month | Once a week",
      "Once a month or Once a week",
    ],
    [
      "people who never swim in very cold water",
      "How often do you swim in very cold water? | Never | Once a month | Once a week | Every day",
      "Never",
    ],
    [
      "people who will move within three years",
      "When will you move? | Less than 1 year | 1 to less than 3 years | 3 to less than 5 years | 5 years or more",
      "Less than 1 year or 1 to less than 3 years",
    ],
    [
      "people who walk under half a mile",
      "How far do you walk? | Less than 1/4 mile | 1/4 to 1/2 mile | 1/2 to 1 mile | More than 1 mile",
      "Less than 1/4 mile or 1/4 to 1/2 mile",
    ],
    ["people with asthma", "Asthma | Does not apply | Applies", "Applies"],
  ])("%s", async (text, question, answers) => {
    expect((await readOn(text, question)).split(" is ").at(-1)).toBe(answers);
  });

  it.each([
    ["people who cycle at least once a week", "Number of cycles in household | 0 | 1 | 2 | 3 or more"],
    ["people with a boiler below rating C", "Boiler rating | A | B | C | D"],
    ["T4 and above", "Level | T1 | T2 | T4 | T5"],
  ])("are not guessed at: %s", async (text, question) => {
    expect(await readOn(text, question)).toMatch(/^refused/);
  });
});

describe("of two questions with the words", () => {
  it("the one without an alternative is taken", async () => {
    const either = "Do you have a heart or lung condition? | Yes | No";
    const plain = "Which conditions do you have? | Lung condition | Gout | None";
    expect(await readOn("people with a lung condition", either, plain)).toMatch(/^Which conditions/);
  });

  it("a favourite is not whatever they love", async () => {
    const questions = [
      "Rate each opera: Tosca | Love it | Like it | Dislike it",
      "Your favourite opera | Tosca | Aida",
    ];
    expect(await readOn("people whose favourite opera is Tosca", ...questions)).toBe("Your favourite opera is Tosca");
    expect(await readOn("people who love Tosca", ...questions)).not.toMatch(/^Your favourite/);
  });

  it("a fact comes before a view of it", async () => {
    const questions = ["Which is better value? | Renting | Owning", "Do you own or rent? | Own | Rent | Other"];
    expect(await readOn("renters", ...questions)).toBe("Do you own or rent? is Rent");
  });

  it("a clause with no object takes that of the one before", async () => {
    const questions = [
      "Have you heard of Zoomland? | Yes | No",
      "Have you ever been to Zoomland? | Yes | No",
      "Have you ever been to a fair? | Yes | No",
    ];
    expect(await readOn("people who have heard of Zoomland but have never been", ...questions)).toMatch(
      /been to Zoomland\? is No$/,
    );
  });
});

describe("small words that change what is said", () => {
  const CHANGE =
    "How are your finances compared with a year ago? | Much better | Better | The same | Worse | Much worse";

  it.each([
    ["people whose finances could be better", CHANGE],
    ["people whose finances were better a year ago", CHANGE],
    ["people whose finances will get better", CHANGE],
    ["people who are out of firewood", "Do you have firewood? | Yes | No"],
    ["people between jobs", "Do you have a job? | Yes | No"],
    ["people who are between jobs", "Do you have a job? | Yes | No"],
    ["would-be canoe owners", "Do you own a canoe? | Yes | No"],
  ])("refuse %s", async (text, question) => expect(await readOn(text, question)).toMatch(/^refused/));

  it.each([
    ["people whose finances are not much better", CHANGE, "not Much better"],
    [
      "people who are not entirely satisfied with the bus",
      "Satisfaction with the bus | Very satisfied | Satisfied | Dissatisfied | Very dissatisfied",
      "not Very satisfied",
    ],
    [
      "people with income from $50,000",
      "Income | Under $50,000 | $50,000-$74,999 | $75,000 or more",
      "$50,000-$74,999 or $75,000 or more",
    ],
    ["No voters in the referendum", "How did you vote in the referendum? | Yes | No | Did not vote", "No"],
  ])("read %s", async (text, question, answers) => {
    expect((await readOn(text, question)).split(" is ").at(-1)).toBe(answers);
  });
});

describe("numbers", () => {
  it.each([
    ["people with a child under five", "Number of children under 5 | 0 | 1 | 2", "1 or 2"],
    [
      "people who swim at least 4 days a week",
      "Days per week swam in the past year | 0 | 1-3 | 4-5 | 6-7",
      "4-5 or 6-7",
    ],
    [
      "people who first sailed in 2005 or earlier",
      "Year you first sailed | Before 1991 | 1991-2005 | 2006-2016 | Not sailed yet",
      "Before 1991 or 1991-2005",
    ],
    [
      "people earning more than 20,000 rupees",
      "Income | Up to Rs 6,000 | Rs 6,001-20,000 | More than Rs 20,000",
      "More than Rs 20,000",
    ],
    [
      "people with income under $50k",
      "Income | 1:<$25,000 | 2:$25,000-$49,999 | 3:>=$50,000",
      "1:<$25,000 or 2:$25,000-$49,999",
    ],
  ])("%s", async (text, question, answers) => {
    expect((await readOn(text, question)).split(" is ").at(-1)).toBe(answers);
  });
});

describe("facts about people", () => {
  it.each([
    ["married people", "Marital status | Not yet married | Married | Divorced | Widowed", "Married"],
    ["graduates", "Education | High school | 1 to 3 years of college | College degree", "College degree"],
    [
      "people with no degree",
      "Education | No studies | Literate | Primary | University",
      "No studies, Literate or Primary",
    ],
    [
      "people who didn't finish school",
      "Education | No schooling | Primary completed | Secondary completed | University",
      "No schooling or Primary completed",
    ],
    [
      "working people",
      "Status | Employed full time | Employed part time | Full-time parent | Retired",
      "Employed full time or Employed part time",
    ],
    ["people who drive to the clinic", "How do you get to the clinic? | Walking | Driving | Being driven", "Driving"],
    ["people in Texas", "State | CA | NY | TX | FL", "TX"],
  ])("%s", async (text, question, answers) => {
    expect((await readOn(text, question)).split(" is ").at(-1)).toBe(answers);
  });

  it.each([
    ["tenants", "Where did you live before moving here? | Private rental | With family"],
    ["Protestants", "Would you describe your school as... | Mostly Protestant | Mostly Catholic | Mixed"],
  ])("are not those of another time or place: %s", async (text, question) => {
    expect(await readOn(text, question)).toMatch(/^refused/);
  });
});
