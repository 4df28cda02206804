import { readFileSync } from "node:fs";
import { AMOUNTS, barePoint } from "../../src/language/audience/meaning/sentences.js";

interface Description {
  line: string;
  text: string;
  /** The answers that it means, or for a near miss the one that it is most like. */
  reading?: string;
  nearMiss: boolean;
}

/** A question of the written examples, whose form is in the folder's README. */
export interface Written {
  label: string;
  kind: string;
  answers: string[];
  descriptions: Description[];
}

function descriptionOf(line: string): Description {
  const [text, reading] = line.slice(2).split(/ [=~] (?=[\w ]+$)/) as [string, string?];
  return { line, text, reading, nearMiss: line.startsWith("-") };
}

function questionOf(block: string): Written {
  const [label, answered, ...lines] = block.trim().split(/\n+/) as [string, string, ...string[]];
  const labels = answered.slice(2).split(" | ");
  const answers = labels.map((one, at) => (/^\d+$/.test(one) ? barePoint(one, at / labels.length) : one));
  const kind = answered[0]!;
  return {
    label,
    kind,
    answers: kind === "N" ? Object.values(AMOUNTS) : answers,
    descriptions: lines.map(descriptionOf),
  };
}

export function surveysIn(files: readonly string[]): Written[][] {
  return files
    .flatMap((file) => readFileSync(file, "utf8").split(/^#.*/m))
    .map((survey) => survey.split(/^Q /m).slice(1).map(questionOf))
    .filter((survey) => survey.length);
}
