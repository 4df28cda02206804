import type { ComponentProps, ReactNode } from "react";

/** Holds what may be wider than the screen. */
export function Scroller({ label, className = "", ...rest }: ComponentProps<"section"> & { label: string }): ReactNode {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it has to take focus for the keyboard to scroll it
  return <section tabIndex={0} className={`scroller ${className}`} aria-label={label} {...rest} />;
}
