import { expect, it } from "vitest";
import type { Row } from "../support/survey-of.js";
import { withIds } from "./subject.js";
import { IN_FRANCE, people, QUESTIONS, WOMEN } from "./surveys.js";
import { serverWith } from "./walk.js";

/** Under the minimum by their count. */
const few = (are: Row): Row[] => people(6, 60, () => are);
/** Over it by their count, and under it by their weights. */
const lopsided = (are: Row, count: number): Row[] => people(count, 5, (n) => ({ ...are, weight: n === 1 ? 20 : 1 }));

const CASES = [
  {
    what: "audience",
    // One answer's share of everyone is a small cell on a large base, which is shown. So this audience takes two, and
    // each answer's own share is the same on both servers.
    subject: {
      ...WOMEN,
      people: "astronauts who own a parrot",
      expression: {
        and: [
          { question: "job", datapoints: ["Astronaut"] },
          { question: "pet", datapoints: ["Parrot"] },
        ],
      },
    },
    groups: [
      [
        { job: "Astronaut", pet: "Parrot" },
        { job: "Jockey", pet: "Ferret" },
      ],
      [
        { job: "Astronaut", pet: "Ferret" },
        { job: "Jockey", pet: "Parrot" },
      ],
    ],
    telling: ["POST /v1/spark-api/generic 1"],
    count: 20,
  },
  {
    what: "location",
    subject: { ...WOMEN, location: "Malta", people: "people in Malta", expression: { locations: ["Malta"] } },
    groups: [[{ location: "Malta" }], [{ location: "Iceland" }]],
    telling: [],
    // A slice's number of interviews is no secret.
    count: 6,
  },
];

// Two small groups trade places between the servers. Every figure on a permitted base stays the same, so a reply that
// differs has told something about one of them.
it.for(CASES)(
  "gives a reader no figure about a small $what, by any tool or route",
  async ({ subject, groups, count, telling }) => {
    const jobs = { ...QUESTIONS[2], answers: ["Teacher", "Farmer", "Astronaut", "Jockey"] };
    const pets = { code: "pet", label: "Pet owned", answers: ["Cat", "Parrot", "Ferret"] };
    const walks = [groups, groups.toReversed()].map(async ([first, second]) => {
      const small = [first.flatMap(few), second.flatMap((are) => lopsided(are, count))];
      const rows = [
        ...IN_FRANCE.rows.map((row) => ({ ...row, pet: "Cat" })),
        ...(first === groups[0] ? small : small.toReversed()).flat(),
      ];
      const { store, clientFor, callsAbout, replyTo } = await serverWith([
        { ...IN_FRANCE, questions: [...QUESTIONS.with(2, jobs), pets], rows },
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

    const differing = [...one.admin.keys()].filter((label) => one.admin.get(label) !== other.admin.get(label));
    expect(differing).toEqual(expect.arrayContaining(["/mcp crosstab 0", "POST /v2/query/stats 0", ...telling]));
  },
);
