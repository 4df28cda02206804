import { DomUtils, parseDocument } from "htmlparser2";
import { z } from "zod";
import { UserError } from "../../survey/errors.js";
import { numberOrText } from "../columns/numbers.js";
import { blamingFile } from "../damage.js";
import { textIn } from "../sheets/sheet.js";

/** What a Qualtrics survey definition says of one exported column. */
export interface Definition {
  label: string;
  item?: string;
  /** By the code that a numeric export writes. */
  answers: Map<number | string, string>;
  /** Whether a cell holds several codes, joined by commas. */
  joined: boolean;
}

/** Qualtrics writes an empty object as [] or false, and one whose keys run from 0 as an array. */
function keyed<Item>(item: z.ZodType<Item>): z.ZodType<Record<string, Item>> {
  return z.preprocess((value) => (value ? { ...value } : {}), z.record(z.string(), item));
}

const text = z.coerce.string();
const choices = keyed(z.object({ Display: text.default("") })).default({});
const texts = keyed(text).default({});
const questionSchema = z.object({
  QuestionID: z.string(),
  DataExportTag: text.optional(),
  QuestionText: text.default(""),
  QuestionType: z.string(),
  Selector: text.default(""),
  SubSelector: text.default(""),
  Choices: choices,
  Answers: choices,
  ChoiceOrder: texts,
  AnswerOrder: texts,
  RecodeValues: texts,
  ChoiceDataExportTags: texts,
});
const surveySchema = z.object({
  SurveyElements: z.array(z.object({ Element: z.string(), Payload: z.unknown().optional() })),
});

type Question = z.infer<typeof questionSchema>;

/** Definitions by column name: a question's export tag, or else its id, with a suffix for an option or a row. */
export async function readQsf(json: string): Promise<Map<string, Definition>> {
  const survey = surveySchema.safeParse(await blamingFile("a Qualtrics .qsf", () => JSON.parse(json)));
  if (!survey.success)
    throw new UserError("the codebook is JSON but not a Qualtrics .qsf; export the survey from Tools > Import/Export");
  const questions = survey.data.SurveyElements.flatMap(
    ({ Element, Payload }) => (Element === "SQ" && questionSchema.safeParse(Payload).data) || [],
  );
  const byId = questions.flatMap((question) => definitionsOf(question, question.QuestionID));
  const byTag = questions.flatMap((question) => definitionsOf(question, question.DataExportTag ?? question.QuestionID));
  // Where two questions share a tag there is no telling whose column it is.
  const uses = new Map<string, number>();
  for (const [name] of byTag) uses.set(name, (uses.get(name) ?? 0) + 1);
  return new Map([...byId, ...byTag.filter(([name]) => uses.get(name) === 1)]);
}

function definitionsOf(question: Question, tag: string): [string, Definition][] {
  const label = plainText(question.QuestionText);
  if (question.QuestionType === "Matrix" && question.Selector === "Likert") {
    const answers = answersOf(question, question.Answers, question.AnswerOrder);
    const joined = question.SubSelector === "MultipleAnswer";
    return Object.entries(question.Choices).map(([id, { Display }]) => [
      question.ChoiceDataExportTags[id] || `${tag}_${id}`,
      { label, item: plainText(Display), answers, joined },
    ]);
  }
  if (question.QuestionType !== "MC") return [[tag, { label, answers: new Map(), joined: false }]];
  const answers = answersOf(question, question.Choices, question.ChoiceOrder);
  const joined = /^M(A|SB)/.test(question.Selector);
  const split = [...(joined ? answers : [])].map(([code, item]): [string, Definition] => [
    `${tag}_${code}`,
    { label, item, answers: new Map(), joined: false },
  ]);
  return [[tag, { label, answers, joined }], ...split];
}

function answersOf(
  { RecodeValues }: Question,
  options: Question["Choices"],
  order: Record<string, string>,
): Definition["answers"] {
  const ids = new Set([...Object.values(order), ...Object.keys(options)].filter((id) => Object.hasOwn(options, id)));
  const answers: Definition["answers"] = new Map();
  for (const id of ids) {
    const code = numberOrText(RecodeValues[id] ?? id);
    // Several options may be recoded to one value, which then stands for any of them.
    answers.set(code, [answers.get(code), plainText(options[id]!.Display)].filter(Boolean).join(" / "));
  }
  return answers;
}

function plainText(html: string): string {
  return textIn(DomUtils.innerText(parseDocument(html.replace(/<(br|\/p|\/div|\/li)\b/gi, " $&")).children));
}
