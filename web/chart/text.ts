/** Fonts that every machine has, since a saved chart cannot load ours. */
export const PAPER_FONT = "Helvetica, Arial, sans-serif";
export const FONT_SIZE = 13;
export const LINE_HEIGHT = 17;

export interface Canvas {
  width: number;
  font: string;
}

interface Typesetter {
  widthOf(text: string): number;
  /** The lines of a text. It breaks between words, or inside one that is too long for any line. */
  wrap(text: string, width: number): string[];
}

export function typesetter(family: string, size = FONT_SIZE, weight = 400): Typesetter {
  const context = document.createElement("canvas").getContext("2d")!;
  context.font = `${weight} ${size}px ${family}`;
  const widthOf = (text: string): number => context.measureText(text.trimEnd()).width;
  const letters = (word: string): string[] => [...new Intl.Segmenter().segment(word)].map(({ segment }) => segment);
  const wrap = (text: string, width: number): string[] => {
    const words = text.replace(/\s+/g, " ").split(/(?<=[ /])/);
    const lines = [""];
    for (const piece of words.flatMap((word) => (widthOf(word) > width ? letters(word) : word))) {
      if (lines.at(-1) && widthOf(lines.at(-1) + piece) > width) lines.push(piece);
      else lines[lines.length - 1] += piece;
    }
    return lines.map((line) => line.trim());
  };
  return { widthOf, wrap };
}
