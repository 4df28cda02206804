import { expect, test } from "vitest";
import { cellsByName, scratchFiles } from "../../../test/support/table-files.js";
import { readTable } from "../read-table.js";

const file = scratchFiles();
const read = (...lines: string[]) => readTable(file(lines.join("\n")));

test("SurveyMonkey's questions are carried over their columns", async () => {
  const table = await read(
    "Respondent ID,Fan?,Seen which?,,",
    ",Response,One,Two,Three",
    "11,Yes,One,,Three",
    "12,No,,,",
  );
  expect(table.format).toBe("CSV (SurveyMonkey)");
  expect(Object.keys(cellsByName(table))).toEqual([
    "Respondent ID",
    "Fan?",
    "Seen which?/One",
    "Seen which?/Two",
    "Seen which?/Three",
  ]);
  expect([table.rows, table.rowNumber(0), table.columns[0]!.declared]).toEqual([2, 3, "bookkeeping"]);
});

test("SurveyMonkey's second row is a header also where the ids were cut out", async () => {
  const table = await read("Fan?,Seen which?,,Age", "Response,One,Two,Response", "Yes,One,,30", "No,,Two,41");
  expect([table.format, table.rows]).toEqual(["CSV (SurveyMonkey)", 2]);
  expect((await read("Before,After", "Response,Response", "No response,Response")).rows).toBe(2);
});

test("a first respondent with blanks or words is not taken for a header", async () => {
  expect((await read("a,b,c", ",Yes,No", "1,No,No")).rows).toBe(2);
  expect((await read("a,b,c", "NA,NA,NA", "1,2,3", "4,5,6")).rows).toBe(3);
});

test("a row of wordings under the names is not taken for a respondent", async () => {
  const table = await read("q1,q2,q3", "Your age,Your height,Your score", "31,170,3", "45,182,6");
  expect([table.rows, table.columns[0]!.label, table.notes.length]).toEqual([2, "Your age", 1]);
});

test("headings over groups of columns are not taken for the names", async () => {
  const table = await read("About,,Work,,Home,,Play,", "a,b,c,d,e,f,g,h", "x,x,y,y,x,x,y,y");
  expect([table.rows, table.columns[1]!.name]).toEqual([1, "b"]);
});

const NAMES = "StartDate,Status,Finished,ResponseId,Q1";
const WORDINGS = 'Start Date,Response Type,Finished,Response ID,"Which apps\ndo you use? - Selected Choice"';
const IDS = ["startDate", "status", "finished", "_recordId", "QID1"].map((id) => `"{""ImportId"":""${id}""}"`).join();
const RESPONSES = [
  ',0,1,R_1,"1,2"',
  ",1,1,R_2,3",
  ",Survey Preview,True,R_3,3",
  ',IP Address,False,R_4,"3,1"',
  ",8,1,R_5,1",
  ",0,1,R_6,-99",
];

test.each([
  [3, [NAMES, WORDINGS, IDS]],
  [2, [NAMES, WORDINGS]],
])("a Qualtrics export with %i header rows loses its previews and spam, and says so", async (depth, header) => {
  const table = await read(...header, ...RESPONSES);
  expect(cellsByName(table)).toMatchObject({ ResponseId: ["R_1", "R_4", "R_6"], Q1: ["1,2", "3,1", -99] });
  expect(table.columns.map(({ declared }) => declared)).toEqual([...Array(4).fill("bookkeeping"), undefined]);
  expect([table.columns[4]!.label, table.columns[4]!.isMissing(-99)]).toEqual(["Which apps do you use?", true]);
  expect(table.notes).toEqual([
    `Left out 2 preview or test responses (rows ${depth + 2} and ${depth + 3}).`,
    `Kept 1 unfinished response for the questions that were answered (row ${depth + 4}).`,
    `Left out 1 response that Qualtrics marked as spam (row ${depth + 5}).`,
  ]);
});

test("a Qualtrics export whose wordings were deleted keeps its first respondent", async () => {
  expect((await read(NAMES, RESPONSES[0]!)).rows).toBe(1);
});

test("Microsoft Forms is known in any language, and its lists lose their last semicolon", async () => {
  const table = await read(
    "ID,Startzeit,Fertigstellungszeit,E-Mail,Name,Obst",
    "1,3/1/24 9:00:00,3/1/24 9:05:00,anonymous,,Apfel;Birne;",
  );
  expect(table.format).toBe("CSV (Microsoft Forms)");
  expect(table.columns.filter(({ declared }) => !declared)).toMatchObject([
    { name: "Obst", values: [null, "Apfel;Birne"] },
  ]);
});

test("a row of questions under the names is their wording, though no column holds numbers", async () => {
  const answers = Array.from({ length: 12 }, (_, row) => (row % 2 ? "18-24,Man,Yes" : "25-34,Woman,No"));
  const table = await read("Q1,Q2,Q3", "Your age?,Your gender?,Do you code?", ...answers);
  expect([table.rows, table.columns[1].label]).toEqual([12, "Your gender?"]);
  expect((await read("Q1,Q2,Q3", "65+,Other,Maybe", ...answers)).rows).toBe(13);
});

test("a row of units is no respondent", async () => {
  const table = await read("age,city,height", "years,,(cm)", "30,Oslo,180", "41,Bergen,165");
  expect([table.rows, table.notes]).toEqual([2, ['Left out the row of units under the column names ("years").']]);
});
