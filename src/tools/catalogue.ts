import { audienceGeneration } from "./audience-generation.js";
import { chatGwi } from "./chat-gwi.js";
import { compareAudiences } from "./compare-audiences.js";
import { fetchInsight, search } from "./connector.js";
import { crosstab } from "./crosstab.js";
import { defineAudience } from "./define-audience.js";
import { exploreDatasets } from "./explore-datasets.js";
import { exploreInsight } from "./explore-insight.js";
import { exploreInsightGwi } from "./explore-insight-gwi.js";
import { exploreTaxonomy } from "./explore-taxonomy.js";
import { findAudiences } from "./find-audiences.js";
import { generateInsights } from "./generate-insights.js";
import { getSkills } from "./get-skills.js";
import { globalFilters } from "./global-filters.js";
import { listDatasets } from "./list-datasets.js";
import { listSkills } from "./list-skills.js";
import { deleteAudience, listAudiences, saveAudience } from "./saved-audiences.js";
import { searchAudiences } from "./search-audiences.js";
import { segment } from "./segment.js";
import type { Tool } from "./tool.js";
import { trend } from "./trend.js";

const WORKFLOW: Tool[] = [
  listDatasets,
  exploreDatasets,
  globalFilters,
  exploreTaxonomy,
  searchAudiences,
  audienceGeneration,
  generateInsights,
  exploreInsight,
];

/** Exactly those of GWI's v2beta profile. */
export const V2_TOOLS: Tool[] = [listSkills, getSkills("core tools"), ...WORKFLOW];

/** Those of GWI's v1 profile. */
export const V1_TOOLS: Tool[] = [chatGwi, exploreInsightGwi, listDatasets, search, fetchInsight];

export const ALL_TOOLS: Tool[] = [
  listSkills,
  getSkills("all tools"),
  ...WORKFLOW,
  defineAudience,
  saveAudience,
  listAudiences,
  deleteAudience,
  crosstab,
  compareAudiences,
  trend,
  findAudiences,
  segment,
];
