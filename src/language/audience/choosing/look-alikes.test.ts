import { expect, it } from "vitest";
import { readOn } from "../../../../test/support/read-on.js";

const ONLINE = "How often do you use the internet? | Several times a day | Almost every day | Once a week | Never";
const QUINTILES = "Household income quintile | Middle 20% | Lowest 20% | Fourth 20% | Second 20% | Highest 20%";
const CHILDREN = "How many children do you have? | None | 1 | 2 | 3 | 4 or more";

it.each([
  ["daily internet users", ONLINE, /is Several times a day or Almost every day$/],
  ["boat owners", "Boat ownership | Own a boat | Rent or borrow a boat | No boat", /is Own a boat$/],
  ["married people", "Marital status | Single | Engaged to be married | Married | Widowed", /is Married$/],
  ["people who use Vim", "Do you use Vim? | Currently using | Planning to | Not interested", /is Currently using$/],
  ["people whose partner doesn't ski", "Does your partner ski? | Yes | No | No partner", /is No$/],
  [
    "people who are married now",
    "Marital status | Never married | Previously married | Currently married",
    /is Currently married$/,
  ],
  [
    "people no longer married",
    "Marital status | Never married | Married | Divorced | Widowed",
    /is Divorced or Widowed$/,
  ],
  ["degree holders", "Education | High school | Attended college | Graduated college", /is Graduated college$/],
  ["vegetarians", "Eating habits | No red meat | Omnivore | No meat or fish", /is No meat or fish$/],
  ["sports car owners", "I like sports cars | 1 | 2 | 3 | 4 | 5", /^refused/],
  ["rural people", "Urbanisation | Strongly urban | Moderately urban | Slightly urban | Not urban", /is Not urban$/],
  ["people who would never get a tattoo", "Tattoo when | Soon | Later | Never | I already have a tattoo", /is Never$/],
  [
    "people who work for themselves",
    "Occupation | Self-employed | Employee | Manual worker | Without a professional activity",
    /is Self-employed$/,
  ],
  ["people living by themselves in a village", "Type of community | Village | Town | City", /^refused/],
  ["full-time students", "Full-time or part-time | Full-time | Part-time", /^refused/],
  ["people who use Acme Visio", "Which do you use? | Acme Access | Acme Word", /^refused/],
  [
    "people who are optimistic",
    "Been feeling optimistic | None of the time | Rarely | Often | All of the time",
    /is Often or All of the time$/,
  ],
  ["people who prefer print", "How do you prefer to read it? | Print | Online | Both", /is Print$/],
  [
    "people with at least 80% of their savings in cash",
    "Savings in cash | None | 1% to 79% | 80% to 99% | All",
    /is 80% to 99% or All$/,
  ],
  ["demonstrators", "When did you decide? | The day of the demonstration | A week before | Earlier", /^refused/],
  ["mothers", "Is the child who brought this home male or female? | Male | Female", /^refused/],
  ["people who distrust adverts yet bought from one", "Trust in adverts | Trust | Distrust", /^refused/],
  [
    "people who swim at least once a week",
    "How often do you swim? | Never | Only occasionally | A few times a week | Every day",
    /is A few times a week or Every day$/,
  ],
  ["immigrants", "Were you born in this country? | Yes | No", /is No$/],
  [
    "people who are often tired",
    "Have you been tired? | Not at all | A small part of the time | Part of the time | A large part of the time | All the time",
    /is A large part of the time or All the time$/,
  ],
  ["people who voted by mail", "Do you support or oppose voting by mail? | Support | Oppose", /^refused/],
  ["victims of crime", "How often do you get news about crime? | Often | Sometimes | Never", /^refused/],
  ["people paying over $2,000", "Monthly income | Up to $2,000 | Over $2,000", /^refused/],
  ["never smokers", "Do you currently smoke? | Daily | Less than daily | Not at all", /^refused/],
  ["parents", "Travel party | Alone | Family incl. children | Friends", /^refused/],
  ["people who have moved", "Have you moved? | Have done | Considering it | No", /is Have done$/],
  ["heavy Perl users", "How often do you use Perl? | A great deal | Some | Rarely | Never", /is A great deal$/],
  [
    "people who telework at least once a week",
    "How often do you telework? | Every work day | 1 or 2 days per week | 1 or 2 days per month | Never",
    /is Every work day or 1 or 2 days per week$/,
  ],
  ["the top income quartile", "Income quartile | Upper middle | Top | Bottom | Lower middle", /is Top$/],
  [
    "unemployed people",
    "Status | Employed | Unemployed | Housework or looking after children | Retired",
    /is Unemployed$/,
  ],
  ["weekly swimmers", "How many times did you swim in the last month? | 0 | 1-3 | 4 | 5 or more", /is 4 or 5 or more$/],
  ["low-income households", QUINTILES, /is Lowest 20% or Second 20%$/],
  ["the top income quintile", QUINTILES, /is Highest 20%$/],
  ["parents of three or more", CHILDREN, /is 3 or 4 or more$/],
  ["parents of 2 to 4", CHILDREN, /^refused/],
  ["parents of under-fives", CHILDREN, /^refused/],
  ["graduates", "Highest degree | 1 No degree | 2 High school | 3 Bachelor's degree", /is 3 Bachelor's degree$/],
  [
    "people who spend RM20 or more",
    "How much do you spend? | Under RM20 | RM20 - RM40 | Over RM40",
    /RM40 or Over RM40$/,
  ],
  ["people with savings of over half a million", "Savings | Up to 500 thous. | Over 500 thous.", /is Over 500 thous.$/],
  [
    "people who camped at least 14 nights in the past year",
    "When did you last spend a night camping? | In the past 12 months | 1-2 years ago | 3 or more years ago | Never",
    /^refused/,
  ],
])("%s", async (text, question, expected) => expect(await readOn(text, question)).toMatch(expected));

it("gives a group after “but not” the verb that the group before it had", async () => {
  const trusts = ["doctors", "nurses"].map((group) => `Do you trust ${group}? | Yes | No`);
  expect(await readOn("people who trust doctors but not nurses", ...trusts, "Occupation | Nurse | Teacher")).toBe(
    "Do you trust doctors? is Yes, and Do you trust nurses? is No",
  );
});
