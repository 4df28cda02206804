import { expect, it } from "vitest";
import type { Row } from "../support/survey-of.js";
import { withIds } from "./subject.js";
import { IN_FRANCE, people, QUESTIONS, WOMEN } from "./surveys.js";
import { serverWith } from "./walk.js";

/** Under the minimum by their count. */
const few = (are: Row): Row[] => people(6, 60, () => are);
/** Over it by their count, and under it by their weights. */
const lopsided = (are: Row, count: number): Row[] => people(count, 5, (n) => ({ ...are, weight: n ? 1 : 12 }));

const CASES = [
  {
    what: "audience",
    subject: { ...WOMEN, people: "astronauts", expression: { question: "job", datapoints: ["Astronaut"] } },
    groups: [{ job: "Astronaut" }, { job: "Jockey" }],
    count: 20,
  },
  {
    what: "location",
    subject: { ...WOMEN, location: "Malta", people: "people in Malta", expression: { locations: ["Malta"] } },
    groups: [{ location: "Malta" }, { location: "Iceland" }],
    // A slice's number of interviews is no secret.
    count: 6,
  },
];

// Two small groups trade places between the servers. Every figure on a permitted base stays the same, so a reply that
// differs has told something about one of them.
it.for(CASES)(
  "gives a reader no figure about a small $what, by any tool or route",
  async ({ subject, groups, count }) => {
    const jobs = { ...QUESTIONS[2], answers: ["Teacher", "Farmer", "Astronaut", "Jockey"] };
    const walks = [groups, groups.toReversed()].map(async ([first, second]) => {
      const small = [few(first), lopsided(second, count)];
      const rows = [...IN_FRANCE.rows, ...(first === groups[0] ? small : small.toReversed()).flat()];
      const { store, clientFor, callsAbout, replyTo } = await serverWith([
        { ...IN_FRANCE, questions: QUESTIONS.with(2, jobs), rows },
      ]);
      const replies = { reader: new Map<string, string>(), admin: new Map<string, string>() };
      for (const role of ["admin", "reader"]) {
        const token = await store.tokens.create({ name: role, role });
        const calls = callsAbout(await withIds(subject, clientFor(token)));
        for (const call of calls) replies[role].set(call.label, await replyTo(token, call));
      }
      return replies;
    });
    const [one, other] = await Promise.all(walks);
    for (const [label, reply] of one.reader) expect.soft(reply, label).toBe(other.reader.get(label));

    const telling = [...one.admin.keys()].filter((label) => one.admin.get(label) !== other.admin.get(label));
    expect(telling).toEqual(expect.arrayContaining(["/mcp crosstab 0", "POST /v2/query/stats 0"]));
  },
);
