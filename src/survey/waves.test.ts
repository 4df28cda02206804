import { expect, test } from "vitest";
import { recentWaves } from "./scope.js";
import { inOrder, waveNamed } from "./waves.js";

test.each([
  ["Q1 2025", "q1_2025", "2025-01", 3],
  ["2025-q3", "q3_2025", "2025-07", 3],
  ["H2 2024", "h2_2024", "2024-07", 6],
  ["Sept 2023", "september_2023", "2023-09", 1],
  ["2023-09", "2023_09", "2023-09", 1],
  ["2010-11", "2010_11", "2010-01", 12],
  ["Round 9 (2018)", "round_9_2018", "2018-01", 12],
  ["Baseline", "baseline", undefined, undefined],
])("the wave %s", (name, code, date, months) => {
  const wave = waveNamed(name);
  expect([wave.code, wave.date, wave.months]).toEqual([code, date, months]);
});

const ordered = (...names) => inOrder(names.map(waveNamed)).map(({ name }) => name);

test("waves go by date, else by number, else as they came", () => {
  expect(ordered("Q1 2026", "Q4 2025")).toEqual(["Q4 2025", "Q1 2026"]);
  expect(ordered("Wave 10", "Wave 2")).toEqual(["Wave 2", "Wave 10"]);
  expect(ordered("Pre", "Post")).toEqual(["Pre", "Post"]);
});

test("the default scope is under twelve months, or one wave without dates", () => {
  const recent = (...names) => recentWaves(names.map(waveNamed)).map(({ name }) => name);
  expect(recent("Q2 2024", "Q3 2024", "Q2 2025")).toEqual(["Q3 2024", "Q2 2025"]);
  expect(recent("2020", "2021")).toEqual(["2021"]);
  expect(recent("Pre", "Post")).toEqual(["Post"]);
});
