import { expect, test, vi } from "vitest";
import { crosstabOf } from "../../test/support/crosstabs.js";
import { surveyOf, times } from "../../test/support/survey-of.js";
import { csvOf } from "./csv.js";
import { formatOf } from "./formats.js";
import { writeOnThread } from "./thread.js";

const worker = vi.hoisted(() => ({ missing: true }));

// The real pool, which is sent to a file that does not exist while the worker is missing.
vi.mock("piscina", async (original) => {
  const { Piscina } = await original<typeof import("piscina")>();
  const misled = <Options extends { filename?: string | null }>(options?: Options) =>
    worker.missing && options?.filename ? { ...options, filename: `${options.filename}.missing` } : options;
  return {
    Piscina: class extends Piscina {
      constructor(options: ConstructorParameters<typeof Piscina>[0]) {
        super(misled(options));
      }

      override run(job: unknown, options?: { filename?: string | null }) {
        return super.run(job, misled(options));
      }
    },
  };
});

test("each export fails while its worker cannot be loaded, and the next is written once it can", async () => {
  const survey = surveyOf({ questions: [{ code: "q", label: "Tea?" }], rows: times(40, { q: "Yes" }) });
  const report = await crosstabOf(survey, { rows: ["q"] });
  const write = () => writeOnThread(formatOf("book.csv"), report);
  await expect(write()).rejects.toThrow("Cannot find module");
  await expect(write()).rejects.toThrow("Cannot find module");
  worker.missing = false;
  expect(Buffer.from(await write()).toString()).toBe(csvOf(report));
});
