import { UserError } from "../../survey/errors.js";
import { columnOf } from "../build-table.js";
import { numberOrText } from "../columns/numbers.js";
import { tickHeading, tickSet } from "../columns/ticks.js";
import { textIn } from "../sheets/sheet.js";
import type { Column, LabelledTable, MultiResponseSet } from "../table.js";
import type { Definition } from "./qsf.js";

/** Labels a Qualtrics export from its survey's definition, and gives each joined option a column of its own. */
export function withQualtricsLabels(table: LabelledTable, definitions: ReadonlyMap<string, Definition>): LabelledTable {
  if (!table.columns.some(({ name }) => definitions.has(name)))
    throw new UserError("the codebook defines none of the data's columns; give the .qsf of the same survey");
  const holdsCodes = !table.columns.some((column) => holdsChoiceText(column, definitions.get(column.name)));
  const columns: Column[] = [];
  const positions: number[] = [];
  const added: MultiResponseSet[] = [];
  for (const column of table.columns) {
    positions.push(columns.length);
    const definition = definitions.get(column.name);
    if (!definition) {
      columns.push(column);
      continue;
    }
    const { label, item, answers, joined } = definition;
    if (holdsCodes && joined) {
      const question = { name: column.name, label: item ? `${label} - ${item}` : label };
      const options = optionColumns(column, question, answers);
      added.push(tickSet(question, columns.length, options.length));
      columns.push(...options);
    } else {
      const valueLabels = holdsCodes && answers.size ? answers : column.valueLabels;
      columns.push({ ...column, label: label || column.label, ...(item && { item }), valueLabels });
    }
  }
  const declared = table.multiResponseSets.map((set) => ({
    ...set,
    columns: set.columns.map((position) => positions[position]!),
  }));
  return { ...table, columns, multiResponseSets: [...declared, ...added] };
}

/** An export has either codes or the choices' text throughout. Text such as "3" must not be taken for code 3. */
function holdsChoiceText({ name, values }: Column, definition: Definition | undefined): boolean {
  const words = new Set(
    name === "Finished"
      ? ["true", "false"]
      : [...(definition?.answers.values() ?? [])].map((label) => label.toLowerCase()),
  );
  return values.some((value) => typeof value === "string" && words.has(textIn(value).toLowerCase()));
}

function optionColumns(
  column: Column,
  question: { name: string; label: string },
  answers: Definition["answers"],
): Column[] {
  const ticks = column.values.map((value) =>
    value === null || column.isMissing(value)
      ? undefined
      : String(value)
          .split(",")
          .map((code) => numberOrText(code.trim())),
  );
  const codes = column.codes();
  // A code that the definition lacks is an option since deleted, which people still chose.
  return [...new Set([...answers.keys(), ...ticks.flatMap((ticked) => ticked ?? [])])].map((code) => {
    const cells = ticks.map((ticked) => (ticked ? Number(ticked.includes(code)) : null));
    return columnOf(
      tickHeading(question, answers.get(code) ?? String(code)),
      Array.from(codes, (position) => cells[position] ?? null),
    );
  });
}
