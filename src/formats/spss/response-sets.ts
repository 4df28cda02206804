import type { Cursor } from "../bytes/cursor.js";
import type { DecodeField } from "../bytes/fields.js";
import { numberOrText } from "../columns/numbers.js";
import { damaged } from "../damage.js";
import type { MultiResponseSet } from "../table.js";
import { type Dictionary, extension } from "./dictionary.js";
import { finderOf, type Variable } from "./variables.js";

/**
 * A set is a line such as `$a=C 5 Label v1 v2` (categories) or `$b=D1 1 5 Label v1 v2` (dichotomies, ticked
 * by 1). Kind E, in a record of its own, is D with each option named by its ticked value's label.
 */
export function responseSetsOf(
  dictionary: Dictionary,
  variables: readonly Variable[],
  decode: DecodeField,
): MultiResponseSet[] {
  const find = finderOf(variables, "short");
  const sets: MultiResponseSet[] = [];
  for (const body of [extension(dictionary, "responseSets"), extension(dictionary, "extendedResponseSets")]) {
    for (let name = decode(body.until("=")).trim(); body.left; name = decode(body.until("=")).trim()) {
      const { kind, ticked, label, members } = readSet(body, decode);
      const columns = [...new Set(members.flatMap((member) => find(member) ?? []))];
      const headings = columns.map((position) => variables[position]!.heading);
      if (kind === "E") {
        for (const heading of headings) {
          heading.item = [...(heading.valueLabels ?? [])].find(([value]) => String(value) === String(ticked))?.[1];
        }
      }
      const wording = label || (kind === "E" && headings[0]?.label) || "";
      if (columns.length)
        sets.push({ name: name.replace(/^\$/, ""), label: wording, columns, ...(ticked !== undefined && { ticked }) });
    }
  }
  return sets;
}

interface SetLine {
  kind: string;
  ticked?: number | string;
  label: string;
  members: string[];
}

function readSet(body: Cursor, decode: DecodeField): SetLine {
  const countedText = (): string => decode(body.bytes(Number(body.until(" ").toString()))).trim();
  const kind = body.bytes(1).toString();
  if (!["C", "D", "E"].includes(kind)) throw damaged("it has a multiple-response set of unknown kind");
  if (kind === "E") {
    body.until(" ");
    body.until(" "); // 1 or 11: where the set's own label comes from.
  }
  const ticked = kind === "C" ? undefined : numberOrText(countedText());
  body.until(" ");
  const label = countedText();
  return { kind, ticked, label, members: decode(body.until("\n")).split(" ") };
}
