import { existsSync, readdirSync, utimesSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ADMIN_TOKEN } from "../../../../test/support/http-client.js";
import { type ServedOptions, served } from "../../../../test/support/served.js";
import { makeUploadFolder, sweepUploads } from "./upload-folder.js";

const CSV = ["Gender,Cups", ...Array.from({ length: 60 }, (_, n) => `${n % 2 ? "Male" : "Female"},${n % 3}`)].join(
  "\n",
);
const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
const patiently = { timeout: 30_000 };

async function uploader(options?: ServedOptions) {
  const { url, store } = await served(options);
  const uploads = join(store.options.home, "uploads");
  const send = (files: Record<string, [string, string]>, choices: object = {}, signal?: AbortSignal) => {
    const body = new FormData();
    body.set("choices", JSON.stringify({ dataset: "tea", ...choices }));
    for (const [field, [name, content]] of Object.entries(files)) body.set(field, new Blob([content]), name);
    return fetch(`${url}/api/app/imports`, { method: "POST", headers, body, signal });
  };
  const outcome = async (...given: Parameters<typeof send>) =>
    JSON.parse((await (await send(...given)).text()).trim().split("\n").at(-1)!);
  return { url, store, send, outcome, left: () => (existsSync(uploads) ? readdirSync(uploads) : []) };
}

it("saves nothing in a dry run, and keeps corrections for later imports", async () => {
  const { store, outcome, left } = await uploader();
  const file: [string, string] = ["../thé 2024.csv", CSV];
  const codebook: [string, string] = ["codebook.csv", "name,label\nGender,Your gender\nCups,Cups a day"];
  const { report } = await outcome({ file, codebook }, { dryRun: true });
  expect(report.questions.map(({ label }) => label)).toEqual(["Your gender", "Cups a day"]);
  expect(await store.current("tea")).toBeUndefined();
  await outcome({ file }, { wave: "2024", questions: { Cups: { hidden: true } } });
  await outcome({ file }, { wave: "2025" });
  expect(await store.current("tea")).toMatchObject({ slices: [{}, {}], questions: [{ label: "Gender" }] });
  expect(left()).toEqual([]);
});

it("reads a Triple-S pair", async () => {
  const { outcome } = await uploader();
  const sss = `<?xml version="1.0"?><sss version="2.0"><survey><record ident="A"><variable ident="1" type="single">
    <name>Q1</name><label>Drink</label><position start="1"/>
    <values><value code="1">Tea</value><value code="2">Coffee</value></values></variable></record></survey></sss>`;
  const { report } = await outcome({ file: ["tea.sss", sss], companion: ["tea.asc", "1\n2\n".repeat(30)] });
  expect(report.questions).toMatchObject([{ label: "Drink", answers: ["Tea", "Coffee"] }]);
});

it("refuses what it cannot take, and leaves nothing behind", async () => {
  const { outcome, left } = await uploader({ limits: { uploadBytes: 2 ** 20 } });
  const file: [string, string] = ["tea.csv", CSV];
  expect(await outcome({ file: ["big.csv", "a".repeat(2 ** 20)] })).toMatchObject({
    code: 413,
    message: expect.stringContaining("1 MB at most"),
  });
  expect((await outcome({ file: ["study.yaml", "files: []"] })).message).toContain("a study file");
  expect((await outcome({ file }, { codebook: "other.csv" })).message).toContain("codebook");
  expect((await outcome({ file, codebook: file })).message).toContain("rename one");
  expect((await outcome({ file: ["..", CSV] })).message).toContain("name cannot be used");
  expect((await outcome({})).message).toContain("file is required");
  expect((await outcome({ file: ["empty.csv", ""] })).error).toMatch(/^empty\.csv/);
  expect(left()).toEqual([]);
});

it("stops when the browser hangs up, in the upload or in the import", async () => {
  const { url, store, send, left } = await uploader();
  const partial = request(`${url}/api/app/imports`, {
    method: "POST",
    headers: { ...headers, "content-type": "multipart/form-data; boundary=b", "content-length": 100_000 },
  });
  partial
    .on("error", () => {})
    .write(`--b\r\nContent-Disposition: form-data; name="file"; filename="a.csv"\r\n\r\n${CSV}`);
  await expect.poll(left, patiently).toHaveLength(1);
  partial.destroy();
  await expect.poll(left, patiently).toEqual([]);

  const browser = new AbortController();
  await send({ file: ["tea.csv", CSV] }, {}, browser.signal);
  browser.abort();
  await expect.poll(left, patiently).toEqual([]);
  expect(await store.current("tea")).toBeUndefined();
});

it("sweeps what a killed server left, but not an upload under way", async () => {
  const { store } = await served();
  const folders = [await makeUploadFolder(store), await makeUploadFolder(store)];
  utimesSync(folders[0]!, 0, 0);
  await sweepUploads(store);
  expect(folders.map(existsSync)).toEqual([false, true]);
});
