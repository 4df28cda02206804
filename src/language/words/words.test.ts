import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stemOf, termsOf, wordsOf } from "./terms.js";
import { generalThesaurus } from "./thesaurus.js";
import { correctTypo } from "./typos.js";

describe("words", () => {
  it("drops case, accents and possessives, and spells out a negation", () => {
    expect(wordsOf("Women’s cafés: I can't, don't")).toEqual(["women", "cafes", "i", "can", "not", "do", "not"]);
  });

  it("splits scripts that have no spaces", () => {
    expect(wordsOf("音楽と映画")).toEqual(["音楽", "と", "映画"]);
  });

  it.each([
    ["favourites", "favorite"],
    ["neighbourhood", "neighborhoods"],
    ["organisation", "organizations"],
    ["theatres", "theater"],
    ["travelling", "traveled"],
    ["bought", "buying"],
    ["children", "child"],
    ["advertising", "advertise"],
  ])("gives %s and %s one stem", (a, b) => expect(stemOf(a)).toBe(stemOf(b)));

  it.each([
    ["university", "universal"],
    ["animals", "animation"],
    ["politeness", "politics"],
    ["organic", "organisation"],
  ])("keeps %s apart from %s", (a, b) => expect(stemOf(a)).not.toBe(stemOf(b)));

  it("gives no empty term for any text", () => {
    const check = fc.property(fc.string({ unit: "grapheme" }), (text) => termsOf(text).every(Boolean));
    fc.assert(check, { seed: 1 });
  });
});

describe("typos", () => {
  const vocabulary = ["government", "police", "bread", "interest"];

  it.each([
    ["goverment", "government"],
    ["govermnet", undefined],
    ["govrenmint", undefined],
    ["poilce", "police"],
    ["police", undefined],
    ["break", undefined],
    ["pinterest", undefined],
  ])("reads %s as %s", (typed, meant) => expect(correctTypo(typed, vocabulary)).toBe(meant));
});

describe("the thesaurus", () => {
  const related = (phrase: string) => generalThesaurus()(wordsOf(phrase)).flatMap(({ to }) => to);

  it("leads both ways between synonyms, and only downwards from a theme", () => {
    expect(related("movies")).toContain("film");
    expect(related("films")).toContain("movie");
    expect(related("social media")).toContain("instagram");
    expect(related("instagram")).not.toContain("social media");
  });

  it("tells apart themes whose names share a stem", () => {
    expect(related("morale")).toContain("motivated");
    expect(related("morals")).not.toContain("motivated");
  });
});

it("takes a letter that is typed out of turn for one slip", () => {
  expect(correctTypo("athsma", ["asthma"])).toBe("asthma");
  expect(correctTypo("ahtmsa", ["asthma"])).toBeUndefined();
});
