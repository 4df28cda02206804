import { expect, test } from "vitest";
import { cellsByName, scratchFiles } from "../../../test/support/table-files.js";
import { readTable } from "../read-table.js";

const file = scratchFiles();
const read = (data: string, codebook: string) => readTable(file(data), { codebook: file(codebook, "codebook") });

test.each([
  "variable,wording\nPets,Do you keep pets?\nWalks,Pets\nq3,How old are you?",
  "text;short\nDo you keep pets?;pets\nPets;WALKS\nHow old are you?;q3",
  'Pets,integer,"1=Yes, always, 2=No, never",Do you keep pets?\nWalks,integer,"1=Every single day, 2=Less",Pets\nq3,integer,,How old are you?',
])("a codebook's columns may come in any order, and a wording may be another column's name: %j", async (codebook) => {
  const table = await read("Pets,Walks,q3,extra\n1,2,30,x", codebook);
  expect(table.columns.map(({ label }) => label)).toEqual(["Do you keep pets?", "Pets", "How old are you?", ""]);
  expect(table.notes).toEqual(["The codebook has no wording for 1 column: extra."]);
});

test("names that differ only in letter case keep their own wordings", async () => {
  const table = await read("Cup,cup\n1,2", "name,text\nCup,Which cup do you use?\ncup,How many cups a day?");
  expect(table.columns.map(({ label }) => label)).toEqual(["Which cup do you use?", "How many cups a day?"]);
});

test("another survey's codebook is refused", async () => {
  await expect(read("a,b\n1,2", "name,text\nx,Why?")).rejects.toThrow(
    "no column of the codebook holds the data's column names",
  );
  await expect(read("a,b\n1,2", QSF)).rejects.toThrow("defines none of the data's columns");
});

const displayed = (...texts: string[]) => Object.fromEntries(texts.map((Display, at) => [at + 1, { Display }]));
const QSF = JSON.stringify({
  SurveyElements: [
    {
      QuestionType: "MC",
      Selector: "SAVR",
      QuestionText: "<b>Cups</b> of<br>tea &amp; coffee",
      Choices: displayed("0", "1", "More"),
      RecodeValues: { 3: "9" },
    },
    {
      QuestionType: "MC",
      Selector: "MAVR",
      QuestionText: "Fruit",
      Choices: displayed("Apples, red", "Pears"),
      ChoiceOrder: [2, "1"],
      RecodeValues: [],
    },
    {
      QuestionType: "Matrix",
      Selector: "Likert",
      QuestionText: "Rate",
      Choices: displayed("Price"),
      Answers: displayed("Bad", "Good"),
      ChoiceDataExportTags: false,
    },
  ].map((question, at) => ({
    Element: "SQ",
    Payload: { QuestionID: `QID${at + 1}`, DataExportTag: `Q${at + 1}`, ...question },
  })),
});

test("a .qsf labels the codes of a numeric export", async () => {
  const table = await read('StartDate,ResponseId,Q1,Q2,Q3_1\n,R_1,1,"1,2",2\n,R_2,9,2,1\n,R_3,2,,', QSF);
  expect(table.columns[2]).toMatchObject({
    label: "Cups of tea & coffee",
    valueLabels: new Map([
      [1, "0"],
      [2, "1"],
      [9, "More"],
    ]),
  });
  expect(cellsByName(table)).toMatchObject({ "Q2/Pears": [1, 1, null], "Q2/Apples, red": [1, 0, null] });
  expect(table.multiResponseSets).toEqual([{ name: "Q2", label: "Fruit", columns: [3, 4], ticked: 1 }]);
  expect(table.columns[5]).toMatchObject({
    label: "Rate",
    item: "Price",
    valueLabels: new Map([
      [1, "Bad"],
      [2, "Good"],
    ]),
  });
});

test("a .qsf does not take the answers of a text export for codes", async () => {
  const table = await read("StartDate,ResponseId,Q1,Q2\n,R_1,1,Pears", QSF);
  expect(table.columns.map(({ valueLabels }) => valueLabels.size)).toEqual([0, 0, 0, 0]);
});
