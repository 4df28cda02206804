import { afterEach, describe, expect, it, vi } from "vitest";
import { anAudience, anInsight, drinks } from "../../test/support/drinks.js";
import { BACKENDS, commitSurvey, emptyPlace, storeAt } from "../../test/support/stores.js";
import { OWNER } from "./store.js";

afterEach(() => vi.useRealTimers());
const onDay = (day) => vi.setSystemTime(new Date(2030, 0, day));
const keeping = (days, count) => ({ records: { days, count }, audit: { days, count } });

describe.each(BACKENDS)("retention on %s", (backend) => {
  it("expires by age, counting from the last use, and never what was saved", async () => {
    const store = await storeAt(await emptyPlace(backend));
    await commitSurvey(store, drinks());
    const view = store.view(OWNER);
    onDay(1);
    await view.audiences.put([anAudience({ id: "saved", type: "saved" }), anAudience({ id: "old" }), anAudience()]);
    await view.insights.put(Array.from({ length: 1200 }, (_, n) => anInsight({ id: `${n}` })));
    await view.chats.put([{ ...anInsight(), context: null }]);
    await store.audit.record({ caller: "a", action: "old", detail: "", outcome: "ok" });
    onDay(20);
    await view.audiences.put([anAudience()]);
    await store.audit.record({ caller: "a", action: "new", detail: "", outcome: "ok" });
    await store.tidy(keeping(10, 5000));
    expect((await view.audiences.list()).map(({ id }) => id)).toEqual(["saved", "a"]);
    expect([await view.insights.get("1199"), await view.chats.get("i")]).toEqual([undefined, undefined]);
    expect(await store.audit.read({ limit: 9 })).toMatchObject([{ action: "new" }]);
  });

  it("keeps each caller's latest, however busy another is", async () => {
    const store = await storeAt(await emptyPlace(backend));
    await commitSurvey(store, drinks());
    const [quiet, busy] = ["quiet", "busy"].map((name) => store.view({ name, role: "reader" }).audiences);
    onDay(1);
    await quiet.put([anAudience()]);
    for (const day of [2, 3, 4, 5]) {
      onDay(day);
      await busy.put([anAudience({ id: `day ${day}` })]);
    }
    await store.tidy(keeping(100, 2));
    expect((await busy.list()).map(({ id }) => id)).toEqual(["day 5", "day 4"]);
    expect(await quiet.list()).toHaveLength(1);
  });
});
