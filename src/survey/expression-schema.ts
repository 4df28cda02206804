import { z } from "zod";
import { UserError } from "./errors.js";
import type { Expression } from "./expression.js";

export const MAX_EXPRESSION_DEPTH = 32;
const MAX_EXPRESSION_NODES = 2000;

const EXPRESSION_FORMS =
  "{and: [...]}, {or: [...]}, {question, datapoints: [...], suffixes?, min_count?}, " +
  "{question, range: {gt?, gte?, lt?, lte?}}, {locations: [...]} or {waves: [...]}, each with an optional not: true";

const code = z.union([z.string().min(1), z.number()]).transform(String);
const codes = z.array(code).min(1);
const bound = z.number().optional();
const parts = z.array(z.unknown()).min(1);

export const MAX_SEGMENTS = 8;
/** Scoring a question costs as much as testing this many conditions. */
const NODES_PER_SCORED_QUESTION = 10;
/** So that no sum of points overflows 32 bits. */
const MOST = { points: 1_000_000, scoredAnswers: 2000 };

const points = z.array(z.int().min(-MOST.points).max(MOST.points)).min(2).max(MAX_SEGMENTS);
const scoredQuestion = z
  .strictObject({ question: code, answers: codes, points: z.array(points), start: points.optional() })
  .refine(
    ({ answers, points }) => new Set(answers).size === answers.length && points.length === answers.length,
    "needs each answer once, with its points",
  );

const inSegment = z
  .strictObject({ segment: z.int().min(1), scores: z.array(scoredQuestion).min(1), min_answered: z.int().min(1) })
  .refine(({ segment, scores }) => {
    const lists = scores.flatMap(({ points, start }) => (start ? [...points, start] : points));
    return (
      lists.length <= MOST.scoredAnswers &&
      lists.every(({ length }) => length === lists[0]!.length && segment <= length)
    );
  }, `needs points for the same segments throughout, this one among them, for ${MOST.scoredAnswers} answers at most`);

// Clients send `suffixes: null` and `min_count: null` for "none", and `options` for `datapoints`.
const FORMS = {
  and: z.strictObject({ and: parts }),
  or: z.strictObject({ or: parts }),
  locations: z.strictObject({ locations: codes }),
  waves: z.strictObject({ waves: codes }),
  segment: inSegment,
  range: z.strictObject({
    question: code,
    range: z
      .strictObject({ gt: bound, gte: bound, lt: bound, lte: bound })
      .refine((range) => Object.keys(range).length > 0, "needs one of gt, gte, lt and lte"),
  }),
  datapoints: z.strictObject({
    question: code,
    datapoints: codes,
    suffixes: z.array(code).optional(),
    min_count: z.int().min(1).optional(),
  }),
};

/** One node without its `not`, its nulls or its older names; its parts are still unread. */
function readForm(node: Record<string, unknown>, path: string): z.output<(typeof FORMS)[keyof typeof FORMS]> {
  const given = Object.entries(node).filter(([key, value]) => key !== "not" && value != null);
  const fields = Object.fromEntries(given.map(([key, value]) => [key === "options" ? "datapoints" : key, value]));
  if (Object.keys(fields).length < given.length) throw new UserError(`${path} has both options and datapoints`);
  const form = Object.entries(FORMS).find(([key]) => key in fields)?.[1];
  if (!form) throw new UserError(`${path} must be ${EXPRESSION_FORMS}`);
  const { data, error } = form.safeParse(fields);
  if (data) return data;
  const issue = error.issues[0]!;
  throw new UserError(`${[path, ...issue.path].join(".")}: ${issue.message}`);
}

/** Walks the tree itself, so that one past the limits is refused before the rest is read, and errors name the node. */
function readExpression(root: unknown): Expression {
  let nodes = 0;
  const read = (node: unknown, path: string, depth: number): Expression => {
    if (depth > MAX_EXPRESSION_DEPTH)
      throw new UserError(`an expression may nest ${MAX_EXPRESSION_DEPTH} deep at most`);
    const { scores } = (node ?? {}) as { scores?: unknown };
    nodes += Array.isArray(scores) ? scores.length * NODES_PER_SCORED_QUESTION : 1;
    if (nodes > MAX_EXPRESSION_NODES)
      throw new UserError(`an expression may have ${MAX_EXPRESSION_NODES} parts at most`);
    if (typeof node !== "object" || node === null) throw new UserError(`${path} must be ${EXPRESSION_FORMS}`);
    const { not = false } = node as { not?: unknown };
    if (not !== null && typeof not !== "boolean") throw new UserError(`${path}.not must be true or false`);
    const negation = not ? { not } : {};
    const form = readForm(node as Record<string, unknown>, path);
    const readAll = (key: string, all: unknown[]): Expression[] =>
      all.map((part, position) => read(part, `${path}.${key}.${position}`, depth + 1));
    if ("and" in form) return { and: readAll("and", form.and), ...negation };
    if ("or" in form) return { or: readAll("or", form.or), ...negation };
    return { ...form, ...negation };
  };
  return read(root, "expression", 1);
}

/** Its JSON Schema is a described object with no `$ref`, since some clients drop those. */
export const expressionSchema = z
  .record(z.string(), z.unknown())
  .describe(`One of ${EXPRESSION_FORMS}. For a grid, datapoints are its items and suffixes its answers.`)
  .transform((given, context): Expression => {
    try {
      return readExpression(given);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      context.addIssue({ code: "custom", message: error.message });
      return z.NEVER;
    }
  });
