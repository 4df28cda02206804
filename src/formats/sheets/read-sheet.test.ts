import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { cellsByName, cellsOf, scratchFiles } from "../../../test/support/table-files.js";
import { readTable } from "../read-table.js";

const file = scratchFiles();
const read = (content: string | Buffer) => readTable(file(content));
const cells = async (content: string | Buffer) => cellsByName(await read(content));

describe("a file as people save it", () => {
  const clean = "id,drink,weight\n1,Café – noir,1.5\n2,Thé,0.25\n";
  test.each([
    ["semicolons and decimal commas", "id;drink;weight\n1;Café – noir;1,5\n2;Thé;0,25\n"],
    ["quoted decimal commas", 'id,drink,weight\n1,Café – noir,"1,5"\n2,Thé,"0,25"\n'],
    ["tabs in UTF-16", iconv.encode(clean.replaceAll(",", "\t"), "utf16-le", { addBOM: true })],
    ["big-endian UTF-16", iconv.encode(clean, "utf16-be", { addBOM: true })],
    ["Windows-1252", iconv.encode(clean, "cp1252")],
    ["a byte-order mark and mixed line endings", `\ufeff${clean.replace("\n", "\r\n").replace("5\n", "5\r")}`],
    ["a title and empty rows", `Drinks survey\n\n${clean.replace("\n2", "\n,,\n\n2")}\n\n`],
    ["a title with a comma", `Drinks survey, March\n\n${clean}`],
    ["a sep= line", `sep=;\n${clean.replaceAll(",", ";")}`],
    ["stray spaces", clean.replaceAll(",", " , ")],
    ["trailing separators", clean.replaceAll("\n", ",\n")],
    ["two files joined", clean.replace("\n2", "\nid,drink,weight\n2")],
  ])("with %s reads as the clean one", async (_, content) => {
    expect(await cells(content)).toEqual({ id: [1, 2], drink: ["Café – noir", "Thé"], weight: [1.5, 0.25] });
  });

  test("gives back any quoted text, under any delimiter", async () => {
    const text = fc.string({ unit: fc.constantFrom(...'a,;\t"\n |é語') }).map((inner) => `<${inner}>`);
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(text, text), { minLength: 1 }),
        fc.constantFrom(",", ";", "\t"),
        async (rows, delimiter) => {
          const lines = rows.map((row, id) =>
            [id, ...row.map((cell) => `"${cell.replaceAll('"', '""')}"`)].join(delimiter),
          );
          const { a, b } = await cells([["id", "a", "b"].join(delimiter), ...lines].join("\r\n"));
          expect([a, b]).toEqual([0, 1].map((at) => rows.map((row) => row[at])));
        },
      ),
      { seed: 1 },
    );
  });

  test("may be long, with line breaks in cells and its first accent far down", async () => {
    const content = `id,a\r\n${'1,"one,\r\n""two"""\r\n'.repeat(150_000)}2,"Nous préférons le café à côté de l’église"\r\n`;
    const { columns, rows, notes } = await read(iconv.encode(content, "cp1252"));
    expect([rows, columns[1]!.values]).toEqual([
      150_001,
      [null, 'one,\n"two"', "Nous préférons le café à côté de l’église"],
    ]);
    expect(notes).toEqual([expect.stringContaining("as windows-1252")]);
  });

  test.each([
    ["windows-1250", "Łódź"],
    ["iso-8859-7", "Ναι"],
    ["koi8-r", "Да"],
  ])("in %s is read as the user says, and a guess tells how to say so", async (encoding, text) => {
    const path = file(iconv.encode(`id,answer\n1,${text}\n`, encoding));
    expect(cellsByName(await readTable(path, { encoding })).answer).toEqual([text]);
    expect((await readTable(path)).notes).toEqual([expect.stringContaining("--encoding")]);
    await expect(readTable(path, { encoding: "slavic" })).rejects.toThrow('unknown encoding "slavic"');
  });
});

describe("rows", () => {
  test("that are left out are reported, and the others keep their numbers", async () => {
    const table = await read("Title\na,b\n1,2\n\n3,4\n");
    expect(table.notes).toEqual(["Left out 1 title row above the header (row 1).", "Left out 1 empty row (row 4)."]);
    expect([0, 1].map(table.rowNumber)).toEqual([3, 5]);
  });

  test.each(["Total,,", ",,24"])("of totals are not respondents: %j", async (totals) => {
    const table = await read(`id,fan,weight\n${"7,Yes,2\n".repeat(12)}${totals}\n`);
    expect(table.notes).toEqual(["Left out 1 row of totals (row 14)."]);
    expect(table.columns.map(({ values, counts }) => [values[1], ...counts])).toEqual([
      [7, 0, 12],
      ["Yes", 0, 12],
      [2, 0, 12],
    ]);
    expect(cellsOf(table.columns[2]!)).toHaveLength(12);
  });

  test("that only happen to look like totals are kept", async () => {
    expect((await read("cars,fuel\n1,Shell\n1,Esso\n2,Total\n")).rows).toBe(3);
  });

  test("may lack their last blank cells", async () => {
    expect(await cells("a,b,c\n1,2\n4,5,6\n7\n")).toEqual({ a: [1, 4, 7], b: [2, 5, null], c: [null, 6, null] });
  });

  test.each([
    ["a,b\n1,2\n3,x,y\n4,5\n", 'row 3 has 3 cells but the header has 2: "y" has no column'],
    ["a,b,c\n1,2,3\n4,5", "row 3 has 2 cells but the header has 3: if the file is cut short"],
    ["a,b,c\n1,x\ny,3\n4,5,6\n", "row 2 has 2 cells but the header has 3: look there for a line break"],
    ['a,b\n1,2\n3,"x\n4,5\n', "row 3 opens a quotation mark that is never closed"],
    ['a,b\n1,"say "hi" now"\n', "row 2 has a stray quotation mark"],
    ["1,2\n3,4\n", "add a row of column names"],
  ])("that do not fit are refused: %j", async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });
});

describe("numbers", () => {
  test.each([
    ['a,b\n"1,234",1\n"12,345.5",2', [1234, 12_345.5]],
    ["a;b\n1.234;0,5\n12;1", [1234, 12]],
    ["a;b\n1.234;0.5\n12;1", [1.234, 12]],
    ["a;b\n1 234,5;1\n-0,5;2", [1234.5, -0.5]],
    ["a;b\n1,2;0,5\n1,2,3;1", ["1,2", "1,2,3"]],
    ["a,b\n1.105.534.474,1\n0.95,2", ["1.105.534.474", 0.95]],
  ])("in %j are %j", async (content, expected) => {
    expect((await cells(content)).a).toEqual(expected);
  });

  test("that could be ticked codes stay text, with a note", async () => {
    const { columns, notes } = await read('a,b\n2,1\n"1,3",2');
    expect(cellsOf(columns[0]!)).toEqual([2, "1,3"]);
    expect(notes).toEqual([expect.stringContaining('Read "1,3" in row 3 of "a" as two ticked codes')]);
  });

  test("that could be a thousand times larger are refused", async () => {
    await expect(read("a;b\n5;1\n1.234;2")).rejects.toThrow('"1.234" in row 3 of "a" could be 1.234 or 1234');
  });
});
