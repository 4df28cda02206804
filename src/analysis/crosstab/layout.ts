import type { View } from "../../store/view.js";
import type { Dataset } from "../../survey/dataset.js";
import { type Expression, gaveAny } from "../../survey/expression.js";
import type { Question } from "../../survey/question.js";
import type { Audience } from "../../survey/records.js";
import { answerCodes } from "../../survey/resolve-expression.js";
import { type GivenAudience, settingsWith, soleSetting } from "../audiences/given.js";
import type { Choice } from "../figures/choice.js";
import type { Setting, SettingRequest } from "../setting.js";
import { targetsOf } from "../table/columns.js";

export const ALL_QUESTIONS = "*";

/** A row or a column as a caller names it: an audience, a question, or every location or wave. */
export interface Item extends GivenAudience {
  question?: string;
  /** Only these of the question's answers and nets. */
  datapoints?: string[];
  by?: "location" | "wave";
}

export interface LayoutRequest extends Omit<SettingRequest, "enforced_audiences"> {
  rows: readonly Item[];
  columns?: readonly Item[];
  base_audience?: GivenAudience;
}

export interface QuestionPart {
  question: Question;
  /** Where only some are wanted. */
  choices?: Choice[];
}

export interface Column {
  label: string;
  expression: Expression;
}

/** Columns that are tested against each other. */
export interface ColumnGroup {
  label: string;
  columns: Column[];
  /** Its columns were not named one by one, so those with nobody in them may go. */
  generated: boolean;
}

export interface Layout {
  /** Its audiences are all that the rows, the columns and the base name. */
  setting: Setting;
  stub: (QuestionPart | Audience)[];
  groups: ColumnGroup[];
  base?: Audience;
}

function isAudience({ question, by }: Item): boolean {
  return question === undefined && by === undefined;
}

function partsOf({ survey: { dataset }, scope }: Setting, { question: name, datapoints }: Item): QuestionPart[] {
  if (name === ALL_QUESTIONS) return dataset.questions.flatMap((question) => (question.fieldwork ? [] : { question }));
  return targetsOf(dataset, name!, scope).map(({ question, option }) => {
    const codes = datapoints ?? (option?.marks && [option.code]);
    answerCodes(question, codes ?? []);
    const choices = [...question.answers, ...question.nets];
    return { question, choices: codes?.map((code) => choices.find((choice) => choice.code === code)!) };
  });
}

function placesOrWaves(dataset: Dataset, by: "location" | "wave"): Column[] {
  return by === "wave"
    ? dataset.waves.map(({ code, name }) => ({ label: name, expression: { waves: [code] } }))
    : dataset.locations.map(({ code, name }) => ({ label: name, expression: { locations: [code] } }));
}

function questionGroup({ question, choices }: QuestionPart, name?: string): ColumnGroup {
  const shown = choices ?? question.answers.filter((answer) => !answer.dontKnow);
  const columns = shown.map(({ code, label }) => ({ label, expression: gaveAny(question, [code]) }));
  return { label: name ?? question.label, columns, generated: !choices };
}

function layoutIn(setting: Setting, { rows, columns = [], base_audience }: LayoutRequest): Layout {
  const audiences = setting.audiences.toReversed();
  const stub = rows.flatMap<Layout["stub"][number]>((item) =>
    isAudience(item) ? audiences.pop()! : partsOf(setting, item),
  );
  const named: ColumnGroup = { label: "Audiences", columns: [], generated: false };
  const groups = columns.flatMap((item) => {
    if (item.question) return partsOf(setting, item).map((part) => questionGroup(part, item.name));
    if (item.by) {
      const label = item.name ?? (item.by === "wave" ? "Wave" : "Location");
      return { label, columns: placesOrWaves(setting.survey.dataset, item.by), generated: true };
    }
    const { name, expression } = audiences.pop()!;
    return named.columns.push({ label: name, expression }) === 1 ? named : [];
  });
  return { setting, stub, groups, base: base_audience && audiences.pop() };
}

/** Finds the dataset that a request is about, and what its rows and columns stand for there. */
export async function layoutOf(view: View, request: LayoutRequest): Promise<Layout> {
  const { rows, columns = [], base_audience: base } = request;
  const given = [...rows.filter(isAudience), ...columns.filter(isAudience), ...(base ? [base] : [])];
  const settings = await settingsWith(view, request, given, (setting) => layoutIn(setting, request));
  return layoutIn(soleSetting(settings), request);
}
