import { hash as digest, randomBytes } from "node:crypto";
import { UserError, unknownName } from "../survey/errors.js";
import { isUnlimitedAdmin } from "./access/visible-records.js";
import { type Database, now, type Sql } from "./sql/database.js";
import { prepared } from "./sql/prepared.js";
import type { TokenRow } from "./sql/tables.js";
import type { Caller } from "./view.js";

/** What a token allows. Tokens with one name share their audiences and chats, so a token can be replaced. */
export interface Grant extends Omit<Caller, "id"> {
  expiresAt?: Date;
}

export interface TokenSummary extends Omit<Caller, "id"> {
  /** Names the token in lists and commands. It is no secret. */
  id: string;
  createdAt: string;
  expiresAt?: string;
  status: "active" | "expired" | "revoked";
}

/** The id of the token that a server makes at its first start. */
export const FIRST_TOKEN = "first";

/** Ours, whose prefix lets logs and secret scanners recognise it, or an OAuth provider's JWT. */
export const TOKEN_PATTERN = /oix_[0-9a-f]{48}|(?<![\w-])eyJ[\w-]+\.[\w-]+\.[\w-]+/g;
const NAME = /^[^\p{C}]{1,100}$/u;

/** A token is 192 random bits, so a fast hash is as safe as a slow one. */
export function hashToken(secret: string): string {
  return digest("sha256", secret);
}

/** Only hashes are stored, and nothing is cached: a revoked token fails its next request on every replica. */
export class Tokens {
  private readonly rowsWithHash: (hash: string) => Promise<TokenRow[]>;

  constructor(private readonly database: Database) {
    this.rowsWithHash = prepared(database.db, database.db.selectFrom("tokens").selectAll().where("hash", "=", ""));
  }

  /** The token itself, which cannot be shown again. */
  async create(grant: Grant): Promise<string> {
    if (!NAME.test(grant.name.trim())) throw new UserError("a token's name is 1 to 100 printable characters");
    return this.database.save((db) => insert(db, randomBytes(4).toString("hex"), grant));
  }

  /** An administrator's token, unless there has ever been one. */
  async createFirst(): Promise<string | undefined> {
    const hadAdmin = (db: Sql): Promise<unknown> =>
      db.selectFrom("tokens").select("id").where("role", "=", "admin").executeTakeFirst();
    // Asked first without the lock, so that a later start does not wait for an import.
    if (await hadAdmin(this.database.db)) return undefined;
    return this.database.change(async (db) =>
      (await hadAdmin(db)) ? undefined : insert(db, FIRST_TOKEN, { name: "admin", role: "admin" }),
    );
  }

  /** Undefined unless the token is active. */
  verify(secret: string): Promise<TokenSummary | undefined> {
    return this.withHash(hashToken(secret));
  }

  /** The hash of the oldest active token that administers everything. */
  async ownerHash(): Promise<string | undefined> {
    const admins = this.database.db.selectFrom("tokens").selectAll().where("role", "=", "admin");
    const rows = await admins.orderBy("created_at").execute();
    return rows.find((row) => summaryOf(row).status === "active" && isUnlimitedAdmin(summaryOf(row)))?.hash;
  }

  /** Undefined unless the token is active. */
  async withHash(hash: string): Promise<TokenSummary | undefined> {
    const token = (await this.rowsWithHash(hash)).map(summaryOf)[0];
    return token?.status === "active" ? token : undefined;
  }

  /** Oldest first. */
  async list(): Promise<TokenSummary[]> {
    return (await this.database.db.selectFrom("tokens").selectAll().orderBy("created_at").execute()).map(summaryOf);
  }

  /** Revokes the token with an id, or else all with a name, and returns them. */
  async revoke(idOrName: string): Promise<TokenSummary[]> {
    const all = await this.list();
    const key = all.some(({ id }) => id === idOrName) ? "id" : "name";
    const named = all.filter((token) => token[key] === idOrName);
    if (!named.length)
      throw unknownName(
        "token",
        idOrName,
        all.map(({ name }) => name),
      );
    await this.database.save((db) =>
      db
        .updateTable("tokens")
        .set({ revoked_at: now() })
        .where(key, "=", idOrName)
        .where("revoked_at", "is", null)
        .execute(),
    );
    return named.map((token) => ({ ...token, status: "revoked" }));
  }
}

export function callerOf({ name, role, datasets, locations }: TokenSummary): Caller {
  return { name, id: `token:${name}`, role, datasets, locations };
}

async function insert(db: Sql, id: string, { name, role, datasets, locations, expiresAt }: Grant): Promise<string> {
  const secret = `oix_${randomBytes(24).toString("hex")}`;
  const limits = { datasets: datasets && JSON.stringify(datasets), locations: locations && JSON.stringify(locations) };
  const times = { created_at: now(), expires_at: expiresAt?.toISOString() };
  await db
    .insertInto("tokens")
    .values({ id, hash: hashToken(secret), name: name.trim(), role, ...limits, ...times })
    .execute();
  return secret;
}

function summaryOf(row: TokenRow): TokenSummary {
  const expired = row.expires_at !== null && Date.parse(row.expires_at) <= Date.now();
  return {
    id: row.id,
    name: row.name,
    role: row.role,
    datasets: row.datasets === null ? undefined : JSON.parse(row.datasets),
    locations: row.locations === null ? undefined : JSON.parse(row.locations),
    createdAt: row.created_at,
    expiresAt: row.expires_at ?? undefined,
    status: row.revoked_at ? "revoked" : expired ? "expired" : "active",
  };
}
