import { expect, it } from "vitest";
import { searcher } from "./search.js";

it("finds every word whatever its accents, whole words in short titles first", () => {
  const all = ["Language", "Agency used", "Age of partner", "Âge", "Income"];
  const search = searcher(all, (title) => [title, title === "Income" ? "wages" : ""]);
  expect(search("AGE")).toEqual(["Âge", "Age of partner", "Agency used", "Language", "Income"]);
  expect(search("partner age")).toEqual(["Age of partner"]);
  expect(search(" ")).toEqual(all);
});
