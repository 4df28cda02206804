import { expect, it } from "vitest";
import { oneQuestion } from "../../../../test/support/one-question.js";

const SIZES = "0|1|2|3";

it.each([
  [
    "Do you smoke?",
    "Yes, daily|Yes, a few times a week|No, I quit|No, never",
    "smokers",
    "Yes, daily|Yes, a few times a week",
  ],
  ["Smoking status", "Smoker|Passive smoker|Ex-smoker|Never smoked", "smokers", "Smoker"],
  ["Do you smoke inside your home?", "Yes|Not any more|No", "people who have never smoked", "refused"],
  ["Veteran status", "Veteran|Non-veteran|Never served", "veterans", "Veteran"],
  ["Have you donated to a veterans' charity?", "Yes|No", "veterans", "refused"],
  ["Have you ever served in the armed forces?", "Yes|No", "veterans", "Yes"],
  ["How many people do you live with?", SIZES, "people who live alone", "0"],
  [
    "How many people live in your household, including yourself and any other adults?",
    SIZES,
    "people who live alone",
    "1",
  ],
  ["Ideal household size", SIZES, "people who live alone", "refused"],
  ["How many people in your household are employed?", SIZES, "people who live alone", "refused"],
  ["Do you own a house?", "Yes|Yes, someone else in my family does|No", "people who own a house", "Yes"],
  ["Do you and your partner both work?", "Yes|No", "people who don't work", "refused"],
  ["Marital status", "Married 1|Unmarried 2|Widowed 3", "married people", "Married 1"],
  ["When do you travel?", "Morning peak|Evening peak|Off-peak", "peak travellers", "Morning peak|Evening peak"],
  ["Education", "Secondary|Higher uncompleted|Higher completed", "graduates", "Higher completed"],
  ["Main reason for not working full-time", "Retired|Looking after family|Illness", "homemakers", "refused"],
  ["Which region did you last visit?", "Bavaria|Saxony", "Bavarians", "refused"],
  ["Have you sent money by phone?", "Yes|No", "people who sent or received money by phone", "refused"],
  [
    "Drinking",
    "Non-drinker|Former heavy drinker|Light drinker|Heavy drinker",
    "drinkers",
    "Light drinker|Heavy drinker",
  ],
  ["How often do you eat chips?", "4 or 5 times a day|Once a day|Never", "people who get their five a day", "refused"],
  ["How many children have you had, including any who have died?", SIZES, "childless people", "0"],
  ["Do you like the cuisine of Peru?", "Yes|No", "people who like Peruvian food", "Yes"],
  ["Do you like the cuisine of Peru?", "Yes|No", "Peruvians", "refused"],
  ["Do you like your local bus stops?", "Yes|No", "people who like their local bus stops", "Yes"],
  [
    "Is divorce...",
    "Morally acceptable|Morally wrong|Not a moral issue",
    "people who say divorce is immoral",
    "Morally wrong",
  ],
  [
    "Is your income sufficient?",
    "It is sufficient and we can save|It is just sufficient and we don't have problems|It is not sufficient",
    "people whose income is not sufficient",
    "It is not sufficient",
  ],
  ["Have you visited a doctor?", "Yes|No", "people who have seen a doctor", "Yes"],
  ["Have you visited the theatre?", "Yes|No", "people who watch theatre", "refused"],
  ["How often do you ride a bicycle to get somewhere?", "Daily|Weekly|Never", "people who never cycle", "Never"],
  ["Ever given birth to/ fathered a child", "Yes|No", "parents", "Yes"],
  ["Ever had children living in household", "Yes|No", "parents with kids at home", "refused"],
  ["Acme", "Never heard of it|Know a little about it|Use it", "people who use Acme", "Use it"],
  [
    "Marital status",
    "Married, living together|Married, living apart|Widowed",
    "married people",
    "Married, living together|Married, living apart",
  ],
  ["Education", "School|Graduate|Post Graduate|Ph.D", "people with a master's", "Post Graduate"],
  ["Education", "Year 11 or below|Year 12|Diploma|Bachelor degree", "uni educated people", "Bachelor degree"],
  ["Socio-economic group of chief income earner", "A|B|C1|C2|D|E", "ABC1s", "A|B|C1"],
  [
    "Stamps owned",
    "None or few (0-10)|One album (11-25)|Three or more albums (over 25)",
    "people with 25 stamps or fewer",
    "None or few (0-10)|One album (11-25)",
  ],
  [
    "I bake my own bread",
    "Disagree|Neutral|Agree|Strongly agree",
    "people who would rather bake their own bread",
    "Agree|Strongly agree",
  ],
  ["Children aged 0 to 5 in the household", "Yes|No", "people with children under 6", "Yes"],
  ["Do you have more than one job?", "Yes|No", "people with two or more jobs", "Yes"],
  ["Have you tried to stop smoking?", "Yes|No", "people who have stopped smoking", "refused"],
  ["Have you been shouted at by a colleague?", "Yes|No", "people who have been shouted at", "Yes"],
  ["Hours worked by your partner", "0|1-20|Over 20", "people who work over 20 hours", "refused"],
  ["Child's sex", "Male|Female", "girls", "Female"],
  ["Child's sex", "Male|Female", "women", "refused"],
])("%s (%s): %s", async (label, answers, text, taken) => {
  expect(await oneQuestion(label, answers)(text)).toBe(taken);
});

it("takes sleep of hundreds to be in minutes", async () => {
  const bands = [0, 300, 600].map((min) => ({ code: `from${min}`, label: `From ${min}`, band: { min } }));
  const read = oneQuestion("Sleep", "300|400|500", { type: "number", answers: bands });
  expect(await read("people who sleep less than seven hours")).toBe("300|400");
});

it("counts days in days, whatever else the label measures", async () => {
  const read = oneQuestion("Days walked for 30 minutes or more in the past week", "0|4|5|7", { type: "number" });
  expect(await read("people who walked on five or more days last week")).toBe("5|7");
});
