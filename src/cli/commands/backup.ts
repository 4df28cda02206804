import type { Command } from "commander";
import type { BackupSummary } from "../../store/backup.js";
import { counted } from "../../survey/text.js";
import { withStore } from "../environment.js";
import { recordChange } from "../record-change.js";

function copy(action: "backup" | "restore", folder: string): Promise<BackupSummary> {
  return withStore(async (store) => {
    const summary = await store[action](folder);
    await recordChange(store, action, { folder });
    return summary;
  });
}

export function addBackupCommands(program: Command): void {
  program
    .command("backup")
    .description("copy all datasets, records and tokens to a new folder; the server may keep running")
    .argument("<folder>", "a folder that does not exist yet")
    .action(async (folder: string) => {
      const { datasets } = await copy("backup", folder);
      console.log(
        `Backed up ${counted(datasets.length, "dataset")} to ${folder}. It is not encrypted: keep it private.`,
      );
    });
  program
    .command("restore")
    .description("fill an empty data folder or database from a backup")
    .argument("<folder>", "a folder that `overindex backup` made")
    .action(async (folder: string) => {
      const { datasets, createdAt } = await copy("restore", folder);
      console.log(`Restored ${counted(datasets.length, "dataset")} as of ${createdAt}.`);
      console.log("Tokens revoked and datasets erased since then are back: revoke and erase them again.");
    });
}
