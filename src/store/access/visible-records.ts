import type { Survey } from "../../engine/engine.js";
import { UserError } from "../../survey/errors.js";
import type { Audience, Chat, Insight, Provenance, StoredResult } from "../../survey/records.js";
import type { FoundRecord, RecordTable } from "../record-table.js";
import { now } from "../sql/database.js";
import type { RecordRow } from "../sql/tables.js";
import type { AudienceRecords, Caller, Records, View } from "../view.js";
import { namesOnlyWhatIsIn } from "./cut-dataset.js";
import { mayUseDataset, mayUseLocation } from "./surveys.js";

/** The datasets that a caller may use. */
interface Reach {
  codes(): Promise<string[]>;
  find(code: string): Promise<Survey | undefined>;
}

interface Kind<Record> {
  name: RecordRow["kind"];
  /** Whether someone other than its owner may open it by id. */
  shared?: true;
  saved?(record: Record): boolean;
  inLocations(record: Record): Promise<boolean>;
}

/** The most audiences of each type that a list holds. */
const LISTED = { saved: 10_000, generated: 500 };

export function isUnlimitedAdmin(caller: Caller): boolean {
  return caller.role === "admin" && !caller.datasets && !caller.locations;
}

/** Those who administer everything keep their records together, whether they use a token or the command. */
export function ownerOf(caller: Caller): string {
  return isUnlimitedAdmin(caller) ? "" : `:${caller.id ?? caller.name}`;
}

export function visibleRecords(
  table: RecordTable,
  caller: Caller,
  reach: Reach,
): Omit<View, "caller" | "datasets" | "open"> {
  const inLocations = async ({ locations }: Provenance): Promise<boolean> =>
    locations.every((code) => mayUseLocation(caller, code));
  return {
    audiences: audiencesOf(table, caller, reach),
    // An insight's link is made to be passed on.
    insights: recordsOf<Insight>(table, caller, reach, { name: "insight", shared: true, inLocations }),
    results: recordsOf<StoredResult>(table, caller, reach, { name: "result", inLocations }),
    chats: recordsOf<Chat>(table, caller, reach, { name: "chat", inLocations }),
  };
}

function recordsOf<Record extends { id: string; dataset: string }>(
  table: RecordTable,
  caller: Caller,
  reach: Reach,
  kind: Kind<Record>,
): Records<Record> {
  const owner = ownerOf(caller);
  return {
    async put(records) {
      if (records.some(({ dataset }) => !mayUseDataset(caller, dataset))) {
        throw new UserError(`this token may not store a ${kind.name} for that dataset`, "forbidden");
      }
      const written_at = now();
      const rows = records.map((record) => {
        const saved = Number(kind.saved?.(record) ?? false);
        return {
          kind: kind.name,
          id: record.id,
          owner,
          dataset: record.dataset,
          saved,
          body: JSON.stringify(record),
          written_at,
        };
      });
      if (rows.length) await table.put(rows);
    },
    async get(id) {
      const row = (await table.get(kind.name, id, owner)) ?? (kind.shared && (await table.get(kind.name, id)));
      if (!row || !(await reach.codes()).includes(row.dataset)) return undefined;
      const record = recordIn<Record>(row);
      return !caller.locations || (await kind.inLocations(record)) ? record : undefined;
    },
  };
}

function audiencesOf(table: RecordTable, caller: Caller, reach: Reach): AudienceRecords {
  const owner = ownerOf(caller);
  const fits = (audience: Audience, survey?: Survey): boolean =>
    survey !== undefined && namesOnlyWhatIsIn(survey.dataset, audience.expression);
  return {
    ...recordsOf<Audience>(table, caller, reach, {
      name: "audience",
      saved: (audience) => audience.type === "saved",
      inLocations: async (audience) => fits(audience, await reach.find(audience.dataset)),
    }),
    async list({ datasets, type } = {}) {
      const codes = (await reach.codes()).filter((code) => datasets?.includes(code) ?? true);
      if (!codes.length) return [];
      const rows = [
        ...(type && type !== "saved" ? [] : await table.audiences(owner, codes, 1, LISTED.saved)),
        ...(type === "saved" ? [] : await table.audiences(owner, codes, 0, LISTED.generated)),
      ];
      const audiences = rows.map(recordIn<Audience>).filter((audience) => !type || audience.type === type);
      if (!caller.locations) return audiences;
      const surveys = await Promise.all(codes.map((code) => reach.find(code)));
      return audiences.filter((audience) => fits(audience, surveys[codes.indexOf(audience.dataset)]));
    },
    remove: (id) => table.remove({ kind: "audience", id, owner }),
  };
}

/** The row has the dataset's code of today, where it was renamed. */
function recordIn<Record>({ body, dataset }: FoundRecord): Record {
  const record = JSON.parse(body);
  if (record.dataset === dataset) return record;
  const renamed = (key: string, value: unknown): unknown =>
    key === "dataset" && value === record.dataset ? dataset : value;
  return JSON.parse(body, renamed);
}
