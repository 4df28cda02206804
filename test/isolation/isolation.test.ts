import { expect, it } from "vitest";
import { MCP_PATHS } from "../../src/server/app.js";
import { ADMIN_TOKEN } from "../support/http-client.js";
import { ADMINISTRATORS_ONLY, GUARDS, ROUTE_PROBES, WITHOUT_DATA } from "./route-probes.js";
import { type Subject, withIds } from "./subject.js";
import { ALSO_IN_JAPAN, IN_FRANCE, OF_JAPAN, OF_RIVAL, RIVAL, WOMEN } from "./surveys.js";
import { TOOL_PROBES } from "./tool-probes.js";
import { routeCall, serverWith } from "./walk.js";

/** Only so that its routes exist: nothing here makes the server ask the provider. */
const OAUTH = {
  issuer: "https://id.example",
  resource: "https://surveys.example",
  scopes: [],
  claims: { prefix: "" },
  client: { id: "web" },
};
const FAILED = /^[45]|"isError":true|^\d+ {"jsonrpc":"2.0","id":1,"error"/;

it("has a probe for every tool and route, and each probe is a request that works", async () => {
  const { tools, routes, callsAbout, replyTo, clientFor } = await serverWith([IN_FRANCE], OAUTH);
  expect(new Set(tools.map(([, name]) => name))).toEqual(new Set(Object.keys(TOOL_PROBES)));
  const ofTools = (route: string) =>
    MCP_PATHS.includes(route.split(" ")[1]) || route.replace("POST /api/tools/", "") in TOOL_PROBES;
  const covered = [...Object.keys(ROUTE_PROBES), ...ADMINISTRATORS_ONLY, ...WITHOUT_DATA, ...GUARDS];
  expect(routes.filter((route) => !ofTools(route)).sort()).toEqual(covered.sort());

  const client = clientFor(ADMIN_TOKEN);
  const freshCalls = async () => callsAbout(await withIds({ ...WOMEN, dataset: "drinks" }, client));
  for (const [place, planned] of (await freshCalls()).entries()) {
    if (WITHOUT_DATA.some((route) => planned.label.startsWith(`${route} `))) continue;
    // An earlier probe may have deleted the saved audience.
    const call = /delete|saved/.test(planned.label) ? (await freshCalls())[place] : planned;
    expect.soft(await replyTo(ADMIN_TOKEN, call), call.label).not.toMatch(FAILED);
    expect.soft(await replyTo("unknown", call), call.label).toMatch(/^401/);
  }
});

/** One letter short, in every name and code. */
function misspelt({ audienceId, savedId, insightId, chatId, ...named }: Subject): Subject {
  const slip = (key: string, value: unknown) =>
    typeof value === "string" && key !== "wave" ? value.slice(0, 3) + value.slice(4) : value;
  return JSON.parse(JSON.stringify(named, slip));
}

/** Their subject whole, and then a part at a time, since the first thing refused would hide a leak in the next. */
function intrusions(theirs: Subject): Partial<Subject>[] {
  const parts = [theirs, misspelt(theirs)].flatMap((subject) =>
    Object.entries(subject).map((part) => Object.fromEntries([part])),
  );
  const { location, wave } = theirs;
  return [{}, theirs, ...parts, { expression: { locations: [location] } }, { expression: { waves: [wave] } }];
}

const CASES = [
  { what: "another client's dataset", surveys: [IN_FRANCE, RIVAL], theirs: OF_RIVAL, limit: { datasets: ["drinks"] } },
  // Under their own name, which is what a token narrowed later has.
  {
    what: "another location",
    surveys: [ALSO_IN_JAPAN, RIVAL],
    theirs: OF_JAPAN,
    limit: { name: "them", locations: ["s2_33"] },
  },
  {
    what: "another caller's records",
    surveys: [IN_FRANCE],
    theirs: {
      ...WOMEN,
      people: "Nightjar farmers",
      location: "France",
      wave: "Q2 2025",
      expression: { question: "job", datapoints: ["Farmer"] },
    },
    limit: { role: "admin", datasets: ["drinks"] },
  },
];

// Equal replies rule out more than a search for words could: baselines, rankings, suggestions, and "it exists".
it.for(CASES)(
  "answers as if $what had never existed",
  { timeout: 600_000 },
  async ({ surveys, theirs: about, limit }) => {
    const [holding, without] = [await serverWith(surveys), await serverWith([IN_FRANCE])];
    const them = await holding.store.tokens.create({ name: "them", role: "reader" });
    const theirs = await withIds(about, holding.clientFor(them));
    // An insight's link is made to be passed on to those who may see its data.
    if (surveys.length === 1) theirs.insightId = undefined;

    // These replies fill every cache, and show that there is something to find.
    const known = await withIds({ ...WOMEN, dataset: "drinks" }, holding.clientFor(ADMIN_TOKEN));
    for (const call of [known, theirs].flatMap(holding.callsAbout)) await holding.replyTo(ADMIN_TOKEN, call);
    const saved = routeCall("GET /v2/saved/audiences/:id", { parameter: theirs.savedId });
    const before = await holding.replyTo(them, saved);
    expect(before).toContain(about.people);

    const walks = [holding, without].map(async ({ store, clientFor, callsAbout, replyTo }) => {
      const token = await store.tokens.create({ name: "intruder", role: "reader", ...limit });
      const own = await withIds(WOMEN, clientFor(token));
      const calls = intrusions(theirs).flatMap((part) =>
        callsAbout({ ...own, ...part }).map((call) => ({ ...call, about: JSON.stringify(part) })),
      );
      const distinct = new Map(calls.map((call) => [JSON.stringify([call.method, call.path, call.body]), call]));
      const replies = new Map<string, string>();
      for (const call of distinct.values()) replies.set(`${call.label} ${call.about}`, await replyTo(token, call));
      for (const route of ADMINISTRATORS_ONLY) expect(await replyTo(token, routeCall(route)), route).toMatch(/^403/);
      return replies;
    });
    const [replies, expected] = await Promise.all(walks);
    for (const [label, reply] of replies) {
      expect.soft(reply, label).toBe(expected.get(label));
      expect.soft(reply, label).not.toContain("internal error");
    }
    expect(await holding.replyTo(them, saved)).toBe(before);
  },
);
