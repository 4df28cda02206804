import type { ReactNode } from "react";
import { share } from "../../ui/format.js";

/** The audience's share above everyone's, on a track that is always 100% long. */
export function Pair({ own, everyone }: { own: number; everyone: number }): ReactNode {
  return (
    <div className="pair" role="img" aria-label={`${share(own)}, against ${share(everyone)} of everyone`}>
      <span className="track">
        <span style={{ width: `${own}%` }} />
        <span style={{ width: `${everyone}%` }} />
      </span>
      <span className="number">{share(own)}</span>
      <span className="number muted">{share(everyone)}</span>
    </div>
  );
}
