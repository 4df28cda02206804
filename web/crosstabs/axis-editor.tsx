import { type ReactNode, useState } from "react";
import { useQuestions } from "../api/queries.js";
import { definitionOf } from "../audiences/audience.js";
import { AudiencePicker } from "../pickers/audience-picker.js";
import { QuestionPicker } from "../pickers/question-picker.js";
import type { DatasetProps } from "../shell/use-dataset.js";
import { Segmented } from "../ui/controls.js";
import { DialogButton } from "../ui/dialog.js";
import { useFirst } from "../ui/use-first.js";
import { EVERY_QUESTION, type Item } from "./view.js";

const CHIPS_SHOWN = 8;

interface AxisProps extends DatasetProps {
  axis: "Rows" | "Columns";
  items: readonly Item[];
  onChange(items: Item[]): void;
}

const keyOf = (item: Item): string => JSON.stringify(item);

function shortcutsOf({ axis, dataset }: AxisProps): Item[] {
  if (axis === "Rows") return [EVERY_QUESTION];
  return (["location", "wave"] as const).flatMap((by) => (dataset[`${by}s`].length > 1 ? { by } : []));
}

function plainName(item: Item): string {
  if (typeof item === "string") return item === EVERY_QUESTION ? "Every question" : item;
  return "by" in item ? `Each ${item.by === "wave" ? "wave" : "place"}` : String(item.name);
}

function Adding({ close, ...props }: AxisProps & { close(): void }): ReactNode {
  const { dataset, items, onChange } = props;
  const [kind, setKind] = useState<"questions" | "audiences">("questions");
  const without = (item: Item): Item[] => items.filter((other) => keyOf(other) !== keyOf(item));
  const addLast = (item: Item): void => {
    onChange([...without(item), item]);
    close();
  };
  return (
    <>
      <div className="row">
        <Segmented
          aria-label="What to add"
          options={{ questions: "Questions", audiences: "Audiences" }}
          value={kind}
          onChange={setKind}
        />
        {shortcutsOf(props).map((item) => (
          <button key={keyOf(item)} type="button" className="quiet" onClick={() => addLast(item)}>
            + {plainName(item)}
          </button>
        ))}
      </div>
      {kind === "questions" ? (
        <>
          <QuestionPicker
            dataset={dataset.code}
            picked={items.filter((item) => typeof item === "string")}
            onPick={({ code }) => onChange(items.includes(code) ? without(code) : [...items, code])}
          />
          <button type="button" className="primary" onClick={close}>
            Done
          </button>
        </>
      ) : (
        <AudiencePicker dataset={dataset.code} onPick={(audience) => addLast(definitionOf(audience))} />
      )}
    </>
  );
}

export function AxisEditor(props: AxisProps): ReactNode {
  const { axis, dataset, items, onChange } = props;
  const questions = useQuestions(dataset.code).data;
  const { shown, more } = useFirst(items, CHIPS_SHOWN);
  const add = `Add ${axis.toLowerCase()}`;
  return (
    <>
      <dt>{axis}</dt>
      <dd className="row">
        {shown.map((item) => {
          const name = questions?.find(({ code }) => code === item)?.label ?? plainName(item);
          return (
            <button
              key={keyOf(item)}
              type="button"
              className="chip chosen"
              title={name}
              aria-label={`Remove ${name}`}
              onClick={() => onChange(items.filter((other) => other !== item))}
            >
              <span className="clipped">{name}</span> <span className="muted">×</span>
            </button>
          );
        })}
        {more}
        <DialogButton className="chip" label={`+ ${add}`} title={add}>
          {(close) => <Adding {...props} close={close} />}
        </DialogButton>
      </dd>
    </>
  );
}
