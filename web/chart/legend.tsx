import "./legend.css";
import type { ReactNode } from "react";
import type { Key } from "./palette.js";

export function Legend({ keys }: { keys: readonly Key[] }): ReactNode {
  return (
    <ul className="legend">
      {keys.map(({ label, colour }) => (
        <li key={colour + label}>
          <span style={{ background: colour }} />
          {label}
        </li>
      ))}
    </ul>
  );
}
