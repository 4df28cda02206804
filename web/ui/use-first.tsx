import { type ReactNode, useState } from "react";
import { whole } from "./format.js";

/** The start of a long list, and a button that shows more while there is more. */
export function useFirst<Item>(items: readonly Item[], step: number): { shown: Item[]; more: ReactNode } {
  const [count, setCount] = useState(step);
  const more = items.length > count && (
    <button type="button" className="quiet" onClick={() => setCount(count * 2 + step)}>
      Show more ({whole(items.length - count)} left)
    </button>
  );
  return { shown: items.slice(0, count), more };
}
