import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { HAS_MODEL, realModels } from "../../../test/support/models.js";
import { likeness } from "../models.js";
import { THEME_FILE, themeFileHash, themeTexts, themeVectors } from "./theme-vectors.js";

it("is made from today's themes and model; if not, run `npm run build:themes`", () => {
  const expected = themeFileHash();
  expect(readFileSync(THEME_FILE).subarray(0, expected.length)).toEqual(expected);
});

it.skipIf(!HAS_MODEL)("holds what the model gives for the first and last gist and name", async () => {
  const { gists, names } = themeVectors();
  const places = [0, gists.length - 1, gists.length, -1];
  const embedder = (await realModels().embedder())!;
  const fresh = await embedder.embed(places.map((at) => themeTexts().at(at)!));
  for (const [i, at] of places.entries()) expect(likeness(fresh[i]!, [...gists, ...names].at(at)!)).toBeCloseTo(1, 1.5);
});
