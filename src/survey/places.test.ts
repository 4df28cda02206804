import { expect, test } from "vitest";
import { countries } from "./countries.js";
import { locationNamed, locationsNamed, regionOf } from "./places.js";

test.each([
  ["United Kingdom", "s2_44", "UK"],
  ["gb", "s2_44", "UK"],
  ["U.S.", "s2_1", "USA"],
  ["Canada", "s2_1_ca", "Canada"],
  ["Allemagne", "s2_49", "Germany"],
  ["s2_30", "s2_30", "Greece"],
  ["40. AT-Austria", "s2_43", "Austria"],
  ["Korea, Republic of", "s2_82", "South Korea"],
  ["Hong Kong SAR", "s2_852", "Hong Kong"],
  ["NL - The Netherlands", "s2_31", "Netherlands"],
  ["GB-UKM - United Kingdom", "s2_44", "UK"],
  ["Kyrgyz Rep.", "s2_996", "Kyrgyzstan"],
  ["Congo, Dem. Rep.", "s2_243", "DR Congo"],
  ["Congo, Rep.", "s2_242", "Republic of the Congo"],
  ["Egypt, Arab Rep.", "s2_20", "Egypt"],
  ["Lao PDR", "s2_856", "Laos"],
  ["Macedonia, FYR", "s2_389", "North Macedonia"],
  ["Bosnia and Herz.", "s2_387", "Bosnia and Herzegovina"],
  ["St. Louis", "loc_st_louis", "St. Louis"],
  ["Atlanta, Georgia", "loc_atlanta_georgia", "Atlanta, Georgia"],
  ["US-Georgia", "loc_us_georgia", "US-Georgia"],
  ["Greater Accra", "loc_greater_accra", "Greater Accra"],
])("the location %s", (given, code, name) => {
  expect(locationNamed(given)).toMatchObject({ code, name });
});

test("every country has a code of its own, and is found again by its name", () => {
  expect(new Set(countries().map(({ code }) => code)).size).toBe(countries().length);
  expect(countries().filter(({ name, code }) => locationNamed(name).code !== code)).toEqual([]);
});

test("abbreviations of states are not taken for countries", () => {
  expect(locationsNamed(["CA", "DE", "TX"]).map(({ name }) => name)).toEqual(["CA", "DE", "TX"]);
  expect(locationsNamed(["CA", "DE"]).map(({ name }) => name)).toEqual(["Canada", "Germany"]);
});

test("a country is listed under its continent", () => {
  expect(["UK", "Peru", "Kent"].map((name) => regionOf(locationNamed(name)))).toEqual(["Europe", "Americas", "Kent"]);
});

test("a state with a country's name is no country among states", () => {
  expect(locationsNamed(["Georgia", "Ohio", "Texas", "Utah"])[0]).toEqual({ code: "loc_georgia", name: "Georgia" });
  expect(locationsNamed(["Recife", "Salvador", "Manaus", "Natal"])[1]).toEqual({
    code: "loc_salvador",
    name: "Salvador",
  });
  expect(locationsNamed(["Georgia", "Armenia", "Moldova", "Elsewhere"])[0].country).toBe("GE");
});
