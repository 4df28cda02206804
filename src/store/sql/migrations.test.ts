import { sql } from "kysely";
import { describe, expect, it, onTestFinished } from "vitest";
import { drinks } from "../../../test/support/drinks.js";
import { BACKENDS, commitSurvey, emptyPlace, storeAt } from "../../../test/support/stores.js";
import { openParts } from "../parts.js";
import { openStore } from "../store.js";
import { MIGRATIONS, migrate } from "./migrations.js";

const ADD_NOTE = ["alter table datasets add column note text", "update datasets set note = 'kept'"];

describe.each(BACKENDS)("migrations on %s", (backend) => {
  async function inUse() {
    const place = await emptyPlace(backend);
    await commitSurvey(await storeAt(place), drinks());
    const connect = async () => {
      const { database } = await openParts(place);
      onTestFinished(() => database.db.destroy());
      return database;
    };
    return { place, databases: [await connect(), await connect()] };
  }

  it("run once on existing data, though two processes start together", async () => {
    const { databases } = await inUse();
    await Promise.all(databases.map((database) => migrate(database, [...MIGRATIONS, ADD_NOTE])));
    const { rows } = await sql`select code, note from datasets`.execute(databases[0].db);
    expect(rows).toEqual([{ code: "drinks", note: "kept" }]);
  });

  it("change nothing where one fails", async () => {
    const { place, databases } = await inUse();
    await expect(migrate(databases[0], [...MIGRATIONS, ADD_NOTE, ["not sql"]])).rejects.toThrow();
    await expect(sql`select note from datasets`.execute(databases[0].db)).rejects.toThrow(/note/);
    expect(await (await storeAt(place)).datasets.codes()).toEqual(["drinks"]);
  });

  it("keep an older release away from a newer schema", async () => {
    const { place, databases } = await inUse();
    await migrate(databases[0], [...MIGRATIONS, ADD_NOTE]);
    await expect(openStore(place)).rejects.toThrow(/written by a newer overindex/);
  });
});
