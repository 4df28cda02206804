const [NAVY, PALE, GREY, AMBER, GREEN, BLUE] = ["1F3864", "DDE5F2", "666666", "B45309", "1D6B3A", "0B57D0"];

interface Look {
  size?: number;
  colour?: string;
  emphasis?: "b" | "i";
  ground?: keyof typeof GROUNDS;
  line?: keyof typeof LINES;
  centred?: true;
  indent?: number;
}

/** Positions in the style sheet, whose first two fills and first border are Excel's own. */
const GROUNDS = { navy: 2, pale: 3 };
const LINES = { above: 1, around: 2 };
const BANNER = { emphasis: "b", colour: "FFFFFF", ground: "navy" } as const;

const LOOKS = {
  text: { line: "above" },
  strongText: { line: "above", emphasis: "b" },
  link: { line: "above", colour: BLUE },
  aside: { colour: GREY },
  indentedAside: { colour: GREY, indent: 2 },
  title: { size: 16, emphasis: "b", colour: NAVY },
  heading: { size: 12, emphasis: "b", colour: NAVY },
  tableTitle: { emphasis: "b", colour: NAVY, ground: "pale" },
  banner: BANNER,
  legend: { size: 8, colour: PALE, ground: "navy" },
  bannerColumn: { ...BANNER, centred: true, line: "around" },
  figure: { centred: true, line: "above" },
  strongFigure: { centred: true, line: "above", emphasis: "b" },
  lowBaseFigure: { centred: true, line: "above", emphasis: "i", colour: "808080" },
  minorFigure: { centred: true, colour: GREY },
  minorLowBaseFigure: { centred: true, emphasis: "i", colour: "808080" },
  flag: { centred: true, size: 8, colour: AMBER },
  letters: { centred: true, size: 8, emphasis: "b", colour: GREEN },
} satisfies Record<string, Look>;

/** Numbers from 164 are free for a workbook's own formats. */
const FORMATS = { general: 0, year: 1, whole: 3, decimal: 2, percent: 164 };
const USUAL_SIZE = 10;

export type Style = keyof typeof LOOKS;
export type NumberFormat = keyof typeof FORMATS;

const positionsOf = (named: object): Map<string, number> => new Map(Object.keys(named).map((name, at) => [name, at]));
const [STYLE_POSITIONS, FORMAT_POSITIONS] = [positionsOf(LOOKS), positionsOf(FORMATS)];

export function fontSizeOf(style: Style): number {
  return (LOOKS[style] as Look).size ?? USUAL_SIZE;
}

/** The style sheet holds every style in every format, after the one for empty cells. */
export function styleIndex(style: Style, format: NumberFormat = "general"): number {
  return 1 + STYLE_POSITIONS.get(style)! * FORMAT_POSITIONS.size + FORMAT_POSITIONS.get(format)!;
}

function fontOf({ size = USUAL_SIZE, colour = "000000", emphasis }: Look): string {
  return `<font>${emphasis ? `<${emphasis}/>` : ""}<sz val="${size}"/><color rgb="FF${colour}"/><name val="Arial"/></font>`;
}

function formatsOf({ ground, line, centred, indent = 0 }: Look, position: number): string[] {
  const parts = `fontId="${position + 1}" fillId="${ground ? GROUNDS[ground] : 0}" borderId="${line ? LINES[line] : 0}"`;
  const applied = 'applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1"';
  // A figure sinks to the foot of a tall row, and its letters rise to meet it.
  const vertical = ground ? "center" : line ? "bottom" : "top";
  const alignment = `<alignment horizontal="${centred ? "center" : "left"}" vertical="${vertical}" wrapText="1" indent="${indent}"/>`;
  return Object.values(FORMATS).map((id) => `<xf numFmtId="${id}" ${parts} xfId="0" ${applied}>${alignment}</xf>`);
}

export function styleSheetXml(): string {
  const looks: Look[] = Object.values(LOOKS);
  const list = (tag: string, items: string[]): string => `<${tag} count="${items.length}">${items.join("")}</${tag}>`;
  const pattern = (type: string): string => `<fill><patternFill patternType="${type}"/></fill>`;
  const solid = (rgb: string): string =>
    `<fill><patternFill patternType="solid"><fgColor rgb="FF${rgb}"/></patternFill></fill>`;
  const border = (...sides: string[]): string =>
    `<border>${sides.map((side) => `<${side} style="thin"><color rgb="FF${PALE}"/></${side}>`).join("")}</border>`;
  const plain = '<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>';
  return [
    list("numFmts", [`<numFmt numFmtId="${FORMATS.percent}" formatCode="0.0%"/>`]),
    list("fonts", [{}, ...looks].map(fontOf)),
    list("fills", [pattern("none"), pattern("gray125"), solid(NAVY), solid(PALE)]),
    list("borders", [border(), border("top"), border("left", "bottom")]),
    list("cellStyleXfs", [plain]),
    list("cellXfs", [plain, ...looks.flatMap(formatsOf)]),
    list("cellStyles", ['<cellStyle name="Normal" xfId="0" builtinId="0"/>']),
  ].join("");
}
