import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import fc from "fast-check";
import { expect, it } from "vitest";
import { folderOf, HAS_MODEL } from "../../../test/support/models.js";
import { ENTAILMENT_MODEL } from "./model-files.js";
import { listedPieces, pairEncoder } from "./unigram.js";

const WORDS = [
  "Answer:",
  "trustworthiness",
  "don't",
  "£1,000",
  "Māori",
  "ｆｕｌｌ",
  "温かい",
  "🙂",
  "e-cigarettes",
  "\t",
  " ",
];

it.skipIf(!HAS_MODEL)("gives the tokens of a tokenizer that has every piece", () => {
  const json = readFileSync(join(folderOf(ENTAILMENT_MODEL), ENTAILMENT_MODEL.tokenizer.path), "utf8");
  const [whole, encode] = [new Tokenizer(JSON.parse(json), {}), pairEncoder(listedPieces(json))];
  const word = fc.oneof(fc.lorem(), fc.constantFrom(...WORDS), fc.string({ unit: "grapheme", maxLength: 4 }));
  const text = fc.array(word, { maxLength: 8 }).map((words) => words.join(" "));
  fc.assert(
    fc.property(text, text, (first, second) => {
      expect(encode(first, second)).toEqual(whole.encode(first, { text_pair: second }).ids);
    }),
    { seed: 1, numRuns: 300 },
  );
});
