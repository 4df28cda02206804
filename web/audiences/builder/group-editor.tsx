import type { ReactNode } from "react";
import type { Expression } from "../../../src/survey/expression.js";
import { QuestionPicker } from "../../pickers/question-picker.js";
import { Select } from "../../ui/controls.js";
import { DialogButton } from "../../ui/dialog.js";
import { ConditionEditor, type Editing } from "./condition-editor.js";
import { type Group, groupOf, isGroup, type Logic, logicOf, partsOf } from "./tree.js";

const LOGIC: Record<Logic, string> = {
  all: "All of these (and)",
  any: "Any of these (or)",
  none: "None of these (not)",
  notAll: "Not all of these",
};

export function GroupEditor({ part: group, onChange, onRemove, ...survey }: Editing<Group>): ReactNode {
  const { dataset } = survey;
  const [logic, parts] = [logicOf(group), partsOf(group)];
  const setParts = (next: Expression[]): void => onChange(groupOf(logic, next));
  const add = (part: Expression): void => setParts([...parts, part]);
  const editor = (part: Expression, position: number): ReactNode => {
    const editing = {
      ...survey,
      onChange: (next: Expression) => setParts(parts.with(position, next)),
      onRemove: () => setParts(parts.toSpliced(position, 1)),
    };
    const key = `${position} ${"question" in part ? part.question : ""}`;
    return isGroup(part) ? (
      <GroupEditor key={key} part={part} {...editing} />
    ) : (
      <ConditionEditor key={key} part={part} {...editing} />
    );
  };
  return (
    <fieldset className="group stack" aria-label={LOGIC[logic]}>
      <div className="row apart">
        <Select
          aria-label="How the conditions combine"
          options={LOGIC}
          value={logic}
          onChange={(next) => onChange(groupOf(next, parts))}
        />
        {onRemove && (
          <button type="button" className="quiet" onClick={onRemove}>
            Remove group
          </button>
        )}
      </div>
      {parts.map(editor)}
      <div className="row">
        <DialogButton label="+ Question" title="Add a question">
          {(close) => (
            <QuestionPicker
              dataset={dataset.code}
              onPick={({ code, type }, datapoints) => {
                close();
                add(
                  type === "number" && !datapoints.length
                    ? { question: code, range: {} }
                    : { question: code, datapoints },
                );
              }}
            />
          )}
        </DialogButton>
        {dataset.locations.length > 1 && (
          <button type="button" className="quiet" onClick={() => add({ locations: [] })}>
            + Place
          </button>
        )}
        <button type="button" className="quiet" onClick={() => add(groupOf(logic === "all" ? "any" : "all", []))}>
          + Group
        </button>
      </div>
    </fieldset>
  );
}
