import "./checklist.css";
import type { ReactNode } from "react";
import type { Named } from "../../src/analysis/sources.js";
import { Check } from "../ui/controls.js";
import { useSearch } from "./use-search.js";

/** A shorter list is read faster than it is searched. */
const SEARCHED_FROM = 16;

interface ChecklistProps {
  label: string;
  options: readonly Named[];
  chosen: readonly string[];
  onChange(codes: string[]): void;
}

function nameOf({ name }: Named): [string] {
  return [name];
}

export function Checklist({ label, options, chosen, onChange }: ChecklistProps): ReactNode {
  const { query, field, shown, ending } = useSearch(options, nameOf, "Search this list");
  // What is ticked stays in sight, however far down a long list it is.
  const alsoChosen = query ? [] : options.filter((option) => chosen.includes(option.code) && !shown.includes(option));
  return (
    <fieldset className="checklist" aria-label={label}>
      {options.length >= SEARCHED_FROM && field}
      {[...shown, ...alsoChosen].map(({ code, name }) => (
        <Check
          key={code}
          checked={chosen.includes(code)}
          onChange={(on) => onChange(on ? [...chosen, code] : chosen.filter((other) => other !== code))}
        >
          {name}
        </Check>
      ))}
      {ending}
    </fieldset>
  );
}
