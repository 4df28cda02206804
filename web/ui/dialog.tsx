import "./dialog.css";
import { type PropsWithChildren, type ReactNode, useEffect, useId, useRef, useState } from "react";

interface DialogProps extends PropsWithChildren {
  title: string;
  onClose(): void;
}

/** The browser's own modal, which traps focus and closes on Escape. Focus starts in its first field. */
function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("input")?.focus();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} closedby="any" onClose={onClose}>
      <div className="row apart">
        <h2 id={titleId}>{title}</h2>
        <button type="button" className="quiet" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </div>
      {children}
    </dialog>
  );
}

interface DialogButtonProps {
  label: ReactNode;
  title: string;
  className?: string;
  children(close: () => void): ReactNode;
}

/** A button and the dialog that it opens. Focus returns to the button. */
export function DialogButton({ label, title, className, children }: DialogButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    setOpen(false);
    requestAnimationFrame(() => button.current?.focus({ preventScroll: true }));
  };
  return (
    <>
      <button ref={button} type="button" className={className} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
