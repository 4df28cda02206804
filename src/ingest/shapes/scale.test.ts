import { expect, test } from "vitest";
import { cycle, draftOf, labelled, labelsOf, questionOf } from "../../../test/support/draft-of.js";
import { columnOf } from "../../formats/build-table.js";

const points = ({ answers }) => answers.filter(({ score }) => score !== undefined).map(({ label }) => label);
const nets = (question) => question.nets.map(({ label }) => label);

test.each([
  "Strongly disagree|Disagree|Neutral|Agree|Strongly agree",
  "Very dissatisfied|Slightly dissatisfied|Neither satisfied nor dissatisfied|Slightly satisfied|Very satisfied",
  "Not at all likely|Not very likely|Somewhat likely|Very likely|Extremely likely",
  "Never|Rarely|Sometimes|Often|Always",
  "Never|Less than once a month|Monthly|2-3 times a month|Once a week|A few times a week|Daily|Several times a day",
  "Very poor|Poor|Fair|Good|Excellent",
  "Poor|Fair|Good|Very good|Excellent",
  "Much worse|Somewhat worse|About the same|Somewhat better|Much better",
  "Definitely not|Probably not|Might or might not|Probably yes|Definitely yes",
  "No value|Little value|Neutral|Some value|Very valuable",
  "Not at all|A little|A moderate amount|A lot|A great deal",
  "Very uncomfortable|Uncomfortable|Comfortable|Very comfortable",
  "Pas du tout d'accord|Plutôt pas d'accord|Plutôt d'accord|Tout à fait d'accord",
  "Nada|Poco|Bastante|Mucho",
  "Muy en desacuerdo|En desacuerdo|De acuerdo|Muy de acuerdo",
  "Nie|Selten|Manchmal|Oft|Immer",
  "Sehr unzufrieden|Eher unzufrieden|Teils/teils|Eher zufrieden|Sehr zufrieden",
  "I have not been late|Once a month|At least once a week but not daily|Once a day",
  "None|Mild|Moderate|Severe|Very severe",
  "Not at all|Several days|More than half the days|Nearly every day",
  "Hate it|Dislike it|Neutral|Like it|Love it",
  "Hate|Neutral|Like|Love",
  "1 star|2 stars|3 stars",
  "Not at all|Some days|Every day",
  "Not at all|2|3|4|Very much",
  "1 - Awkward|2|3|4|5 - Smooth",
])("text in any order: %s", (scale) => {
  const labels = scale.split("|");
  expect(points(questionOf("How is it?", cycle(labels.toSorted(), 80)))).toEqual(labels);
});

test.each([
  "very happy|pretty happy|not too happy",
  "excellent|good|fair|poor",
  "a great deal|only some|hardly any",
  "Excellent|Good|Only fair|Poor",
  "Very important|Rather important|Not very important|Not at all important",
  "A great deal|Quite a lot|Not very much|None at all",
  "Totally agree|Tend to agree|Tend to disagree|Totally disagree",
  "extremely liberal|liberal|slightly liberal|moderate, middle of the road|slightly conservative|conservative|extremely conservative",
  "Favor a great deal|Favor a little|Neither favor nor oppose|Oppose a little|Oppose a great deal",
  "Every day or almost every day|Two or three times a week|About once a week|Two or three times a month|Less often|Never",
  "extremely warm|warm|slightly warm|neutral|slghtly cold|cold|extrmly cold",
  "Step 1 - bottom|Step 2|Step 3|Step 4|Step 5 - top",
  "Muy satisfecho|Más bien satisfecho|No muy satisfecho|Nada satisfecho",
])("labelled codes are the scores: %s", (scale) => {
  const labels = scale.split("|");
  const { answers } = questionOf(labelled("q1", "How is it?", labels), cycle([1, 2, 3]));
  expect(answers.map(({ label, score }) => [label, score])).toEqual(labels.map((label, at) => [label, at + 1]));
});

test.each([
  "Yes|No|Maybe",
  "Married|Widowed|Divorced|Separated|Never married",
  "Group 1|Group 2|Group 3|Group 4",
  "Big city|Small town|Village",
  "High school|Some college|Bachelor|Master",
  "Good price|Easy to use|Poor service|Friendly staff",
  "More choice|Lower prices|Better quality|Very fast delivery",
  "Working full time|Working part time|Not working",
  "Too little|Daily Mail|Weekly shop",
])("no scale: %s", (list) => {
  const labels = list.split("|");
  expect(points(questionOf("Which?", cycle(labels)))).toEqual([]);
  expect(points(questionOf(labelled("q1", "Which?", labels), cycle([1, 2, 3])))).toEqual([]);
});

