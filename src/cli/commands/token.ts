import type { Command } from "commander";
import type { GrantFlags } from "../../manage/grant.js";
import type { Store } from "../../store/store.js";
import type { TokenSummary } from "../../store/tokens.js";
import { aligned } from "../../survey/text.js";
import { withStore } from "../environment.js";
import { moment, repeated } from "../options.js";
import { recordChange } from "../record-change.js";

export function addTokenCommand(program: Command): void {
  const token = program.command("token").description("create, list and revoke access tokens");
  token
    .command("create")
    .description("print a new token, which cannot be shown again")
    .argument("<name>", "who it is for; tokens with one name share their saved audiences and chats")
    .option("--dataset <code>", "only this dataset (default: all, also future ones)", repeated)
    .option("--location <name>", "only this location (default: all)", repeated)
    .option("--admin", "may also change datasets, and see figures on small bases")
    .option("--expires <when>", "a date, or a span such as 90d (default: never)", moment("ahead"))
    .action((name: string, flags: GrantFlags) => withStore((store) => create(store, name, flags)));
  token
    .command("list")
    .description("list tokens, without their secrets")
    .option("--json", "print JSON")
    .action(async ({ json }: { json?: boolean }) => {
      const tokens = await withStore((store) => store.tokens.list());
      console.log(json ? JSON.stringify(tokens, null, 2) : asText(tokens));
    });
  token
    .command("revoke")
    .description("refuse a token from its next request on")
    .argument("<id-or-name>", "one token's id, or a name for all its tokens")
    .action((idOrName: string) => withStore((store) => revoke(store, idOrName)));
}

async function create(store: Store, name: string, flags: GrantFlags): Promise<void> {
  const { grant, warnings } = await (await import("../../manage/grant.js")).grantFrom(store, name, flags);
  const secret = await store.tokens.create(grant);
  await recordChange(store, "token create", grant);
  for (const warning of warnings) console.error(`overindex: ${warning}`);
  console.log(secret);
}

async function revoke(store: Store, idOrName: string): Promise<void> {
  const revoked = await store.tokens.revoke(idOrName);
  await recordChange(
    store,
    "token revoke",
    revoked.map(({ id, name }) => ({ id, name })),
  );
  console.log(asText(revoked));
}

function asText(tokens: readonly TokenSummary[]): string {
  if (!tokens.length) return "No tokens yet. Make one with: overindex token create NAME";
  const limit = (codes?: string[]): string => (codes ? codes.join(",") || "none" : "all");
  const rows = tokens.map(({ id, name, role, datasets, locations, expiresAt, status }) => {
    return [id, name, role, limit(datasets), limit(locations), expiresAt ?? "never", status];
  });
  return aligned([["Id", "Name", "Role", "Datasets", "Locations", "Expires", "Status"], ...rows]).join("\n");
}
