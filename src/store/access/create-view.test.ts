import { describe, expect, it } from "vitest";
import { anAudience, anInsight, answerCounts, drinks, FRANCE, GREECE } from "../../../test/support/drinks.js";
import { BACKENDS, commitSurvey, emptyPlace, storeAt } from "../../../test/support/stores.js";
import { OWNER } from "../store.js";

const reader = (name, limits = {}) => ({ name, role: "reader" as const, ...limits });

describe.each(BACKENDS)("a view on %s", (backend) => {
  async function stocked() {
    const store = await storeAt(await emptyPlace(backend));
    await commitSurvey(store, drinks());
    await commitSurvey(store, drinks({ code: "drinks-2", parent: "drinks" }));
    return store;
  }

  it("treats a forbidden dataset exactly as an absent one", async () => {
    const store = await stocked();
    const view = store.view(reader("a", { datasets: ["drinks-2"] }));
    expect(await view.datasets()).toMatchObject([{ code: "drinks-2", parent: undefined }]);
    const { version } = (await store.current("drinks"))!;
    await expect(view.open("drinks", version)).rejects.toThrow(/^unknown dataset "drinks"; nearest: "drinks-2"$/);
    await expect(view.open("drink")).rejects.toThrow(/^unknown dataset "drink"; nearest: "drinks-2"$/);
    expect(await store.view(reader("b", { datasets: [] })).datasets()).toEqual([]);
    expect(await store.view(reader("c", { locations: ["s2_1"] })).datasets()).toEqual([]);
  });

  it("cuts a dataset to the caller's locations, baselines included", async () => {
    const store = await stocked();
    const whole = await store.view(OWNER).open("drinks");
    expect(await answerCounts(whole)).toEqual({ tea: 50, coffee: 60, ouzo: 50 });
    const survey = await store.view(reader("a", { locations: [FRANCE] })).open("drinks");
    expect(JSON.stringify(survey.dataset)).not.toMatch(/greece|s2_30|ouzo|alcohol|island|travel|cret/i);
    expect(survey.dataset.audiences).toHaveLength(1);
    expect(await answerCounts(survey)).toEqual({ tea: 40, coffee: 60 });
    const everywhere = { audience: null, slices: whole.dataset.slices };
    await expect(survey.engine.tally(everywhere, survey.dataset.questions)).rejects.toThrow();
  });

  it("gives callers with the same limits the same object", async () => {
    const store = await stocked();
    const datasetOf = async (caller) => (await store.view(caller).open("drinks")).dataset;
    const french = await datasetOf(reader("a", { locations: [FRANCE] }));
    expect(await datasetOf(reader("b", { locations: [FRANCE, "s2_1"] }))).toBe(french);
    expect(await datasetOf(reader("c", { locations: [GREECE, FRANCE] }))).toBe(await datasetOf(OWNER));
  });

  it("opens an insight for those who may see all of its data", async () => {
    const store = await stocked();
    await store.view(OWNER).insights.put([anInsight(), anInsight({ id: "both", locations: [FRANCE, GREECE] })]);
    const french = store.view(reader("a", { locations: [FRANCE] }));
    expect([await french.insights.get("i"), await french.insights.get("both")]).toEqual([anInsight(), undefined]);
    const other = store.view(reader("b", { datasets: ["drinks-2"] }));
    expect(await other.insights.get("i")).toBeUndefined();
    await expect(other.insights.put([anInsight()])).rejects.toMatchObject({ failure: "forbidden" });
  });

  it("keeps callers' audiences, results and chats apart, even under one id", async () => {
    const store = await stocked();
    const [a, b] = [store.view(reader("a")), store.view(reader("b"))];
    await a.audiences.put([anAudience({ type: "saved", name: "A's target" })]);
    await a.chats.put([{ ...anInsight(), context: "A's" }]);
    await a.results.put([{ ...anInsight(), prompt: "A's", insights: [] }]);
    const seen = [b.audiences.get("a"), b.chats.get("i"), b.results.get("i"), b.audiences.list()];
    expect(await Promise.all(seen)).toEqual([undefined, undefined, undefined, []]);
    await b.audiences.put([anAudience({ type: "saved", name: "B's target" })]);
    await b.audiences.remove("a");
    await b.chats.put([{ ...anInsight(), context: "B's" }]);
    expect(await a.audiences.list()).toMatchObject([{ name: "A's target" }]);
    expect(await a.chats.get("i")).toMatchObject({ context: "A's" });
    expect(await store.view(reader("owner")).audiences.list()).toEqual([]);
  });

  it("hides a caller's own audience once it names what the caller may no longer see", async () => {
    const store = await stocked();
    const ouzo = anAudience({ id: "ouzo", expression: { question: "drink", datapoints: ["ouzo"] } });
    await store.view(reader("a")).audiences.put([anAudience(), ouzo]);
    const { audiences } = store.view(reader("a", { locations: [FRANCE] }));
    expect([await audiences.list(), await audiences.get("ouzo")]).toEqual([[anAudience()], undefined]);
  });

  it("never turns a saved audience back into a generated one", async () => {
    const { audiences } = (await stocked()).view(OWNER);
    await Promise.all([audiences.put([anAudience({ type: "saved" })]), audiences.put([anAudience()])]);
    await audiences.put([anAudience(), anAudience({ id: "b" })]);
    expect(await audiences.list({ type: "saved" })).toMatchObject([{ id: "a" }]);
    expect(await audiences.list({ type: "generated" })).toMatchObject([{ id: "b" }]);
    expect(await audiences.list({ datasets: ["drinks-2"] })).toEqual([]);
  });

  it("takes thousands of puts at once, with any text", async () => {
    const { insights } = (await stocked()).view(OWNER);
    const text = "nul \u0000, half \ud800, quote ' and 茶";
    await Promise.all(
      Array.from({ length: 6000 }, (_, n) => insights.put([anInsight({ id: `${n % 5000}`, text: text + n })])),
    );
    expect([(await insights.get("0"))?.text, (await insights.get("4999"))?.text]).toEqual([
      `${text}5000`,
      `${text}4999`,
    ]);
    expect(await insights.get("\u0000")).toBeUndefined();
  });
});
