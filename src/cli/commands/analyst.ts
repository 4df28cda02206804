import type { Command } from "commander";
import type { z } from "zod";
import type { Tool } from "../../tools/tool.js";
import { comparisonLines, groupLines, segmentLines, trendLines } from "../analyst-lines.js";
import { repeated, wholeNumber } from "../options.js";
import { printLines } from "../print-lines.js";
import { jsonOrText, type ScopeFlags, scopeFrom, withScopeFlags } from "../tool-flags.js";

/** Those besides the scope's go to the tool under their own names. */
interface Flags extends ScopeFlags {
  json?: boolean;
  [flag: string]: unknown;
}

const AN_AUDIENCE = 'an id, or JSON such as {"expression": …} or {"location": …}';
/** The tools state their own limits. */
const anyCount = wholeNumber(0, Number.MAX_SAFE_INTEGER);

function commandOn(program: Command, name: string, description: string, waves?: string): Command {
  return withScopeFlags(program.command(name), waves)
    .description(description)
    .option("--json", "print the reply as JSON");
}

async function print<Output extends z.ZodType>(
  tool: Tool<z.ZodType, Output>,
  given: Record<string, unknown>,
  { json, dataset, wave, location, ...own }: Flags,
  asLines: (reply: z.output<Output>) => string[],
): Promise<void> {
  const { runTool } = await import("../run-tool.js");
  const reply = await runTool(tool, { ...own, ...given, ...scopeFrom({ dataset, wave, location }) });
  printLines(json ? [JSON.stringify(reply, null, 2)] : asLines(reply));
}

function addTrend(program: Command): void {
  commandOn(program, "trend", "follow a topic, a question or an audience's size through the waves", "all")
    .argument("[topic]", "in plain words (default: what moved most in the whole survey)")
    .option("--question <code>", "a question or a grid, in place of a topic")
    .option("--datapoint <code>", "one of its answers or nets; in a grid, an item")
    .option("--suffix <code>", "an answer or net of a grid's item")
    .option("--size-of <audience>", `follow an audience's size: ${AN_AUDIENCE}`, jsonOrText)
    .option("--audience <audience>", "count within an audience", jsonOrText)
    .option("--limit <n>", "how many trends", anyCount)
    .option("--offset <n>", "how many to skip", anyCount)
    .action(async (topic: string | undefined, { sizeOf, ...flags }: Flags) => {
      const { trend } = await import("../../tools/trend.js");
      await print(trend, { topic, size_of: sizeOf }, flags, trendLines);
    });
}

function addCompare(program: Command): void {
  commandOn(program, "compare", "find where audiences or places differ, and where they are alike")
    .argument("[audiences...]", `each ${AN_AUDIENCE}`)
    .option("--place <name>", "a location to compare", repeated)
    .option("--topic <words>", "default: the whole survey")
    .option("--margin <points>", "alike means within this many points (default: 10)", anyCount)
    .option("--limit <n>", "how many differences, and how many similarities", anyCount)
    .option("--offset <n>", "how many to skip", anyCount)
    .action(async (given: string[], { place = [], ...flags }: Flags & { place?: string[] }) => {
      const { compareAudiences } = await import("../../tools/compare-audiences.js");
      const audiences = [...given.map(jsonOrText), ...place.map((location) => ({ location }))];
      await print(compareAudiences, { audiences }, flags, comparisonLines);
    });
}

function addFindAudiences(program: Command): void {
  commandOn(program, "find-audiences", "find the groups to target for a behaviour")
    .argument("[behaviour]", 'those who have it, in plain words: "people who cycle every week"')
    .option("--audience <audience>", `in place of words, ${AN_AUDIENCE}`, jsonOrText)
    .option("--topic <words>", "define the groups on this topic (default: demographics and location)")
    .option("--whole-survey", "define the groups on any question")
    .option("--limit <n>", "how many groups at most", anyCount)
    .option("--seed <n>", "for splitting the sample", anyCount)
    .action(async (behaviour: string | undefined, { wholeSurvey, ...flags }: Flags) => {
      const { findAudiences } = await import("../../tools/find-audiences.js");
      await print(findAudiences, { behaviour, whole_survey: wholeSurvey }, flags, groupLines);
    });
}

function addSegment(program: Command): void {
  commandOn(program, "segment", "cluster respondents into segments")
    .argument("[topic]", "in plain words")
    .option("--question <code>", "a question or a grid to cluster on, in place of a topic", repeated)
    .option("--audience <audience>", `segment only these people: ${AN_AUDIENCE}`, jsonOrText)
    .option("-k <n>", "how many segments (default: the best of two to six)", anyCount)
    .option("--seed <n>", "for the random starts and halves", anyCount)
    .action(async (topic: string | undefined, { question, ...flags }: Flags) => {
      const { segment } = await import("../../tools/segment.js");
      await print(segment, { topic, questions: question }, flags, segmentLines);
    });
}

export function addAnalystCommands(program: Command): void {
  for (const add of [addTrend, addCompare, addFindAudiences, addSegment]) add(program);
}
