import { type ReactNode, useState } from "react";
import type { Named } from "../../src/analysis/sources.js";
import type { Scope } from "../../src/survey/scope.js";
import type { DatasetProps } from "../shell/use-dataset.js";
import { fewNames } from "../ui/format.js";
import { Checklist } from "./checklist.js";
import { Chip } from "./chip.js";

const PARTS = {
  locations: { label: "Places", usual: "All", hint: "With none ticked, every place counts." },
  waves: {
    label: "Waves",
    usual: "Latest",
    hint: "With none ticked, a question counts over the last twelve months that asked it; a trend or split by wave takes all.",
  },
};

interface ChoosingProps {
  part: keyof Scope;
  options: readonly Named[];
  chosen: readonly string[];
  onApply(codes: string[]): void;
}

function Choosing({ part, options, chosen, onApply }: ChoosingProps): ReactNode {
  const [codes, setCodes] = useState([...chosen]);
  return (
    <>
      <p className="note">{PARTS[part].hint}</p>
      <Checklist label={PARTS[part].label} options={options} chosen={codes} onChange={setCodes} />
      <div className="row">
        <button type="button" className="primary" onClick={() => onApply(codes)}>
          Apply
        </button>
        <button type="button" className="quiet" onClick={() => setCodes(options.map(({ code }) => code))}>
          Tick all
        </button>
        <button type="button" className="quiet" onClick={() => setCodes([])}>
          Clear
        </button>
      </div>
    </>
  );
}

/** An unbroken run goes by its ends. */
function waveNames(waves: readonly Named[], all: readonly Named[]): string {
  const held = all.flatMap(({ code }, position) => (waves.some((wave) => wave.code === code) ? position : []));
  const isRun = waves.length > 2 && held.length === waves.length && held.at(-1)! - held[0]! === held.length - 1;
  return isRun ? `${all[held[0]!]!.name} to ${all[held.at(-1)!]!.name}` : fewNames(waves, "waves");
}

interface ScopeProps extends DatasetProps {
  scope: Scope;
  /** The waves that were counted where none was chosen, if that is known. */
  counted?: readonly Named[];
  onChange(change: Partial<Scope>): void;
}

/** Where and when. A dataset with one place or one wave has nothing to choose there. */
export function ScopeChips({ dataset, scope, counted = [], onChange }: ScopeProps): ReactNode {
  return (["locations", "waves"] as const).map((part) => {
    const { label, usual } = PARTS[part];
    const options = dataset[part];
    if (options.length < 2 && !scope[part].length) return null;
    const named = scope[part].map((code) => options.find((option) => option.code === code) ?? { code, name: code });
    return (
      <Chip
        key={part}
        label={label}
        value={
          (part === "waves" ? waveNames(named.length ? named : counted, options) : fewNames(named, "places")) || usual
        }
      >
        {(close) => (
          <Choosing
            {...{ part, options, chosen: scope[part] }}
            onApply={(codes) => {
              close();
              onChange({ [part]: codes });
            }}
          />
        )}
      </Chip>
    );
  });
}
