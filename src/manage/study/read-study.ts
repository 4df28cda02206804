import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";
import { UserError, unknownName } from "../../survey/errors.js";
import { type At, locatedBy, type Path } from "./locate.js";
import { type Study, studyJsonSchema, studySchema } from "./schema.js";

const LARGEST_BYTES = 5_000_000;
const FAULTS_SHOWN = 10;

export async function readStudy(path: string): Promise<{ study: Study; at: At }> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw new UserError(`there is no study file at ${path}`, "not_found");
  if (found.size > LARGEST_BYTES)
    throw new UserError(`a study file may hold ${LARGEST_BYTES / 1e6} MB at most`, "limit");
  return parseStudy(await readFile(path, "utf8"), basename(path));
}

/** Every failure, now or later through `at`, starts with the file's name and the line. */
export function parseStudy(text: string, name: string): { study: Study; at: At } {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const place = (offset: number): string => `${name}:${lineCounter.linePos(offset).line}`;
  const placeOf = (path: Path): string => place(offsetOf(document, path));
  const [syntax] = document.errors;
  if (syntax) throw new UserError(`${place(syntax.pos[0])}: ${syntax.message}`);
  const { data, error } = studySchema.safeParse(contentsOf(document, name), { reportInput: true });
  if (data) return { study: data, at: locatedBy(placeOf) };
  const faults = error.issues.flatMap(faultsOf).map(({ path, message }) => `${placeOf(path)}: ${message}`);
  throw new UserError(faults.slice(0, FAULTS_SHOWN).join("\n"));
}

function contentsOf(document: Document, name: string): unknown {
  try {
    return document.toJS();
  } catch (error) {
    // An alias that names no anchor, or that multiplies without end.
    throw new UserError(`${name}: ${(error as Error).message}`);
  }
}

/** Where the deepest part of a path that the document has begins. */
function offsetOf(document: Document, path: Path): number {
  let [node, offset]: [unknown, number] = [document.contents, 0];
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
    const start = pair ? pair.key : isSeq(node) ? node.items[Number(step)] : undefined;
    if (!isNode(start)) break;
    [node, offset] = [pair ? pair.value : start, start.range?.[0] ?? offset];
  }
  return offset;
}

function faultsOf(issue: z.core.$ZodIssue): { path: Path; message: string }[] {
  const { path } = issue;
  const key = String(path.findLast((step) => typeof step === "string") ?? "the study");
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((own) => ({ path: [...path, own], message: unknownName("key", own, keysAt(path)).message }));
  }
  if (issue.input === undefined && issue.code !== "custom") return [{ path, message: `"${key}" is missing` }];
  if (issue.code === "invalid_value") {
    return [{ path, message: unknownName(key, String(issue.input), issue.values.map(String)).message }];
  }
  return [
    { path, message: `${key}: ${issue.message.replace(/^Invalid input(: |$)/, "") || "not a value that it takes"}` },
  ];
}

type Schema = z.core.JSONSchema.BaseSchema;

function keysAt(path: Path): string[] {
  const plain = (schema: Schema): Schema => schema.anyOf?.[0] ?? schema;
  const part = path.reduce<Schema>(
    (schema, step) =>
      plain((schema.properties?.[String(step)] ?? schema.items ?? schema.additionalProperties) as Schema),
    studyJsonSchema(),
  );
  return Object.keys(part.properties ?? {});
}
