import type { Command } from "commander";
import type { Store } from "../../store/store.js";
import { UserError } from "../../survey/errors.js";
import { aligned, counted, listed } from "../../survey/text.js";
import { withStore } from "../environment.js";
import { folderPath } from "../options.js";
import { printLines } from "../print-lines.js";
import { recordChange } from "../record-change.js";

interface Listing {
  name?: string;
  description?: string;
  folder?: string[];
}

const manage = (): Promise<typeof import("../../manage/datasets.js")> => import("../../manage/datasets.js");
const wording = (): Promise<typeof import("../../manage/datasets-text.js")> => import("../../manage/datasets-text.js");

/** The demo is listed here even where the server hides it, so that it can be found and removed. */
async function say(work: (store: Store) => Promise<string[]>): Promise<void> {
  printLines(await withStore(work, { demo: true }));
}

export function addDatasetsCommand(program: Command): void {
  const datasets = program.command("datasets").description("list, describe, rename, roll back and remove datasets");
  datasets
    .command("list", { isDefault: true })
    .description("show the datasets as a tree")
    .option("--json", "print them as JSON")
    .action(({ json }: { json?: boolean }) => say((store) => list(store, json)));
  datasets
    .command("describe <code>")
    .description("show a dataset's waves, locations, weight and settings")
    .option("--questions", "list its questions too")
    .option("--json", "print all that is known of it as JSON")
    .action((code: string, { questions = false, json }: { questions?: boolean; json?: boolean }) =>
      say(async (store) => {
        const dataset = await (await manage()).datasetNamed(store, code);
        return json ? [JSON.stringify(dataset)] : (await wording()).descriptionLines(dataset, questions);
      }),
    );
  datasets
    .command("rename <code> [new-code]")
    .description("change a dataset's code, name, description or folder")
    .option("--name <name>", "its new name")
    .option("--description <text>", "its new description")
    .option("--folder <path>", 'its new folder, such as Clients/Acme; "" for none', folderPath)
    .action((code: string, newCode: string | undefined, listing: Listing) =>
      say((store) => rename(store, code, newCode, listing)),
    );
  datasets
    .command("versions <code>")
    .description("list a dataset's versions, newest first")
    .action((code: string) => say((store) => versions(store, code)));
  datasets
    .command("rollback <code> [version]")
    .description("serve the version before, or the one named; also brings back a removed dataset")
    .action((code: string, version?: string) => say((store) => rollBack(store, code, version)));
  datasets
    .command("remove <code>")
    .description("stop serving a dataset, keeping its versions")
    .action((code: string) =>
      say(async (store) => {
        await store.datasets.remove(code);
        await recordChange(store, "datasets remove", { dataset: code });
        return [
          `Removed ${code}. Its data is kept: \`datasets rollback\` brings it back, and \`datasets erase\` deletes it.`,
        ];
      }),
    );
  datasets
    .command("erase <code>")
    .description("delete a dataset for good, with its versions, audiences and insights")
    .option("--yes", "confirm that it cannot be undone")
    .action((code: string, { yes }: { yes?: boolean }) => say((store) => erase(store, code, yes)));
}

async function list(store: Store, json = false): Promise<string[]> {
  const { OWNER } = await import("../../store/store.js");
  const datasets = await store.view(OWNER).datasets();
  if (json) return [JSON.stringify(datasets.map((await manage()).summaryOf))];
  const removed = await store.datasets.removed();
  return [
    ...(datasets.length ? (await wording()).treeLines(datasets) : ["No datasets yet; `overindex import` adds one."]),
    ...(removed.length ? [`Removed, but not erased: ${listed(removed)}`] : []),
  ];
}

async function rename(store: Store, code: string, newCode: string | undefined, listing: Listing): Promise<string[]> {
  const edits = Object.keys(listing);
  if (newCode === undefined && !edits.length) throw new UserError("give a new code, --name, --description or --folder");
  if (newCode !== undefined) await store.datasets.rename(code, newCode);
  if (edits.length) await (await manage()).editDataset(store, newCode ?? code, listing);
  await recordChange(store, "datasets rename", { dataset: code, code: newCode, ...listing });
  return [`Changed the ${listed(newCode === undefined ? edits : ["code", ...edits])} of ${newCode ?? code}.`];
}

async function versions(store: Store, code: string): Promise<string[]> {
  const rows = (await store.datasets.versions(code)).map(({ version, createdAt, respondents, slices, current }) => [
    version,
    `${createdAt.slice(0, 16).replace("T", " ")} UTC`,
    `${counted(respondents, "respondent")}, ${counted(slices, "slice")}`,
    current ? "current" : "",
  ]);
  return aligned(rows);
}

async function rollBack(store: Store, code: string, wanted?: string): Promise<string[]> {
  const version = await (await manage()).rollBack(store, code, wanted);
  await recordChange(store, "datasets rollback", { dataset: code, version });
  return [`${code} now serves version ${version}.`];
}

async function erase(store: Store, code: string, confirmed = false): Promise<string[]> {
  const held = `${code}, with ${counted((await store.datasets.versions(code)).length, "version")} and all its audiences and insights`;
  if (!confirmed) throw new UserError(`this deletes ${held}, and cannot be undone; add --yes to go ahead`);
  await store.datasets.erase(code);
  await recordChange(store, "datasets erase", { dataset: code });
  return [`Erased ${held}. Backups made earlier still hold it.`];
}
