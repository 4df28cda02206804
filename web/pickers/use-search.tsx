import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import type { QuestionReply } from "../../src/server/web/replies.js";
import { useFirst } from "../ui/use-first.js";
import { searcher } from "./search.js";

const FIRST_SHOWN = 40;

interface Search<Item> {
  query: string;
  field: ReactNode;
  found: Item[];
  shown: Item[];
  /** Goes under the list: a button for more, or what to do when nothing is found. */
  ending: ReactNode;
}

export function questionTexts({ label, wording, columns, code, answers }: QuestionReply): [string, ...string[]] {
  return [label, wording, code, ...columns, ...answers.map((answer) => answer.label)];
}

/** A search field and what it finds. `textsOf` must be the same function on every render. */
export function useSearch<Item>(
  items: readonly Item[],
  textsOf: (item: Item) => [string, ...string[]],
  label: string,
): Search<Item> {
  const [typed, setTyped] = useState("");
  const query = useDeferredValue(typed);
  const search = useMemo(() => searcher(items, textsOf), [items, textsOf]);
  const found = useMemo(() => search(query), [search, query]);
  const { shown, more } = useFirst(found, FIRST_SHOWN);
  const field = (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
  const nothing = query && !found.length && (
    <p className="muted" role="status">
      Nothing has “{query}”. Try fewer or shorter words.
    </p>
  );
  return { query, field, found, shown, ending: more || nothing };
}
