import { describe, expect, test } from "vitest";
import { importer, labelled } from "../../test/support/importing.js";
import { columnOf } from "../formats/build-table.js";

const YES_NO = ["Yes", "No"];

async function twoFiles(first, second, options = {}) {
  const tools = await importer();
  await tools.add(first, { wave: "2024", location: "Kenya" });
  const [file] = (await tools.add(second, { wave: "2025", location: "Kenya", ...options })).files;
  const kinds = file.decisions.map(({ column, kind }) => `${column} ${kind}`);
  return { ...tools, kinds, matched: file.questions.matched };
}

describe("by label", () => {
  test("a renamed column lines up, and a reused code is never pooled", async () => {
    const { weights, kinds } = await twoFiles(
      [labelled("votea", "Party voted for", ["Reds", "Blues", "Greens"])],
      [labelled("voteb", "Party voted for (first choice)", ["Purples", "Reds", "Blues"])],
    );
    expect(await weights("votea")).toEqual({ Purples: 20, Reds: 40, Blues: 40, Greens: 20 });
    expect(kinds).toEqual(["voteb renamed", "voteb codes_moved", "voteb answers_changed"]);
  });

  test("a named variable outlasts its rewording, and gender its relabelling", async () => {
    const levels = ["Low", "Middle", "High"];
    const { weights } = await twoFiles(
      [labelled("educ", "Education", levels), labelled("sex", "Sex", ["Male", "Female"])],
      [labelled("educ", "Highest level of schooling", levels), labelled("sex", "Sex", ["Woman", "Man"])],
    );
    expect([await weights("educ"), await weights("sex")]).toEqual([
      { Low: 40, Middle: 40, High: 40 },
      { Male: 60, Female: 60 },
    ]);
  });

  test("labels may drift, but not into another meaning", async () => {
    const { weights } = await twoFiles(
      [labelled("area", "Area", ["Lowland", "North-East (old)", "Other (rural)", "Coast"])],
      [labelled("area", "Area", ["Lowlands", "North East", "Other (urban)", "Coast road"])],
    );
    expect(await weights("area")).toEqual({
      Lowland: 30,
      "North-East (old)": 30,
      "Other (rural)": 15,
      "Other (urban)": 15,
      Coast: 15,
      "Coast road": 15,
    });
  });

  test("numbers that shift follow the wording, and a reused number is kept apart", async () => {
    const { question, kinds } = await twoFiles(
      [labelled("Q1", "Owns a car", YES_NO), labelled("Q2", "Has been to a cinema", YES_NO)],
      [labelled("Q1", "Owns a boat", YES_NO), labelled("Q2", "Owns a car", YES_NO)],
    );
    expect(kinds).toEqual(["Q1 apart", "Q2 renamed"]);
    expect((await question("q1")).askedIn).toEqual([0, 1]);
    expect((await question("q2")).askedIn).toEqual([0]);
  });

  test("a scale of another length is kept apart", async () => {
    const scale = (points) =>
      labelled(
        "happy",
        "Happiness",
        Array.from({ length: points }, (_, at) =>
          at ? (at === points - 1 ? "Very happy" : `${at + 1}`) : "Very unhappy",
        ),
      );
    expect((await twoFiles([scale(5)], [scale(10)])).kinds).toEqual(["happy apart"]);
  });

  test("a renamed number is put in the bands that it had", async () => {
    const hours = (name, step) =>
      columnOf(
        { name, label: "Hours worked a week" },
        Array.from({ length: 60 }, (_, row) => 1 + row * step),
      );
    const { weights, matched } = await twoFiles([hours("hrs", 1)], [hours("hours", 2)]);
    expect(matched).toBe(1);
    expect(Object.values(await weights("hrs")).reduce((a, b) => a + b)).toBe(120);
  });

  test("the user's word overrules", async () => {
    const first = [labelled("Q1", "Owns a car", YES_NO), labelled("Q2", "Shop", ["Aldi", "Lidl"])];
    const second = [labelled("Q1", "Owns a car", YES_NO), labelled("Q9", "Store", ["Aldi Nord", "Aldi Süd", "Lidl"])];
    const rules = { apart: ["Q1"], sameAs: { Q9: "Q2" }, answers: { Q9: { "Aldi Nord": "Aldi", "Aldi Süd": "Aldi" } } };
    const { weights } = await twoFiles(first, second, rules);
    expect(await weights("q1")).toEqual({ Yes: 30, No: 30 });
    expect(await weights("q2")).toEqual({ Aldi: 70, Lidl: 50 });
  });
});

