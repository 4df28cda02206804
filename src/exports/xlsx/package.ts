import { type PassThrough, Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import type { Sheet } from "./sheet.js";
import { styleSheetXml } from "./styles.js";
import { worksheetXml } from "./worksheet.js";

const SCHEMAS = "http://schemas.openxmlformats.org";
const [MAIN, RELATIONS] = [`${SCHEMAS}/spreadsheetml/2006/main`, `${SCHEMAS}/officeDocument/2006/relationships`];
/** The most that Excel holds in a cell, and what leaves room in its footer of 255. */
const [LONGEST_TEXT, LONGEST_SOURCE] = [32_767, 100];
/** What XML cannot hold or would change, and an underscore that would be read as the start of such an escape. */
const UNWRITABLE = /[^\t\n -\ufffd]|_(?=x[\da-f]{4})/gi;

function escaped(text: string): string {
  return text
    .replace(UNWRITABLE, (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`)
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Excel counts UTF-16 units, but half of a pair is no character. */
function cutTo(length: number, text: string): string {
  return text.length > length ? text.slice(0, length).replace(/[\ud800-\udbff]$/, "") : text;
}

function* documentOf(root: string, namespace: string, content: Iterable<string>): Iterable<string> {
  yield `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<${root} xmlns="${namespace}">`;
  yield* content;
  yield `</${root}>`;
}

/** A generator, so that it reads the strings only once the sheets before it have been written. */
function* stringsXml(strings: ReadonlyMap<string, number>): Iterable<string> {
  const item = (text: string): string => `<si><t xml:space="preserve">${escaped(cutTo(LONGEST_TEXT, text))}</t></si>`;
  yield [...strings.keys()].map(item).join("");
}

function workbookXml(sheets: readonly Sheet[]): string {
  const entries = sheets.map(
    ({ name }, at) => `<sheet xmlns:r="${RELATIONS}" name="${name}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  const titles = sheets.map(({ name, head, hasStub }, at) => {
    const range = `${hasStub ? `'${name}'!$A:$A,` : ""}'${name}'!$1:$${head.length}`;
    return `<definedName name="_xlnm.Print_Titles" localSheetId="${at}">${range}</definedName>`;
  });
  return `<bookViews><workbookView/></bookViews><sheets>${entries.join("")}</sheets><definedNames>${titles.join("")}</definedNames>`;
}

type Part = [path: string, type: string, xml: Iterable<string>];

function relationsOf(targets: readonly (readonly [string, string, ...unknown[]])[]): Iterable<string> {
  const entries = targets.map(
    ([path, type], at) => `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${type}" Target="${path}"/>`,
  );
  return documentOf("Relationships", `${SCHEMAS}/package/2006/relationships`, entries);
}

function filesOf(sheets: readonly Sheet[], source: string): [path: string, xml: Iterable<string>][] {
  const strings = new Map<string, number>();
  const intern = (text: string): number => strings.get(text) ?? strings.set(text, strings.size).size - 1;
  const footer = escaped(`&LSource: ${cutTo(LONGEST_SOURCE, source).replaceAll("&", "&&")}&RPage &P of &N`);
  const sheetOf = (sheet: Sheet): Iterable<string> =>
    documentOf("worksheet", MAIN, worksheetXml(sheet, intern, footer));
  const parts: Part[] = [
    ...sheets.map((sheet, at): Part => [`worksheets/sheet${at + 1}.xml`, "worksheet", sheetOf(sheet)]),
    ["styles.xml", "styles", documentOf("styleSheet", MAIN, [styleSheetXml()])],
    ["sharedStrings.xml", "sharedStrings", documentOf("sst", MAIN, stringsXml(strings))],
  ];
  const all: Part[] = [["workbook.xml", "sheet.main", documentOf("workbook", MAIN, [workbookXml(sheets)])], ...parts];
  const media = "application/vnd.openxmlformats";
  const types = [
    `<Default Extension="rels" ContentType="${media}-package.relationships+xml"/>`,
    ...all.map(
      ([path, type]) =>
        `<Override PartName="/xl/${path}" ContentType="${media}-officedocument.spreadsheetml.${type}+xml"/>`,
    ),
  ];
  return [
    ["[Content_Types].xml", documentOf("Types", `${SCHEMAS}/package/2006/content-types`, types)],
    ["_rels/.rels", relationsOf([["xl/workbook.xml", "officeDocument"]])],
    ["xl/_rels/workbook.xml.rels", relationsOf(parts)],
    ...all.map(([path, , xml]): [string, Iterable<string>] => [`xl/${path}`, xml]),
  ];
}

/** An xlsx file. Its XML is made as fast as it is compressed, so the event loop stays free and little of it is held. */
export function packageOf(sheets: readonly Sheet[], source: string, signal?: AbortSignal): Promise<Uint8Array> {
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  for (const [path, xml] of filesOf(sheets, source)) {
    zip.addReadStreamLazy(path, { compressionLevel: 1 }, (give) =>
      give(
        null,
        Readable.from(xml, { signal }).on("error", (error) => output.destroy(error)),
      ),
    );
  }
  zip.end();
  return buffer(output);
}
