import type { ReactNode } from "react";
import type { FileOutline, ImportChoices } from "../../../src/server/web/imports/job.js";
import { useOverview } from "../../api/queries.js";
import { Field, Select } from "../../ui/controls.js";
import { newDataset } from "./new-dataset.js";

interface FormProps {
  outline: FileOutline;
  choices: ImportChoices;
  onChange(change: Partial<ImportChoices>): void;
}

const LONGEST_OPTION = 80;
/** Options are keyed so, which keeps a name such as "2024" in the file's order and apart from our own values. */
const NAMED = "=";
const keyOf = (name: string | undefined): string => (name === undefined ? "" : NAMED + name);
const nameIn = (key: string): string | undefined => (key.startsWith(NAMED) ? key.slice(1) : undefined);

function columnOptions({ columns }: FileOutline, first: readonly string[] = []): Record<string, string> {
  const sorted = columns.toSorted((a, b) => +first.includes(b.name) - +first.includes(a.name));
  const textOf = (name: string, label: string): string => (label && label !== name ? `${name}: ${label}` : name);
  return Object.fromEntries(
    sorted.map(({ name, label }) => [keyOf(name), textOf(name, label).slice(0, LONGEST_OPTION)]),
  );
}

function Destination({ choices, onChange }: FormProps): ReactNode {
  const { datasets } = useOverview();
  const imported = datasets.filter(({ synthetic }) => !synthetic);
  const existing = imported.find(({ code }) => code === choices.dataset)?.code;
  const options = { "": "A new dataset", ...Object.fromEntries(imported.map(({ code, name }) => [keyOf(code), name])) };
  const choose = (code?: string): void =>
    onChange(code ? { dataset: code, name: undefined } : { ...newDataset("", datasets), match: undefined });
  return (
    <>
      <Field label="Import into" hint="Add a new wave or place to its dataset, to compare them.">
        <Select<string> options={options} value={keyOf(existing)} onChange={(key) => choose(nameIn(key))} />
      </Field>
      {existing ? (
        <Field label="Line answers up" hint="By code, for a translated questionnaire.">
          <Select
            options={{ labels: "By label", codes: "By code" }}
            value={choices.match ?? "labels"}
            onChange={(match) => onChange({ match })}
          />
        </Field>
      ) : (
        <Field label="Name" hint={`Its code will be ${choices.dataset}.`}>
          <input value={choices.name} onChange={({ target }) => onChange(newDataset(target.value, datasets))} />
        </Field>
      )}
    </>
  );
}

function Weight({ outline, choices, onChange }: FormProps): ReactNode {
  const { declaredWeight: declared, likelyWeights } = outline;
  const asFound = declared ? `${declared}, as the file declares` : likelyWeights.length ? "Choose…" : "None found";
  const options = { "": asFound, none: "No weight", ...columnOptions(outline, likelyWeights) };
  const hint = likelyWeights.length ? `Likely: ${likelyWeights.join(", ")}.` : undefined;
  return (
    <Field label="Weight" hint={hint}>
      <Select<string>
        options={options}
        value={choices.unweighted ? "none" : keyOf(choices.weight)}
        onChange={(key) => onChange({ weight: nameIn(key), unweighted: key === "none" || undefined })}
      />
    </Field>
  );
}

function Slicing({ part, outline, choices, onChange }: FormProps & { part: "wave" | "location" }): ReactNode {
  const [label, example] =
    part === "wave"
      ? ["Wave", "Such as 2024 or Q1 2025. Generations need a year."]
      : ["Place", "A country, or any other place."];
  const column = choices[`${part}Column`];
  const options = { "": `None: the file is one ${label.toLowerCase()}`, ...columnOptions(outline) };
  return (
    <>
      <Field label={label} hint={example}>
        <input
          disabled={column !== undefined}
          value={choices[part] ?? ""}
          onChange={({ target }) => onChange({ [part]: target.value || undefined })}
        />
      </Field>
      <Field label={`${label} column`}>
        <Select<string>
          options={options}
          value={keyOf(column)}
          onChange={(key) => onChange({ [`${part}Column`]: nameIn(key), [part]: undefined })}
        />
      </Field>
    </>
  );
}

const DONT_KNOW = { "": "As the file has it", in: "In the base", out: "Out of the base" };
const BASES = { answered: "Those who answered", everyone: "Everyone, also those routed past" };

export function ChoicesForm({ disabled, ...form }: FormProps & { disabled: boolean }): ReactNode {
  const { choices, onChange } = form;
  return (
    <fieldset className="card stack" aria-label="Settings" disabled={disabled}>
      <h2>Settings</h2>
      <div className="fields paired">
        <Destination {...form} />
        <Slicing part="wave" {...form} />
        <Slicing part="location" {...form} />
        <Weight {...form} />
        <Field label="Population" hint="Optional. Scales the weights, so that sizes are numbers of people.">
          <input
            type="number"
            min={1}
            value={choices.population ?? ""}
            onChange={({ target }) => onChange({ population: Number(target.value) || undefined })}
          />
        </Field>
        <Field label="“Don’t know” and refusals">
          <Select<keyof typeof DONT_KNOW>
            options={DONT_KNOW}
            value={choices.dontKnow ?? ""}
            onChange={(value) => onChange({ dontKnow: value || undefined })}
          />
        </Field>
        <Field label="A question’s base">
          <Select<"" | keyof typeof BASES>
            options={{ "": "As the dataset has it; if new, those who answered", ...BASES }}
            value={choices.base ?? ""}
            onChange={(base) => onChange({ base: base || undefined })}
          />
        </Field>
      </div>
    </fieldset>
  );
}
