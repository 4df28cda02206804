import { isNet } from "../analysis/figures/choice.js";
import type { InsightCell, InsightTable } from "../analysis/insights/insight-table.js";
import { whereAndWhen } from "../analysis/wording/caveats.js";
import type { ChatReply } from "./contract.js";

const LABELS = /\b((?:chat|insight)\W*id|content|topics|datasets|locations|time\s+periods|index|sample)[\s*_]*:/gi;

/** Text from a user or a file, made unable to start a line, a heading or one of the labels that clients look for. */
function inert(text: string): string {
  return text
    .replace(/[\s\p{Cc}\p{Cf}]+/gu, " ")
    .replace(LABELS, "$1 –")
    .replace(/#{2,}/g, "#")
    .replace(/[<[]/g, (mark, at: number, whole: string) =>
      /^(?:<[a-z/!]|\[[^\]]*\]\()/i.test(whole.slice(at)) ? `${mark === "<" ? "‹" : "("}` : mark,
    )
    .trim();
}

function listLine(label: string, items: readonly string[]): string[] {
  return items.length ? [`${label}: ${items.map((item) => inert(item).replaceAll(",", ";")).join(", ")}`] : [];
}

/** A reply in the layout that v1 clients parse. */
export function replyAsMarkdown({ message, chat_id, insights, sources }: ChatReply): string {
  const { topics, datasets, locations, waves } = sources;
  const blocks = [
    ["## Main Response", inert(message).replace(/^#/, "\\#")],
    [`Chat ID: ${chat_id}`],
    ...insights.map(({ id, text }) => [`Insight ID: ${id}`, `Content: ${inert(text)}`]),
    [
      "## Sources",
      ...listLine("Topics", topics),
      ...listLine(
        "Datasets",
        datasets.map(({ name, code }) => `${name} (${code})`),
      ),
      ...listLine(
        "Locations",
        locations.map(({ name }) => name),
      ),
      ...listLine(
        "Time periods",
        waves.map(({ name }) => name),
      ),
    ],
  ];
  return blocks.map((lines) => lines.join("\n")).join("\n\n");
}

function withoutPercentages(text: string): string {
  return inert(text).replace(/\s?%/g, " per cent");
}

function cellLine({ choice, audience, wave, figure, significant }: InsightCell): string {
  const name = [isNet(choice) ? `Net: ${choice.label}` : choice.label, audience?.name, wave?.name]
    .filter(Boolean)
    .join(" | ");
  // Where nobody at all gave the answer there is no index, but a line without one would shift a client's pairs.
  const index = Math.round(figure.index ?? 0);
  const remark =
    figure.index === undefined ? " (nobody gave it, so it has no index)" : significant ? " (a clear difference)" : "";
  return `- ${withoutPercentages(name)}: ${figure.percentage.toFixed(1)}%, Index: ${index}, Sample: ${figure.sample}${remark}`;
}

/** Clients pair up shares, indexes and samples by position, so the rows hold the only percentages. */
export function insightAsProse({ dataset, question, slices, cells, notes, insight }: InsightTable): string {
  const heading = `${question.label} (${dataset.name}, ${whereAndWhen(dataset, slices)})`;
  const defined = insight.audiences.map(({ name, description }) => `${name}: ${description}`);
  const key =
    "An index of 100 is the average of everyone in the same waves and locations. A sample counts the respondents who gave the answer.";
  return [
    withoutPercentages(heading),
    cells.map(cellLine).join("\n"),
    withoutPercentages([key, ...defined, ...notes].join(" ")),
  ].join("\n\n");
}
