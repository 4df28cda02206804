import { Color, Format, FormatAlign, FormatBorder } from "wasm-xlsxwriter";

const [NAVY, PALE, GREY, AMBER, GREEN, BLUE] = [0x1f3864, 0xdde5f2, 0x666666, 0xb45309, 0x1d6b3a, 0x0b57d0];

const plain = (): Format => new Format().setFontSize(10);
const coloured = (rgb: number): Format => plain().setFontColor(Color.rgb(rgb));
const wrapped = (format: Format): Format => format.setTextWrap().setAlign(FormatAlign.Top).setAlign(FormatAlign.Left);
const band = (text: number, ground: number): Format =>
  coloured(text).setBold().setBackgroundColor(Color.rgb(ground)).setTextWrap().setAlign(FormatAlign.VerticalCenter);
const banner = (): Format => band(0xffffff, NAVY);
const divided = (format: Format): Format => format.setBorderLeft(FormatBorder.Thin).setBorderLeftColor(Color.white());

export const STYLES = {
  title: () => coloured(NAVY).setBold().setFontSize(16),
  heading: () => coloured(NAVY).setBold().setFontSize(12),
  banner,
  bannerGroup: () =>
    divided(
      banner().setAlign(FormatAlign.Center).setBorderBottom(FormatBorder.Thin).setBorderBottomColor(Color.white()),
    ),
  bannerColumn: () => banner().setAlign(FormatAlign.Right),
  tableTitle: () => band(NAVY, PALE),
  text: () => wrapped(plain()),
  strongText: () => wrapped(plain().setBold()),
  aside: () => wrapped(coloured(GREY)),
  indentedAside: () => wrapped(coloured(GREY)).setIndent(2),
  link: () => wrapped(coloured(BLUE)),
  figure: plain,
  strongFigure: () => plain().setBold(),
  minorFigure: () => coloured(GREY).setAlign(FormatAlign.Right),
  lowBaseFigure: () => coloured(0x888888).setItalic(),
  flag: () => coloured(AMBER).setAlign(FormatAlign.Right),
  letters: () => wrapped(coloured(GREEN).setBold().setFontSize(8)).setAlign(FormatAlign.Right),
} satisfies Record<string, () => Format>;

export type Style = keyof typeof STYLES;
