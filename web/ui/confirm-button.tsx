import { useMutation } from "@tanstack/react-query";
import type { PropsWithChildren, ReactNode } from "react";
import { DialogButton } from "./dialog.js";
import { Failure } from "./states.js";

interface ConfirmProps extends PropsWithChildren {
  verb: string;
  /** What it is done to. */
  name: string;
  action(): Promise<unknown>;
}

/** For what cannot be undone. Its children say what will happen. */
export function ConfirmButton({ verb, name, action, children }: ConfirmProps): ReactNode {
  const { mutate, error, isPending } = useMutation({ mutationFn: action });
  return (
    <DialogButton className="quiet" label={verb} title={`${verb} “${name}”?`}>
      {(close) => (
        <>
          <p>{children}</p>
          <Failure error={error} />
          <div className="row">
            <button
              type="button"
              className="danger"
              disabled={isPending}
              onClick={() => mutate(undefined, { onSuccess: close })}
            >
              {verb}
            </button>
            <button type="button" onClick={close}>
              Keep it
            </button>
          </div>
        </>
      )}
    </DialogButton>
  );
}
