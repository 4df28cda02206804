import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { onTestFinished } from "vitest";
import type { StoreOptions } from "../../src/store/parts.js";
import { openStore, type Store } from "../../src/store/store.js";
import type { Dataset } from "../../src/survey/dataset.js";
import { type SurveySpec, surveyOf } from "./survey-of.js";

/** Set by `.ci/postgres run`. Without it, tests use SQLite alone. */
export const POSTGRES_URL = process.env.OVERINDEX_TEST_DATABASE_URL;

export type Backend = "SQLite" | "PostgreSQL";
export const BACKENDS: Backend[] = POSTGRES_URL ? ["SQLite", "PostgreSQL"] : ["SQLite"];

/** Removed when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "overindex-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Where an empty store can be opened, until the test ends. */
export async function emptyPlace(backend: Backend = "SQLite"): Promise<StoreOptions> {
  const home = join(scratchFolder(), "home");
  if (backend === "SQLite") return { home };
  const schema = `test_${randomUUID().replaceAll("-", "")}`;
  await onPostgres(`create schema ${schema}`);
  onTestFinished(() => onPostgres(`drop schema ${schema} cascade`));
  const url = new URL(POSTGRES_URL!);
  url.searchParams.set("options", `-c search_path=${schema}`);
  return { home, databaseUrl: url.href };
}

/** The same store as another process has it: with PostgreSQL, on another machine. */
export function elsewhere(place: StoreOptions): StoreOptions {
  return place.databaseUrl ? { ...place, home: scratchFolder() } : place;
}

export async function onPostgres(statement: string, url = POSTGRES_URL): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Closed when the test ends. */
export async function storeAt(place: StoreOptions): Promise<Store> {
  const store = await openStore(place);
  onTestFinished(() => store.close());
  return store;
}

/** Makes a small survey the current version of its dataset. */
export async function commitSurvey(store: Store, spec: SurveySpec): Promise<Dataset> {
  const { dataset, packed } = surveyOf(spec);
  return store.commit(dataset, { basedOn: (await store.current(dataset.code))?.version, packed });
}
