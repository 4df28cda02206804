import { expect, test } from "vitest";
import { chatSurvey } from "./support/chat-survey.js";
import { ADMIN_TOKEN } from "./support/http-client.js";
import { productAt } from "./support/product.js";
import { emptyPlace, storeAt } from "./support/stores.js";

test("a chat begun with `ask` goes on over REST and, after a restart, over MCP", async () => {
  const place = await emptyPlace();
  const { dataset, packed } = chatSurvey();
  await (await storeAt(place)).commit(dataset, { basedOn: undefined, packed });
  const product = productAt(place);
  const send = async (url, body?) => {
    const headers = { authorization: `Bearer ${ADMIN_TOKEN}`, "content-type": "application/json" };
    return (await fetch(url, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) })).json();
  };
  const { chat_id } = JSON.parse(await product.run("ask", "What share of women buy tea?", "--json"));

  const first = await product.serve();
  const { insights } = await send(`${first.url}/v1/spark-api/generic`, { prompt: "compared with men", chat_id });
  const { insight, question_calculations } = await send(`${first.url}/v1/spark-api/generic/insights/${insights[0].id}`);
  expect(insight.metrics).toMatchObject({ percentage: 80, sample: 320 });
  const tea = question_calculations[0].calculations.filter(({ attribute }) => attribute.datapoint_name === "Tea");
  expect(tea.map(({ audience, percentage }) => [audience.title, percentage])).toEqual([
    ["Women", 80],
    ["Men", 30],
  ]);
  await first.stop();

  const second = await product.serve();
  const params = { name: "chat_gwi", arguments: { prompt: "in Spain?", chat_id } };
  const { result } = await send(`${second.url}/v1/spark-api/mcp`, {
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params,
  });
  expect(result.content[0].text).toMatch(/Content: 80% of women .*30% of men[\s\S]*\nLocations: Spain\n/);
}, 120_000);