test("nets read well", () => {
  const agree = ["Agree strongly", "Agree", "Neither", "Disagree", "Disagree strongly"];
  expect(nets(questionOf(labelled("q", "Tax", agree), [1]))).toEqual([
    "Agree or agree strongly",
    "Disagree or disagree strongly",
  ]);
  const trust = questionOf(
    labelled("q", "Trust", { 0: "No trust", 10: "Complete trust" }),
    cycle([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
  );
  expect(nets(trust)).toEqual(["0–3 (towards No trust)", "7–10 (towards Complete trust)"]);
  expect(trust.nets[1].answers).toEqual(["7", "8", "9", "complete_trust"]);
  expect(nets(questionOf("Rate us (1 = poor, 5 = superb)", cycle([2, 3, 4, 5])))).toEqual([
    "1–2",
    "4–5 (towards superb)",
  ]);
});

test("a point that nobody chose keeps its place, and the midpoint stays out of the nets", () => {
  const question = questionOf("It works", cycle(["Disagree", "Neutral", "Agree", "Strongly agree"]));
  expect(question.answers.map(({ score }) => score)).toEqual([2, 3, 4, 5]);
  expect(nets(question)).toEqual(["Agree or strongly agree"]);
});

test("a middling grade does not imply a point below the lowest", () => {
  const { answers } = questionOf("Your health", cycle(["Poor", "Fair", "Good", "Excellent"]));
  expect(answers.map(({ score }) => score)).toEqual([1, 2, 3, 4]);
});

test("an answer beside numbered points with both their anchors is no point", () => {
  const labels = ["1 - Poor", "2", "3", "4", "5 - Superb", "Never used"];
  expect(points(questionOf("Parking", cycle(labels)))).toEqual(labels.slice(0, 5));
});

test("a denial beside a balanced scale is no point of it", () => {
  const labels = ["Very poor", "Poor", "Good", "Very good", "I didn't stay for lunch"];
  expect(points(questionOf("Lunch", cycle(labels)))).toEqual(labels.slice(0, 4));
});

test("an answer beside the scale has no score", () => {
  const labels = ["Very favourable", "Mostly favourable", "Mostly unfavourable", "Very unfavourable", "Never heard of"];
  const question = questionOf(labelled("q", "Opinion", labels), [1, 5]);
  expect([labelsOf(question), points(question)]).toEqual([labels, labels.slice(0, 4)]);
});

test("codes out of their natural order are not used as scores", () => {
  const question = questionOf(labelled("q", "Taste", { 1: "Very good", 2: "Very bad", 4: "Good", 5: "Bad" }), [1, 2]);
  expect(points(question)).toEqual(["Very bad", "Bad", "Good", "Very good"]);
});

test("unlabelled numbers are a scale only where they could be", () => {
  expect(points(questionOf("Opera", cycle([1, 2, 3, 4, 5])))).toHaveLength(5);
  expect(points(questionOf("Version 2 or 3?", cycle([2, 3])))).toEqual([]);
  expect(questionOf("Region", cycle([1, 2, 3, 4, 5]))).toMatchObject({ type: "single", nets: [] });
  expect(questionOf("Number of cars", cycle([1, 2, 3, 4, 5]))).toMatchObject({ type: "number", nets: [] });
});

test("a heading that suggests codes is a scale only amid a run of ratings", () => {
  const rated = (...names) => {
    const { questions } = draftOf(names.map((name) => columnOf(name, cycle([1, 2, 3, 4, 5]))));
    return points(questions.find(({ label }) => label === "Religion")).length;
  };
  expect(rated("Chess", "Opera", "Religion", "Travel", "Pets")).toBe(5);
  expect(rated("Education", "Religion", "Income")).toBe(0);
});

test("a label beyond the second anchor has no score", () => {
  const heading = labelled("q", "Pension", { 1: "Very sure", 5: "Not at all sure", 6: "No pension" });
  expect(points(questionOf(heading, cycle([1, 2, 3, 4, 5, 6])))).toEqual([
    "Very sure",
    "2",
    "3",
    "4",
    "Not at all sure",
  ]);
});

test("words in capitals are no list of places, so DK is no answer", () => {
  const heading = labelled("q", "Sleep", { 1: "GOOD", 2: "FAIR", 3: "POOR", 8: "DK" });
  expect(questionOf(heading, cycle([1, 2, 3, 8])).answers.at(-1)).toMatchObject({ label: "DK", dontKnow: true });
});

test("answers beside a scale whose ends are a number and a word are no points", () => {
  const scale = ["0 Left", "1", "2", "3", "4 Right"];
  expect(points(questionOf("Where do you stand?", cycle([...scale, "Independent"])))).toEqual(scale);
});
