/** The schema as queries see it. Times are ISO 8601 text and lists are JSON, which both databases treat alike. */
export interface Tables {
  schema_version: { version: number };
  /** The version that each dataset serves. A removed dataset has no row here, but keeps its versions. */
  datasets: { code: string; version: string };
  versions: VersionRow;
  version_files: { dataset: string; version: string; hash: string };
  /** The files themselves, where replicas share the database. */
  file_parts: { hash: string; part: number; bytes: Uint8Array };
  records: RecordRow;
  tokens: TokenRow;
  /** Browsers that are signed in, and links that sign one in. A backup leaves them out. */
  sessions: { hash: string; kind: "session" | "link"; proof: string; expires_at: string };
  audit: AuditRow;
}

export interface VersionRow {
  dataset: string;
  version: string;
  /** The hash of the file that describes it. */
  manifest: string;
  parent: string | null;
  respondents: number;
  slices: number;
  created_at: string;
}

export interface RecordRow {
  kind: "audience" | "insight" | "result" | "chat";
  id: string;
  owner: string;
  dataset: string;
  /** 1 for what a user saved, which never expires. */
  saved: number;
  body: string;
  written_at: string;
}

export interface TokenRow {
  id: string;
  hash: string;
  name: string;
  role: "reader" | "admin";
  datasets: string | null;
  locations: string | null;
  created_at: string;
  expires_at: string | null;
  revoked_at: string | null;
}

export interface AuditRow {
  at: string;
  caller: string;
  action: string;
  detail: string;
  outcome: string;
}
