import "./states.css";
import type { UseQueryResult } from "@tanstack/react-query";
import type { PropsWithChildren, ReactNode } from "react";
import { sentence } from "./format.js";

export function Loading({ children }: PropsWithChildren): ReactNode {
  return (
    <p className="loading" role="status">
      {children}…
    </p>
  );
}

export function Empty({ title, children }: PropsWithChildren<{ title: string }>): ReactNode {
  return (
    <div className="empty">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** Nothing, where there is no error. */
export function Failure({ error, retry }: { error: Error | null | undefined; retry?(): unknown }): ReactNode {
  if (!error) return null;
  return (
    <div className="notice failure row apart" role="alert">
      <p>{sentence(error.message)}</p>
      {retry && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  /** What is going on meanwhile: "Counting". */
  doing: string;
  children(data: Data): ReactNode;
}

export function Loaded<Data>({ query, doing, children }: LoadedProps<Data>): ReactNode {
  if (query.isPending) return <Loading>{doing}</Loading>;
  if (!query.isError) return children(query.data);
  // The same request would be refused again.
  const refused = [400, 403, 404, 413].includes(Number(query.error.cause));
  return <Failure error={query.error} retry={refused ? undefined : () => query.refetch()} />;
}

export function Notes({ notes }: { notes: readonly string[] }): ReactNode {
  if (!notes.length) return null;
  return (
    <ul className="note stack tight">
      {[...new Set(notes)].map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}
