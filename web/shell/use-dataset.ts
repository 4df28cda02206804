import { useEffect } from "react";
import { useSearchParams } from "wouter";
import type { DatasetReply } from "../../src/server/web/replies.js";
import { useOverview } from "../api/queries.js";

const REMEMBERED = "overindex.dataset";

export interface DatasetProps {
  dataset: DatasetReply;
}

/** The one that the address names, and never another in its place; with none named, the one used last. */
export function useDataset(): DatasetReply | undefined {
  const { datasets } = useOverview();
  const named = useSearchParams()[0].get("dataset");
  const found = datasets.find(({ code }) => code === (named ?? localStorage.getItem(REMEMBERED)));
  useEffect(() => {
    if (found) localStorage.setItem(REMEMBERED, found.code);
  }, [found]);
  return named === null ? (found ?? datasets[0]) : found;
}
