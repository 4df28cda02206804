import { describe, expect, test } from "vitest";
import { simulated, upTo } from "../../test/support/simulated.js";
import { toolsOver } from "../../test/support/tool-context.js";
import { audienceById } from "../analysis/audiences/find.js";
import { expressionSchema } from "../survey/expression-schema.js";
import { crosstab } from "./crosstab.js";
import { saveAudience } from "./saved-audiences.js";
import { segment } from "./segment.js";

const POINTS = ["1", "2", "3", "4", "5"];
const SCALES = upTo(8).map((at) => ({
  code: `view${at}`,
  label: `Cooking view ${at}`,
  answers: [...POINTS, { code: "dk", dontKnow: true }],
  scale: true,
}));
const TOOLS = { code: "tools", label: "Cooking tools", answers: ["wok", "grill", "steamer", "press"] };
const questions = [...SCALES, TOOLS].map(({ code }) => code);

/** Each kind of cook is high on its own views. `spread` is that of a trait which runs through all of them. */
function cooks(seed, shares, { size = 900, spread = 0 } = {}) {
  return simulated(seed, size, [...SCALES, TOOLS, { code: "kind" }], (chance) => {
    const kind = chance.pick(shares);
    const keen = spread * chance.normal();
    const view = (at) => {
      if (chance.uniform() < 0.1) return chance.uniform() < 0.5 ? "dk" : null;
      const centre = shares.length < 2 ? 2 : at % shares.length === kind ? 3.3 : 0.7;
      return POINTS[Math.min(4, Math.max(0, Math.round(centre + keen + 0.7 * chance.normal())))];
    };
    const tools = TOOLS.answers.filter((_, at) => chance.uniform() < (at === kind ? 0.8 : 0.15));
    return { ...Object.fromEntries(SCALES.map(({ code }, at) => [code, view(at)])), tools, kind: `k${kind}` };
  });
}

describe("segment", { timeout: 60_000 }, () => {
  test.each([[[6, 4]], [[5, 3, 2]], [[4, 3, 2, 1]]])("recovers segments planted in the ratio %j", async (shares) => {
    const { call } = await toolsOver(cooks(shares.length, shares));
    const { segments, evidence } = await call(segment, { questions });
    expect(evidence).toMatchObject({ k: shares.length, stable: true, distinct: true });
    const { tables } = await call(crosstab, { rows: ["kind"], columns: segments.map(({ id }) => id) });
    for (const [kind, share] of shares.entries()) {
      expect(tables[0].rows.find(({ label }) => label === `k${kind}`).percentage[kind + 1]).toBeGreaterThan(90);
      expect(Math.abs(segments[kind].percentage - 10 * share)).toBeLessThan(5);
    }
  });

  test("names a segment for what most of its members share", async () => {
    const nets = [POINTS.slice(0, 2), POINTS.slice(3)].map((answers) => ({
      code: `net${answers[0]}`,
      label: `${answers}`,
      answers,
    }));
    const scales = SCALES.slice(0, 4).map((scale) => ({ ...scale, nets }));
    const survey = simulated(1, 600, scales, (chance, position) => {
      const point = (at) => (at > 1 ? 2 : 2 * (position % 3)) + (chance.uniform() < 0.05 ? 1 : 0);
      return Object.fromEntries(scales.map(({ code }, at) => [code, POINTS[Math.min(4, point(at))]]));
    });
    const { segments } = await (await toolsOver(survey)).call(segment, { questions: questions.slice(0, 4), k: 3 });
    const names = segments.map(
      ({ name }) => name.match(/^Segment \d: (\w+) on “Cooking view [01]” and “Cooking view [01]”$/)?.[1],
    );
    expect(names.sort()).toEqual(["high", "low", "middling"]);
  });

  test("takes the questions that were asked between a topic's own, on the same scale", async () => {
    const labels = ["Cooking soup", "Roasts", "Pies", "Cooking rice", "Cooking fish", "Chess", "Opera", "Golf"];
    const scales = SCALES.map((scale, at) => ({ ...scale, label: labels[at] }));
    const survey = simulated(1, 200, scales, (chance) =>
      Object.fromEntries(scales.map(({ code }) => [code, POINTS[chance.pick([1, 1, 1, 1, 1])]])),
    );
    const reply = await (await toolsOver(survey)).call(segment, { topic: "cooking" });
    expect(reply.questions.sort()).toEqual(questions.slice(0, 5));
  });

  test("finds none in unrelated answers, however many or few people gave them", async () => {
    const surveys = upTo(20).map((seed) => cooks(seed, [1], { size: seed % 2 ? 200 : 600 }));
    const { call } = await toolsOver(...surveys);
    for (const [at, { dataset }] of surveys.entries()) {
      const some = at % 4 < 2 ? questions : questions.slice(0, 3);
      expect(await call(segment, { questions: some, dataset_codes: [dataset.code] })).toMatchObject({
        segments: [],
        message: expect.stringContaining("There are no stable segments"),
      });
    }
  });

  test("does not pass off the cuts of one continuous trait as natural groups", async () => {
    const { call } = await toolsOver(cooks(1, [1], { spread: 0.9 }));
    expect(await call(segment, { topic: "cooking" })).toMatchObject({
      evidence: { distinct: false },
      message: expect.stringContaining("shade into one another"),
    });
  });

  test("refuses more segments than there are", async () => {
    const { call } = await toolsOver(cooks(1, [1, 1]));
    expect(await call(segment, { questions, k: 5 })).toMatchObject({ segments: [], evidence: { k: 5, stable: false } });
  });

  test("repeats from its seed, and its segments are plain data that replies leave out", async () => {
    const { call, contextFor } = await toolsOver(cooks(1, [5, 3, 2]));
    const first = await call(segment, { questions, seed: 9 });
    expect(await call(segment, { questions, seed: 9, k: 3 })).toEqual(first);
    const saved = await call(saveAudience, { id: first.segments[0].id, name: "Wok cooks" });
    expect(saved.expression).toBeUndefined();
    const { expression } = await audienceById(contextFor().view, saved.id);
    expect(expressionSchema.parse(expression)).toEqual(expression);
    expect(expressionSchema.safeParse({ ...expression, segment: 4 }).error.message).toContain("this one among them");
  });

  test("says what it lacks", async () => {
    const { call } = await toolsOver(cooks(1, [1, 1], { size: 80 }));
    expect(await call(segment, { questions })).toMatchObject({ error: "base_too_small" });
    expect(await call(segment, { questions: ["view0", "view1"] })).toMatchObject({ error: "topic_not_covered" });
    await expect(call(segment, { questions: ["veiw0"] })).rejects.toThrow('nearest: "view0"');
  });

  test("stops when it is cancelled", async () => {
    const { contextFor } = await toolsOver(cooks(1, [1, 1], { size: 3000 }));
    const running = segment.run(segment.input.parse({ questions }), {
      ...contextFor(),
      signal: AbortSignal.timeout(20),
    });
    await expect(running).rejects.toThrow(/abort/i);
  });
});
