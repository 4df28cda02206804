import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import type { Column, LabelledTable, Value } from "../../src/formats/table.js";

/** Returns a function that writes a file to a folder of the test file's own, and gives its path. */
export function scratchFiles(): (content: string | Uint8Array, name?: string) => string {
  const folder = mkdtempSync(join(tmpdir(), "overindex-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (content, name = "survey.csv") => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}

export function formatFixture(name: string): string {
  return fileURLToPath(new URL(`../fixtures/formats/${name}`, import.meta.url));
}

export function cellsOf({ values, codes }: Column): Value[] {
  return Array.from(codes(), (code) => values[code]!);
}

/** A table's cells by column name, or by "name/item". */
export function cellsByName({ columns }: LabelledTable): Record<string, Value[]> {
  return Object.fromEntries(
    columns.map((column) => [column.item ? `${column.name}/${column.item}` : column.name, cellsOf(column)]),
  );
}
