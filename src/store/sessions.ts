import { randomBytes } from "node:crypto";
import { type Database, now } from "./sql/database.js";
import type { Tables } from "./sql/tables.js";
import { hashToken } from "./tokens.js";

/** What a browser signed in with: a token, or an OAuth provider's verified claims. It is read anew on every request. */
export type Proof = { tokenHash: string } | { claims: Record<string, unknown> };

type Kind = Tables["sessions"]["kind"];

/** Sessions, and the links that each open one. They are in the database, so every replica knows them. */
export class Sessions {
  constructor(private readonly database: Database) {}

  /** The secret that stands for the proof from now on. Only its hash is kept. */
  async create(kind: Kind, proof: Proof, seconds: number): Promise<string> {
    const secret = randomBytes(24).toString("base64url");
    const expiry = new Date(Date.now() + seconds * 1000).toISOString();
    const row = { hash: hashToken(secret), kind, proof: JSON.stringify(proof), expires_at: expiry };
    await this.database.write(async (db) => {
      await db.deleteFrom("sessions").where("expires_at", "<=", now()).execute();
      await db.insertInto("sessions").values(row).execute();
    });
    return secret;
  }

  async find(secret: string): Promise<Proof | undefined> {
    const sessions = this.database.db.selectFrom("sessions").selectAll().where("kind", "=", "session");
    return proofOf(await sessions.where("hash", "=", hashToken(secret)).executeTakeFirst());
  }

  /** Ends a session or uses up a link. Of several who try at once, one gets its proof. */
  async take(kind: Kind, secret: string): Promise<Proof | undefined> {
    const row = await this.database.save((db) =>
      db
        .deleteFrom("sessions")
        .where("kind", "=", kind)
        .where("hash", "=", hashToken(secret))
        .returningAll()
        .executeTakeFirst(),
    );
    return proofOf(row);
  }
}

function proofOf(row: Tables["sessions"] | undefined): Proof | undefined {
  return row && row.expires_at > now() ? JSON.parse(row.proof) : undefined;
}
