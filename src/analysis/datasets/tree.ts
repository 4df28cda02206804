import { createHash } from "node:crypto";
import type { Dataset } from "../../survey/dataset.js";
import { descriptionOf } from "./summary.js";

export type TreeNode = { name: string; children?: TreeNode[] } & (
  | { type: "dataset"; code: string; description: string }
  | { type: "folder"; id: number }
);

/** Follows from where the folder stands, so that it needs no storing. */
function folderId(path: readonly string[]): number {
  return createHash("sha256").update(JSON.stringify(path)).digest().readUIntBE(0, 3);
}

function folderIn(siblings: TreeNode[], path: readonly string[]): TreeNode[] {
  const name = path.at(-1)!;
  const existing = siblings.find((node) => node.type === "folder" && node.name === name)?.children;
  if (existing) return existing;
  const children: TreeNode[] = [];
  siblings.push({ type: "folder", id: folderId(path), name, children });
  return children;
}

/** Datasets under their folders, and children under their parent. One whose parent is hidden stands at the top. */
export function datasetTree(datasets: readonly Dataset[], under?: string): TreeNode[] {
  const visibleParent = ({ parent }: Dataset): string | undefined => datasets.find(({ code }) => code === parent)?.code;
  const nodes: TreeNode[] = [];
  for (const dataset of datasets.filter((candidate) => visibleParent(candidate) === under)) {
    const { code, name, folder = [] } = dataset;
    const siblings = folder.reduce(
      (outer, _, depth) => folderIn(outer, [under ?? "", ...folder.slice(0, depth + 1)]),
      nodes,
    );
    const children = datasetTree(datasets, code);
    siblings.push({
      type: "dataset",
      code,
      name,
      description: descriptionOf(dataset),
      ...(children.length > 0 && { children }),
    });
  }
  return nodes;
}