describe("by code", () => {
  const abroad = { match: "codes", location: "Senegal" };

  test("a translation keeps the dataset's labels, and may add its own codes", async () => {
    const { weights } = await twoFiles(
      [labelled("Q1", "Main crop", ["Maize", "Rice", "Beans"])],
      [labelled("Q1", "Culture principale", { 1: "Maïs", 2: "Riz", 3: "Haricots", 700: "Arachide" })],
      abroad,
    );
    expect(await weights("q1")).toEqual({ Maize: 35, Rice: 35, Beans: 35, Arachide: 15 });
  });

  test("an answer on a code that the original calls not applicable is reported", async () => {
    const { kinds } = await twoFiles(
      [labelled("Q1", "Paid a fee", { 0: "No", 1: "Yes", 7: "Not applicable" })],
      [labelled("Q1", "A payé des frais", { 0: "Non", 1: "Oui", 7: "Aucune visite" })],
      abroad,
    );
    expect(kinds).toContain("Q1 in_base");
  });

  test("a scale that runs the other way is not pooled", async () => {
    const { kinds } = await twoFiles(
      [labelled("Q1", "Getting a permit", ["Very easy", "Easy", "Difficult", "Very difficult"])],
      [labelled("Q1", "Obtenir un permis", ["Très difficile", "Difficile", "Facile", "Très facile"])],
      abroad,
    );
    expect(kinds).toEqual(["Q1 apart"]);
  });

  const asked = (answers, ...wordings) => wordings.map((wording, at) => labelled(`Q${at + 1}`, wording, answers));
  const original = asked(YES_NO, "Owns a bicycle", "Visited a museum or theatre", "Keeps chickens");

  test.each([
    ["shifted", ["A visité un musée ou un théâtre", "Élève des poules"], ["Q1 apart"]],
    ["said twice", ["Possède un vélo", "Élève des poules", "Élève des poules"], ["Q2 doubtful", "Q3 doubtful"]],
    ["swapped in one language", ["Owns a bicycle", "Rents their home", "Keeps chickens"], ["Q2 apart"]],
  ])("a wording that is %s is reported", async (_, wordings, expected) => {
    const { kinds } = await twoFiles(original, asked(["Oui", "Non"], ...wordings), abroad);
    expect(kinds).toEqual(expect.arrayContaining(expected));
  });

  test("regions that each country numbers from 1 are not pooled", async () => {
    const { weights } = await twoFiles(
      [labelled("Q1", "Region", ["Nyanza", "Coast", "Rift Valley"])],
      [labelled("Q1", "Région", ["Dakar", "Thiès", "Kolda"])],
      abroad,
    );
    expect(await weights("q1")).toEqual({ Nyanza: 20, Coast: 20, "Rift Valley": 20, Dakar: 20, Thiès: 20, Kolda: 20 });
  });

  test('a code for "other" does not make another question a country\'s own list', async () => {
    const { kinds } = await twoFiles(
      [labelled("Q1", "Language of interview", { 1: "English", 300: "Swahili", 301: "Luo" })],
      [labelled("Q1", "Type de sol", { 1: "Terre", 2: "Ciment", 3: "Carreaux", 995: "Autre" })],
      abroad,
    );
    expect(kinds).toEqual(["Q1 apart"]);
  });

  test("shifted numbers are kept apart, and gender is found again", async () => {
    const roofs = ["Tin", "Tile", "Thatch", "Wood", "Concrete", "Plastic"];
    const { weights, kinds } = await twoFiles(
      [
        labelled("Q1", "Gender", ["Man", "Woman"]),
        labelled("Q2", "Roof", roofs),
        labelled("Q3", "Fuel", ["Gas", "Wood", "Coal", "Dung", "Oil"]),
      ],
      [
        labelled("Q2", "Sexe", ["Homme", "Femme"]),
        labelled("Q3", "Toit", ["Tôle", "Tuile", "Chaume", "Bois", "Béton", "Bâche"]),
      ],
      abroad,
    );
    expect(await weights("q1")).toEqual({ Man: 60, Woman: 60 });
    expect(kinds).toEqual(["Q2 renamed", "Q3 apart"]);
  });

  test("a pair that the rest of the file translates otherwise is kept apart", async () => {
    const battery = (labels) =>
      ["car", "bike", "radio", "phone", "bed", "stove", "cow"].map((name) => labelled(name, name, labels));
    const { kinds } = await twoFiles(
      [...battery(YES_NO), labelled("Q8", "Setting", ["Urban", "Rural"])],
      [...battery(["Oui", "Non"]), labelled("Q8", "A voté", ["Oui", "Non"])],
      abroad,
    );
    expect(kinds).toEqual(["Q8 apart"]);
  });
});
