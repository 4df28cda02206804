import { columnOf, tableOf } from "../formats/build-table.js";
import type { Heading } from "../formats/columns/column-builder.js";
import type { Column, LabelledTable, MultiResponseSet } from "../formats/table.js";
import { type Chance, chanceFrom } from "../stats/chance.js";
import { chooser, counter, rater, ticker } from "./answer.js";
import { drawPeople, MARKETS, type Person, WAVES } from "./people.js";
import type { QuestionPlan } from "./question-plan.js";
import { BACKGROUND } from "./questionnaire/background.js";
import { BUYING } from "./questionnaire/buying.js";
import { MEDIA } from "./questionnaire/media.js";
import { OUTLOOK } from "./questionnaire/outlook.js";

const SEED = 2025;

interface Drawn {
  heading: Heading;
  cells: (number | null)[];
}

/** The label of what a respondent answered to an earlier single-choice question. */
type Recall = (question: string, row: number) => string | undefined;

function numbered(labels: readonly string[]): [number, string][] {
  return labels.map((label, position) => [position + 1, label]);
}

function drawColumns(plan: QuestionPlan, people: readonly Person[], recall: Recall, chance: Chance): Drawn[] {
  const { name, wording: label, askedOf } = plan;
  const asked = people.map((_, row) => !askedOf || askedOf[1].includes(recall(askedOf[0], row) ?? ""));
  const column = (heading: Partial<Heading>, answer: (person: Person, row: number) => number): Drawn => ({
    heading: { name, label, ...heading },
    cells: people.map((person, row) => (asked[row] ? answer(person, row) : null)),
  });
  const part = (position: number, item: string): Partial<Heading> => ({ name: `${name}_${position + 1}`, item });
  const scale = (points: readonly string[]): Partial<Heading> => ({
    valueLabels: numbered(points),
    declared: "ordinal",
  });
  switch (plan.type) {
    case "single":
      return [
        column(
          { valueLabels: numbered(plan.options.map(([text]) => text)), declared: "nominal" },
          chooser(plan.options, chance),
        ),
      ];
    case "scale":
      return [column(scale(plan.points), rater([label, ...plan.lean], plan.points.length, chance))];
    case "grid":
      return plan.items.map((item, position) =>
        column({ ...part(position, item[0]), ...scale(plan.points) }, rater(item, plan.points.length, chance)),
      );
    case "number":
      return [column({ declared: "quantity" }, counter(plan, chance))];
    case "recode": {
      const groups = Object.values(plan.groups);
      const groupOf = (_: Person, row: number): number =>
        1 + groups.findIndex((group) => group.includes(recall(plan.of, row)!));
      return [column({ valueLabels: numbered(Object.keys(plan.groups)), declared: "nominal" }, groupOf)];
    }
    case "multi": {
      const ticks = plan.options.map((option, position) => column(part(position, option[0]), ticker(option, chance)));
      const tickedNone = (_: Person, row: number): number => Number(!ticks.some(({ cells }) => cells[row]));
      return [...ticks, column(part(ticks.length, plan.none), tickedNone)];
    }
  }
}

/** The demo survey as a file would hold it, the same on every call. */
export function demoTable(): LabelledTable {
  const chance = chanceFrom(SEED);
  const people = drawPeople(chance);
  const of = (heading: Heading, cell: (person: Person) => number | string): Column =>
    columnOf(heading, people.map(cell));
  const columns = [
    of({ name: "wave" }, ({ wave }) => WAVES[wave]!),
    of({ name: "country" }, ({ market }) => MARKETS[market]!.name),
    of({ name: "weight" }, ({ weight }) => Math.round(weight)),
    of({ name: "age", label: "Age" }, ({ age }) => age),
    of({ name: "gender", label: "Gender" }, ({ female }) => (female ? "Female" : "Male")),
  ];
  const multiResponseSets: MultiResponseSet[] = [];
  const answered = new Map<string, (string | undefined)[]>();
  const recall: Recall = (question, row) => answered.get(question)?.[row];
  for (const plan of [...BACKGROUND, ...MEDIA, ...BUYING, ...OUTLOOK]) {
    const drawn = drawColumns(plan, people, recall, chance);
    if (plan.type === "single")
      answered.set(
        plan.name,
        drawn[0]!.cells.map((code) => plan.options[(code ?? 0) - 1]?.[0]),
      );
    if (plan.type === "multi") {
      const positions = drawn.map((_, position) => columns.length + position);
      multiResponseSets.push({ name: plan.name, label: plan.wording, columns: positions, ticked: 1 });
    }
    columns.push(...drawn.map(({ heading, cells }) => columnOf(heading, cells)));
  }
  return tableOf(columns, { multiResponseSets, weight: "weight" });
}
