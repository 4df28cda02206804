import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { folderOf, HAS_MODEL, realModels } from "../../test/support/models.js";
import { loadModels } from "./load-models.js";
import { downloadModel, EMBEDDING_MODEL, type PinnedModel } from "./model/model-files.js";
import { likeness, wordsOnlyNote } from "./models.js";

function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "overindex-models-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).flatMap((entry) => (entry.isFile() ? entry.name : []));

/** A hub that serves `served` for every file, and a model whose files are pinned to "genuine". */
async function mockHub(served: string, status = 200) {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url!);
    response.writeHead(status).end(served);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const pinned = { bytes: 7, sha256: createHash("sha256").update("genuine").digest("hex") };
  const model: PinnedModel = {
    ...EMBEDDING_MODEL,
    hub: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    tokenizer: { ...EMBEDDING_MODEL.tokenizer, ...pinned },
    weights: { ...EMBEDDING_MODEL.weights, ...pinned },
  };
  return { model, requests };
}

async function failureOf(options: Parameters<typeof loadModels>[0]): Promise<string[]> {
  const logged: string[] = [];
  const models = loadModels({ source: "", ...options, log: (message) => logged.push(message) });
  expect(await models.embedder()).toBeUndefined();
  expect(await wordsOnlyNote(models)).toMatch(/without its language model/);
  return logged.filter((message) => !message.startsWith("Downloading"));
}

describe("getting the model", () => {
  it("downloads the pinned revision once, with progress", async () => {
    const { model, requests } = await mockHub("genuine");
    const folder = scratch();
    const fractions: number[] = [];
    await downloadModel(model, folder, { progress: (_, fraction) => fractions.push(fraction) });
    await downloadModel(model, folder);
    expect(requests).toHaveLength(2);
    expect(requests[0]).toContain(EMBEDDING_MODEL.revision);
    expect(fractions).toEqual([0.5, 1]);
    expect(readFileSync(join(folder, model.weights.path), "utf8")).toBe("genuine");
  });

  it.each([
    ["altered", 200, /checksum/],
    ["genuine and more", 200, /larger than expected/],
    ["", 503, /503/],
  ])("keeps nothing of a download of %j, and says once why it goes by words", async (served, status, cause) => {
    const { model } = await mockHub(served, status);
    const cache = scratch();
    expect(await failureOf({ model, cache })).toEqual([expect.stringMatching(cause)]);
    expect(filesIn(cache)).toEqual([]);
  });

  it("goes by words where the files are no model", async () => {
    const { model } = await mockHub("genuine");
    expect(await failureOf({ model, cache: scratch() })).toEqual([expect.stringMatching(/words alone/)]);
  });

  it("asks no hub where a folder, or none, is named", async () => {
    const { model, requests } = await mockHub("genuine");
    expect(await failureOf({ model, source: "none" })).toEqual([expect.stringMatching(/is none/)]);
    expect(await failureOf({ model, source: scratch() })).toEqual([expect.stringMatching(/lacks tokenizer.json/)]);
    expect(requests).toEqual([]);
  });
});

describe.skipIf(!HAS_MODEL)("the models", () => {
  it.each([
    ["Is your father still living? Answer: No", "Their father has died", "includes"],
    ["Is your father still living? Answer: Yes", "Their father has died", "excludes"],
    ["Is your father still living? Answer: No", "Their sister has died", "unrelated"],
    [`${"A very long preamble. ".repeat(500)}Do you keep bees? Answer: Yes`, "They keep bees", "includes"],
  ] as const)("tells how answer %# bears on a statement", { timeout: 60_000 }, async (premise, statement, bearing) => {
    const entailer = (await realModels().entailer())!;
    expect((await entailer({ premise, statement }))[bearing]).toBeGreaterThan(0.5);
  });

  it("brings a condition nearer to the question that tells, by its tuning", { timeout: 60_000 }, async () => {
    const embedder = (await realModels().embedder())!;
    const [plain, telling, other] = await embedder.embed([
      "teetotal",
      "How often do you drink alcohol?",
      "How often do you drink tea?",
    ]);
    const lead = (condition) => likeness(condition, telling) - likeness(condition, other);
    expect(lead(await embedder.embedCondition("teetotal"))).toBeGreaterThan(lead(plain));
  });

  it("ends its threads on the signal", async () => {
    const closing = new AbortController();
    const embedder = (await loadModels({ signal: closing.signal }).embedder())!;
    const waiting = embedder.embed(["word ".repeat(60)]);
    closing.abort();
    await expect(waiting).rejects.toThrow(/stopped|abort/);
    await expect(embedder.embed(["another"])).rejects.toThrow(/abort/);
  });

  it("keeps the embedder where a named folder lacks the entailment model, and says so once", async () => {
    const source = scratch();
    for (const { path } of [EMBEDDING_MODEL.tokenizer, EMBEDDING_MODEL.weights])
      symlinkSync(join(folderOf(EMBEDDING_MODEL), path), join(source, path));
    const logged: string[] = [];
    const models = loadModels({ source, log: (message) => logged.push(message) });
    expect([await models.entailer(), await models.entailer()]).toEqual([undefined, undefined]);
    expect(await models.embedder()).toBeDefined();
    expect(logged).toEqual([expect.stringMatching(/without the entailment model.*lacks entailment.tokenizer.json/)]);
  });

  it("puts paraphrases closer than other texts, and gives a text the same vector in any company", async () => {
    const embedder = (await realModels().embedder())!;
    const [doctor, paraphrase, tennis] = await embedder.embed(["seeing a doctor", "going to the doctor", "tennis"]);
    expect(likeness(doctor!, paraphrase!)).toBeGreaterThan(likeness(doctor!, tennis!) + 0.3);
    const [, again] = await embedder.embedDataset("ds", ["a very long text ".repeat(500), "seeing a doctor"]);
    expect(again).toEqual(doctor);
  });
});
