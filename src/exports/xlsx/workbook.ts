import writeXlsxFile, { type Feature } from "write-excel-file/node";
import {
  getCellAddress,
  getOrderOfSiblings,
  getSelfClosingTagMarkup,
  insertElementMarkupAccordingToOrderOfSiblings,
} from "write-excel-file/utility";
import type { Report } from "../../analysis/crosstab/report-schema.js";
import { CONTENTS_LINK, contentsSheet, methodSheet } from "./front-sheets.js";
import type { FileContent } from "./styles.js";
import { TABLES_SHEET, tablesSheet } from "./tables-sheet.js";

const SHEET = "xl/worksheets/sheet{id}.xml";
const WORKBOOK = "xl/workbook.xml";

function inserted(file: typeof SHEET | typeof WORKBOOK, xml: string, element: string): string {
  const root = file === SHEET ? "worksheet" : "workbook";
  return insertElementMarkupAccordingToOrderOfSiblings(xml, element, getOrderOfSiblings(file, root)!, root);
}

/** Real links, since a HYPERLINK formula shows nothing in a viewer that does not calculate. */
function contentsLinks(starts: readonly number[]): Feature<FileContent> {
  const links = starts.map((row, position) =>
    getSelfClosingTagMarkup("hyperlink", {
      ref: getCellAddress(CONTENTS_LINK.firstRow + position, CONTENTS_LINK.column),
      location: `${TABLES_SHEET}!${getCellAddress(row, 0)}`,
    }),
  );
  const transform = (xml: string, _options: unknown, { sheetIndex }: { sheetIndex: number }): string =>
    sheetIndex === 0 && links.length ? inserted(SHEET, xml, `<hyperlinks>${links.join("")}</hyperlinks>`) : xml;
  return { files: { transform: { [SHEET]: { transform } } } };
}

/** Prints each sheet one page wide, with the banner at the top of every page of tables. */
function printing(bannerRows: number): Feature<FileContent> {
  const titles = `<definedName name="_xlnm.Print_Titles" localSheetId="1">${TABLES_SHEET}!$1:$${bannerRows}</definedName>`;
  const fitted = (xml: string): string =>
    xml
      .replace(/<worksheet[^>]*>/, '$&<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>')
      .replace("<pageSetup ", '$&fitToHeight="0" ');
  const repeated = (xml: string): string =>
    inserted(WORKBOOK, xml.replace("<definedNames/>", ""), `<definedNames>${titles}</definedNames>`);
  return { files: { transform: { [SHEET]: { transform: fitted }, [WORKBOOK]: { transform: repeated } } } };
}

/** A table book: contents, the tables, and the source and method. */
export function workbookOf(report: Report): Promise<Buffer> {
  const { sheet, starts } = tablesSheet(report);
  const sheets = [contentsSheet(report), sheet, methodSheet(report)].map((each) => ({
    ...each,
    orientation: "landscape" as const,
    showGridLines: false,
  }));
  const features = [contentsLinks(starts), printing(sheet.stickyRowsCount!)];
  return writeXlsxFile(sheets, { fontFamily: "Calibri", fontSize: 10, features }).toBuffer();
}
