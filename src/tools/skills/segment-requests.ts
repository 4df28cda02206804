import type { Skill } from "./skills.js";

export const SEGMENT_REQUESTS: Skill = {
  key: "segment-requests",
  description:
    "For requests to split a market or an audience into groups, or to list the segments that a dataset already has.",
  content: `# Working with segments

1. Settle the places and the period with \`global_filters\`.
2. Look for groups that exist already. \`search_audiences\` finds saved audiences and the ready-made generations, genders and age bands. \`explore_taxonomy\` finds questions on the topic whose answers divide people, such as how often they buy.
3. Choose two to ten groups that do not overlap, and make those that are missing with \`audience_generation\`. Each comes with its size.
4. Profile them in one \`generate_insights\` call, with all their ids in \`enforced_audiences\`.

## Reporting
- Say what defines each group, and that the groups were chosen, not discovered in the data.
- Give each group's size with its profile. Where one is too small to report on, merge it with a neighbour or widen the scope.
- Name a group after what was measured. Do not give it traits that no insight shows.`,
  withAnalystTools: `## With the analyst's tools
To discover groups instead of choosing them, call \`segment\` with the topic. It clusters respondents on that topic's questions, and gives each segment a name, a size, a profile and an audience id for the other tools. Check that its \`questions\` are the ones meant; if not, name them. Report its stability, and whether the segments shade into one another. Where it says that there are no stable segments, that is the finding: do not try seeds until some appear.`,
};
