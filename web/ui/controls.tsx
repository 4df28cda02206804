import { useMutation } from "@tanstack/react-query";
import { cloneElement, type FormEvent, type PropsWithChildren, type ReactElement, type ReactNode, useId } from "react";

interface FieldProps {
  label: string;
  hint?: string;
  children: ReactElement<{ id?: string; "aria-describedby"?: string }>;
}

export function Field({ label, hint, children }: FieldProps): ReactNode {
  const id = useId();
  const hintId = hint && `${id}hint`;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {cloneElement(children, { id, "aria-describedby": hintId })}
      {hint && (
        <p id={hintId} className="note">
          {hint}
        </p>
      )}
    </div>
  );
}

interface ChoiceProps<Value extends string> {
  /** For each value, its label. */
  options: NoInfer<Partial<Record<Value, string>>>;
  value: Value;
  onChange(value: NoInfer<Value>): void;
  id?: string;
  "aria-label"?: string;
}

export function Select<Value extends string>({ options, onChange, ...rest }: ChoiceProps<Value>): ReactNode {
  return (
    <select {...rest} onChange={({ target }) => onChange(target.value as Value)}>
      {Object.keys(options).map((value) => (
        <option key={value} value={value}>
          {options[value as Value]}
        </option>
      ))}
    </select>
  );
}

export function Segmented<Value extends string>({ options, value, onChange, ...rest }: ChoiceProps<Value>): ReactNode {
  return (
    <fieldset className="segmented" {...rest}>
      {(Object.keys(options) as Value[]).map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {options[option]}
        </button>
      ))}
    </fieldset>
  );
}

interface CheckProps extends PropsWithChildren {
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Check({ checked, onChange, children }: CheckProps): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
      <span>{children}</span>
    </label>
  );
}

export function CopyButton({ text }: { text: string }): ReactNode {
  // There is no clipboard on a page that comes over plain HTTP from another machine.
  const copy = useMutation({ mutationFn: async () => navigator.clipboard.writeText(text) });
  return (
    <button type="button" aria-live="polite" onClick={() => copy.mutate()} onBlur={copy.reset}>
      {copy.isSuccess ? "Copied" : copy.isError ? "Select the text to copy it" : "Copy"}
    </button>
  );
}

/** A form's `onSubmit`, which stays on the page. */
export function submitting(action: () => void): (event: FormEvent) => void {
  return (event) => {
    event.preventDefault();
    action();
  };
}
