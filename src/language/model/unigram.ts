import { Tokenizer } from "@huggingface/tokenizers";
import { lineOf } from "../words/lists.js";

type Piece = [text: string, score: number];

/** What is used here of a tokenizer.json. Its special pieces come first, the last of them being the unknown one. */
interface UnigramFile {
  model: { vocab: Piece[]; unk_id: number };
}

const WORD_START = "▁";
/** In characters, of the vocabulary that is pinned. */
const LONGEST_PIECE = 32;

/**
 * A tokenizer.json as its settings on one line, and then a sorted line for each ordinary piece. Parsing 128,000 pieces
 * takes a quarter of a second and 100 MB, where a pair of texts needs a few.
 */
export function listedPieces(json: string): string {
  const file: UnigramFile = JSON.parse(json);
  const { vocab, unk_id: unknown } = file.model;
  const lines = vocab.map(([text, score], id) => `${text} ${id} ${score}\n`).slice(unknown + 1);
  return `${JSON.stringify({ ...file, model: { ...file.model, vocab: vocab.slice(0, unknown + 1) } })}\n${lines.sort().join("")}`;
}

/** Gives the tokens of a pair of texts, by a tokenizer of just the pieces that they hold. */
export function pairEncoder(listed: string): (first: string, second: string) => number[] {
  const settingsEnd = listed.indexOf("\n");
  const file: UnigramFile = JSON.parse(listed.slice(0, settingsEnd));
  const lines = listed.slice(settingsEnd + 1);
  const { vocab: special, unk_id: unknown } = file.model;
  const tokenizerOf = (pieces: readonly Piece[]): Tokenizer =>
    new Tokenizer({ ...file, model: { ...file.model, vocab: [...special, ...pieces] } }, {});
  const normalise: (text: string) => string = tokenizerOf([]).normalizer!;

  /** The id and the score of each piece that a text holds. */
  function piecesIn(text: string): [piece: string, [id: number, score: number]][] {
    const words = normalise(text)
      .split(" ")
      .map((word) => WORD_START + word);
    const parts = words.flatMap((word) =>
      Array.from({ length: word.length }, (_, start) =>
        Array.from({ length: Math.min(LONGEST_PIECE, word.length - start) }, (_, more) =>
          word.slice(start, start + more + 1),
        ),
      ).flat(),
    );
    return [...new Set(parts)].flatMap((part) => {
      const [, id, score] = lineOf(lines, part)?.split(" ") ?? [];
      return id ? [[part, [Number(id), Number(score)]]] : [];
    });
  }

  return (first, second) => {
    const found = new Map([first, second].flatMap(piecesIn));
    const tokenizer = tokenizerOf([...found].map(([piece, [, score]]) => [piece, score]));
    const { tokens }: { tokens: string[] } = tokenizer.encode(first, { text_pair: second });
    return tokens.map((token) => {
      const own = special.findIndex(([piece]) => piece === token);
      return own >= 0 ? own : (found.get(token)?.[0] ?? unknown);
    });
  };
}
