import { letterOf } from "../../analysis/crosstab/letters.js";
import { UserError } from "../../survey/errors.js";
import { placedRows, printScaleOf, type Row, type Sheet } from "./sheet.js";
import { styleIndex } from "./styles.js";

/** The most that Excel takes. A link or a page break beyond these is left out. */
const [MOST_ROWS, MOST_LINKS, MOST_BREAKS] = [1_048_576, 65_530, 1023];
const CHUNK_LENGTH = 65_536;

/** A worksheet's elements that follow its cells, gathered while those are written. */
type Extras = Record<"merges" | "links" | "breaks", string[]>;

/** A text's position among the workbook's shared strings. Held there, a label that starts with = is never a formula. */
type Intern = (text: string) => number;

function cellsXml(row: Row, at: number, columns: readonly string[], intern: Intern, extras: Extras): string {
  let [xml, column] = ["", 0];
  for (const cell of row) {
    if (!cell) column++;
    else if ("numbers" in cell) {
      const { numbers, styles, format } = cell;
      // A spreadsheet holds a percentage as a fraction.
      const unit = format === "percent" ? 100 : 1;
      for (const [position, number] of numbers.entries()) {
        const start = `<c r="${columns[column++]}${at}" s="${styleIndex(styles[position]!, format)}"`;
        // One NaN would make Excel refuse the whole file.
        xml += Number.isFinite(number)
          ? `${start}><v>${number! / unit}</v></c>`
          : `${start} t="s"><v>${intern("–")}</v></c>`;
      }
    } else {
      const { text, style, span = 1, link } = cell;
      const [place, look] = [`${columns[column]}${at}`, `s="${styleIndex(style)}"`];
      xml += text ? `<c r="${place}" ${look} t="s"><v>${intern(text)}</v></c>` : `<c r="${place}" ${look}/>`;
      for (const covered of columns.slice(column + 1, column + span)) xml += `<c r="${covered}${at}" ${look}/>`;
      column += span;
      if (span > 1) extras.merges.push(`<mergeCell ref="${place}:${columns[column - 1]}${at}"/>`);
      if (link) extras.links.push(`<hyperlink ref="${place}" location="${link}"/>`);
    }
  }
  return xml;
}

function openingXml({ widths, head, hasStub }: Sheet): string {
  const split = hasStub
    ? `xSplit="1" activePane="bottomRight" topLeftCell="B`
    : `activePane="bottomLeft" topLeftCell="A`;
  const pane = `<pane ySplit="${head.length}" ${split}${head.length + 1}" state="frozen"/>`;
  const columns = widths.map((width, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`);
  return `<sheetViews><sheetView showGridLines="0" workbookViewId="0">${pane}</sheetView></sheetViews><cols>${columns.join("")}</cols>`;
}

function closingXml(sheet: Sheet, { merges, links, breaks }: Extras, footer: string): string {
  const list = (tag: string, items: readonly string[], attributes = ""): string =>
    items.length ? `<${tag}${attributes}>${items.join("")}</${tag}>` : "";
  const kept = breaks.slice(0, MOST_BREAKS);
  return [
    list("mergeCells", merges),
    list("hyperlinks", links.slice(0, MOST_LINKS)),
    '<pageMargins left="0.4" right="0.4" top="0.4" bottom="0.6" header="0.3" footer="0.3"/>',
    `<pageSetup paperSize="9" scale="${Math.floor(100 * printScaleOf(sheet))}" pageOrder="overThenDown" orientation="landscape"/>`,
    `<headerFooter><oddFooter>${footer}</oddFooter></headerFooter>`,
    list("rowBreaks", kept, ` count="${kept.length}" manualBreakCount="${kept.length}"`),
  ].join("");
}

/** What a worksheet's root element holds, a piece at a time. `footer` is XML already. */
export function* worksheetXml(sheet: Sheet, intern: Intern, footer: string): Iterable<string> {
  const columns = sheet.widths.map((_, at) => letterOf(at + 1));
  const extras: Extras = { merges: [], links: [], breaks: [] };
  let [xml, at] = [`${openingXml(sheet)}<sheetData>`, 0];
  for (const { row, height, startsPage } of placedRows(sheet)) {
    if (startsPage) extras.breaks.push(`<brk id="${at}" max="16383" man="1"/>`);
    if (++at > MOST_ROWS)
      throw new UserError("the tables have more rows than Excel can hold: ask for fewer rows or metrics", "limit");
    xml += `<row r="${at}" ht="${height}" customHeight="1">${cellsXml(row, at, columns, intern, extras)}</row>`;
    if (xml.length < CHUNK_LENGTH) continue;
    yield xml;
    xml = "";
  }
  yield `${xml}</sheetData>${closingXml(sheet, extras, footer)}`;
}
