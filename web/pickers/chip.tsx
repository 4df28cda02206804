import type { ReactNode } from "react";
import { DialogButton } from "../ui/dialog.js";

interface ChipProps {
  label: string;
  value: string;
  /** The value in full, for whoever points at it. */
  detail?: string;
  children(close: () => void): ReactNode;
}

/** A setting and its value, which opens a dialog to change it. */
export function Chip({ label, value, detail, children }: ChipProps): ReactNode {
  const face = (
    <>
      <span className="muted">{label}</span> <span title={detail}>{value}</span>
    </>
  );
  return (
    <DialogButton className="chip" label={face} title={label}>
      {children}
    </DialogButton>
  );
}
