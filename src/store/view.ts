import type { Survey } from "../engine/engine.js";
import type { Dataset } from "../survey/dataset.js";
import type { Audience, Chat, Insight, StoredResult } from "../survey/records.js";

export interface Caller {
  name: string;
  /** Whose audiences and chats these are, where names may clash. The name, by default. */
  id?: string;
  role: "reader" | "admin";
  /** Codes; absent where there is no limit. */
  datasets?: string[];
  locations?: string[];
}

/** Records of one kind, by id. One that the caller may not see is as if absent. */
export interface Records<Record> {
  /** Durable once it resolves. A record with a known id replaces it. */
  put(records: readonly Record[]): Promise<void>;
  get(id: string): Promise<Record | undefined>;
}

export interface AudienceRecords extends Records<Audience> {
  /** The caller's own: saved ones, then the latest generated ones, each newest first. */
  list(filter?: { datasets?: readonly string[]; type?: Audience["type"] }): Promise<Audience[]>;
  remove(id: string): Promise<void>;
}

/** All that an operation is handed: the data as one caller may see it. */
export interface View {
  caller: Caller;
  /** Current versions, without loading respondents. A version is the same object each time, so caches can key on it. */
  datasets(): Promise<Dataset[]>;
  /** The current version, or an earlier one. Throws `not_found`, naming the nearest codes that the caller may see. */
  open(code: string, version?: string): Promise<Survey>;
  audiences: AudienceRecords;
  insights: Records<Insight>;
  results: Records<StoredResult>;
  chats: Records<Chat>;
}
