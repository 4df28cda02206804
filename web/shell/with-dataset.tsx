import type { ComponentType, ReactNode } from "react";
import { Link } from "wouter";
import { useOverview } from "../api/queries.js";
import { Page } from "../ui/page.js";
import { type DatasetProps, useDataset } from "./use-dataset.js";

/** Shows a page that is about one dataset, afresh for each. */
export function WithDataset({ page: Content }: { page: ComponentType<DatasetProps> }): ReactNode {
  const { datasets, administers } = useOverview();
  const dataset = useDataset();
  if (dataset) return <Content key={dataset.code} dataset={dataset} />;
  if (datasets.length) {
    const lead = "It was removed, or your token does not cover it. Choose another at the top of the page.";
    return <Page title="That dataset is not available" lead={lead} />;
  }
  const next = administers ? <Link href="/data/import">Import a survey file</Link> : "Ask an administrator for access.";
  return <Page title="There is no dataset to show" lead={next} />;
}
