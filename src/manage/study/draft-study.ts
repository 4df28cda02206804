import { basename, extname, resolve } from "node:path";
import { stringify } from "yaml";
import type { ReadOptions } from "../../formats/read-table.js";
import type { LabelledTable } from "../../formats/table.js";
import type { DraftQuestion } from "../../ingest/draft.js";
import { draftTable } from "../../ingest/draft-table.js";
import { grouped } from "../../ingest/line-up/shape.js";
import { weightCandidates } from "../../ingest/weights/candidates.js";
import { packageFile } from "../../survey/package-files.js";
import { isScale } from "../../survey/question.js";
import { counted, datasetCodeFor } from "../../survey/text.js";

const ANSWERS_SHOWN = 8;
const SCHEMA = packageFile("docs/study.schema.json");

/** On one line, whatever it holds. */
const scalar = (text: string): string =>
  /\p{Cc}/u.test(text) ? JSON.stringify(text) : stringify(text, { lineWidth: 0 }).trimEnd();
const comment = (text: string): string => `# ${text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ")}`;

/**
 * A study file that imports one file as the command would. What was inferred stands in comments, so that
 * it goes on being inferred, and lined up with later files, until the user overrules it.
 */
export function draftStudy(table: LabelledTable, path: string, { codebook, encoding }: ReadOptions = {}): string[] {
  const name = basename(path, extname(path));
  const reserved = new Set(
    table.columns.flatMap((column, position) => (column.name === table.weight ? [position] : [])),
  );
  const draft = draftTable(table, { reserved, overrides: new Map(), known: [] });
  const byColumn = grouped(draft.questions, (question) => [question.columns[0]!]);
  return [
    `# yaml-language-server: $schema=${SCHEMA.href}`,
    `dataset: ${scalar(datasetCodeFor(name))}`,
    `name: ${scalar(name)}`,
    ...weightLines(table),
    "",
    "files: # A path may also start from the folder of this study file.",
    `  - file: ${scalar(resolve(path))}`,
    ...(codebook === undefined ? [] : [`    codebook: ${scalar(resolve(codebook))}`]),
    ...(encoding === undefined ? [] : [`    encoding: ${scalar(encoding)}`]),
    "    # wave: 2025 # or wave_column. Generations need its year.",
    "    # location: France # or location_column",
    "",
    ...[...grouped(draft.leftOut, ({ reason }) => [reason])].map(([reason, entries]) =>
      comment(`Left out (${reason}): ${entries.map(({ column }) => column).join(", ")}`),
    ),
    "",
    "# To overrule what was inferred, take the # off a line and change it.",
    "questions:",
    ...draft.questions.flatMap((question) => {
      const column = question.columns[0]!;
      return questionLines(
        question,
        byColumn.get(column)!.length > 1 || question.columns.length > 1 ? question.code : column,
      );
    }),
  ];
}

function weightLines(table: LabelledTable): string[] {
  if (table.weight !== undefined) return [`weight: ${scalar(table.weight)}`];
  const candidates = weightCandidates(table);
  if (!candidates.length) return ["unweighted: true"];
  const choices = [...candidates.map((name) => `weight: ${scalar(name)}`), "unweighted: true"];
  return ["The file declares no weight. Take the # off one of these:", ...choices].map(comment);
}

function questionLines(question: DraftQuestion, key: string): string[] {
  const { label, type, role, answers } = question;
  const labels = answers.slice(0, ANSWERS_SHOWN).map((answer) => answer.label);
  const more = answers.length > labels.length ? [counted(answers.length - labels.length, "other")] : [];
  const kind = [`type: ${isScale(question) && type === "single" ? "scale" : type}`, ...(role ? [`role: ${role}`] : [])];
  // A type is said of a column, so it cannot go under the code of one of the questions that share a heading.
  const inferred = [`label: ${scalar(label)}`, ...(question.columns.includes(key) ? kind : [])];
  return [
    `  ${scalar(key)}: ${comment([...labels, ...more].join(" | "))}`,
    ...inferred.map((line) => `    ${comment(line)}`),
  ];
}
