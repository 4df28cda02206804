import { z } from "zod";
import { datasetTree } from "../analysis/datasets/tree.js";
import { defineTool } from "./tool.js";

// One level is spelt out, since a recursive schema needs a `$ref`, which some clients drop.
const node = z.object({
  type: z.enum(["dataset", "folder"]),
  name: z.string(),
  code: z.string().optional().describe("A dataset's code."),
  description: z.string().optional(),
  id: z.int().optional().describe("A folder's id."),
  children: z.array(z.unknown()).optional().describe("Folders and child datasets, in this same shape."),
});

export const listDatasets = defineTool({
  name: "list_datasets",
  title: "List datasets",
  description:
    "Lists the surveys that this token may use, as a tree of datasets and folders. A dataset under another " +
    "recontacted its respondents, so the parent's audiences work on it. Other tools take a dataset's `code`.",
  input: z.object({}),
  output: z.object({ datasets: z.array(node) }),
  readOnly: true,
  idempotent: true,
  run: async (_, { view }) => ({ datasets: datasetTree(await view.datasets()) }),
});
