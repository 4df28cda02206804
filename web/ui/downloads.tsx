import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Failure } from "./states.js";

/** A button for each format, by its name. */
export function Downloads({ formats }: { formats: Record<string, () => Promise<void>> }): ReactNode {
  const saving = useMutation({ mutationFn: (format: string) => formats[format]!() });
  return (
    <div className="row on-screen">
      <span className="note" role="status">
        {saving.isPending ? "Preparing…" : "Download"}
      </span>
      {Object.keys(formats).map((format) => (
        <button key={format} type="button" aria-label={`Download ${format}`} onClick={() => saving.mutate(format)}>
          {format}
        </button>
      ))}
      <Failure error={saving.error} />
    </div>
  );
}
