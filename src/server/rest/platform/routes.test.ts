import { expect, test } from "vitest";
import { drinks, FRANCE } from "../../../../test/support/drinks.js";
import { ADMIN_TOKEN } from "../../../../test/support/http-client.js";
import { served } from "../../../../test/support/served.js";
import { commitSurvey } from "../../../../test/support/stores.js";

const tea = { question: "drink", datapoints: ["tea"] };
const greeks = { id: "gr", name: "Greeks", expression: { locations: ["Greece"] } };

async function platform() {
  const server = await served();
  await commitSurvey(server.store, drinks());
  const post = (path, body, token?) => server.send(body, { path: `/v2/${path}`, token });
  const json = async (path, body?, token?) => (await post(path, body, token)).json();
  const reader = (limits) => server.store.tokens.create({ name: "acme", role: "reader", ...limits });
  return { ...server, post, json, reader };
}

test("stats gives each metric of each answer", async () => {
  const { json } = await platform();
  const { data, meta } = await json("query/stats", {
    question: "drink",
    audiences: [greeks],
    locations: [],
    waves: null,
  });
  expect(data.map(({ datapoint }) => datapoint)).toEqual(["tea", "coffee", "ouzo"]);
  expect(data[0]).toMatchObject({ audience: "gr", waves: meta.waves, suffixes: [] });
  expect(data[0].metrics).toEqual({
    ...{ positive_size: 10, positive_sample: 10, audience_index: 53.3, audience_percentage: 16.7 },
    ...{ audience_sample: 60, audience_size: 60, datapoint_percentage: 20, datapoint_sample: 50, datapoint_size: 50 },
  });
});

test("a grid's suffixes are counted together where given, and one by one where not", async () => {
  const { json } = await platform();
  const samples = async (suffixes?) =>
    (await json("query/stats", { question: "travel", options: ["island"], suffixes })).data.map(
      ({ metrics }) => metrics.positive_sample,
    );
  expect([await samples(), await samples(["crete", "naxos"])]).toEqual([[10, 50], [60]]);
});

test("a crosstab is a cell to a line, and each is that intersection", async () => {
  const { post, json } = await platform();
  const rows = [
    { id: "t", expression: tea },
    { id: "n", expression: { ...tea, not: true } },
    { id: "all", expression: null },
  ];
  const reply = await post("query/crosstab", { rows, columns: [{ id: "e", expression: null }, greeks] });
  const lines = (await reply.text())
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines.map((line) => [line.row_index, line.column_index, line.intersect.sample])).toEqual([
    [1, 1, 50],
    [1, 2, 10],
    [2, 1, 110],
    [2, 2, 50],
    [3, 1, 160],
    [3, 2, 60],
  ]);
  const { data } = await json("query/intersection", { audiences: { row: rows[0], column: greeks } });
  expect(lines[1]).toEqual({ row: "t", row_index: 1, column: "gr", column_index: 2, ...data });
  expect(data).toEqual({
    audiences: {
      row: { audience: "t", size: 50, sample: 50, percentage: 31.3, intersect_percentage: 20 },
      column: { audience: "gr", size: 60, sample: 60, percentage: 37.5, intersect_percentage: 16.7 },
    },
    base: { size: 160, sample: 160 },
    intersect: { size: 10, sample: 10, percentage: 6.3, index: 53.3 },
  });
});

test("a reader gets no number on a small audience by any route", async () => {
  const { json, reader } = await platform();
  const token = await reader({});
  const expression = { question: "island", datapoints: ["crete"] };
  const stats = await json("query/stats", { ...tea, audiences: [{ expression }] }, token);
  expect(new Set(Object.values(stats.data[0].metrics))).toEqual(new Set([null]));
  const row = { expression: { and: [expression, tea] } };
  const { data } = await json("query/intersection", { audiences: { row, column: greeks } }, token);
  expect(JSON.stringify(data)).not.toMatch(/\d/);
  expect((await json("query/audience_wave_counts", expression, token)).data).toMatchObject([
    { total: null, percentage: null },
  ]);
  expect((await json("query/audience_wave_counts", expression)).data).toMatchObject([{ total: 10, percentage: 16.7 }]);
});

test("what a token may not see is 403, in the same words as what does not exist", async () => {
  const { post, reader, store } = await platform();
  await commitSurvey(store, drinks({ code: "secret" }));
  const token = await reader({ datasets: ["drinks"], locations: [FRANCE] });
  const refused = async (body, name) => {
    const reply = await post("query/stats", { ...tea, ...body }, token);
    return [reply.status, (await reply.text()).replace(name, "")];
  };
  expect(await refused({ dataset: "secret" }, "secret")).toEqual(await refused({ dataset: "absent" }, "absent"));
  expect(await refused({ locations: ["France", "Greece"] }, "Greece")).toEqual(
    await refused({ locations: ["France", "Peru"] }, "Peru"),
  );
  expect((await refused({ dataset: "secret" }, ""))[0]).toBe(403);
  expect((await post("query/stats", { ...tea, dataset: "absent" })).status).toBe(404);
});

test("a misnamed filter, or an audience with no definition, is refused and never means everyone", async () => {
  const { post } = await platform();
  expect((await post("query/stats", { ...tea, location_codes: ["France"] })).status).toBe(400);
  expect((await post("query/stats", { ...tea, audiences: [{ id: "women" }] })).status).toBe(404);
  expect((await post("query/stats", { ...tea, base_audience: tea })).status).toBe(400);
});

test("audiences are saved, listed, used by id, renamed and deleted", async () => {
  const { json, url } = await platform();
  const { data } = await json("saved/audiences", { name: "Tea", expression: tea });
  expect(data).toMatchObject({ name: "Tea", expression: tea, flags: [], datasets: ["drinks"] });
  expect((await json("query/stats", { ...tea, base_audience: { id: data.id } })).data[0].metrics.audience_sample).toBe(
    50,
  );
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
  const one = `${url}/v2/saved/audiences/${data.id}`;
  await fetch(one, { method: "PATCH", headers, body: JSON.stringify({ name: "Chai" }) });
  expect(await json(`saved/audiences/${data.id}`)).toEqual({ data: { ...data, name: "Chai" } });
  expect((await json("saved/audiences")).data).toHaveLength(1);
  await fetch(one, { method: "DELETE", headers });
  expect(await json("saved/audiences")).toEqual({ data: [] });
});
