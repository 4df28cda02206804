import type { Skill } from "./skills.js";

export const AUDIENCE_COMPARISON: Skill = {
  key: "audience-comparison",
  description:
    "For questions that set groups, countries or periods against each other: how they differ, or what they share.",
  content: `# Comparing audiences

1. Settle the places and the period with \`global_filters\`, and pass its codes to every later call.
2. Make all the groups in one \`audience_generation\` call, one description each, or look saved ones up with \`search_audiences\`. To compare countries, put the country in each description ("UK parents", "German parents").
3. Read each audience's \`description\`: it lists the answers that were taken. If a group is in \`failed_audiences\`, tell the user, and offer the nearest candidates. Do not compare the rest as if nothing were missing.
4. Call \`generate_insights\` once, with every group's id in \`enforced_audiences\` and a prompt for each topic. The groups come back side by side. For those who belong to both, describe that as one audience instead.

## Reporting
- Call a gap a difference only where the sentence does. "Not clearly different" means that the sample cannot tell the groups apart; it does not show that they are the same.
- Do not set two figures from separate calls against each other as a finding: nothing tested that gap. For two periods, describe an audience for each ("women in 2024", "women in 2025") and pass both periods' wave codes.
- Keep what a sentence says of its base ("who answered this question", "low base"), and name the places and waves in \`sources\`.`,
  withAnalystTools: `## With the analyst's tools
- \`compare_audiences\` gives both where two to ten audiences or places differ and where they are alike, on one topic or on the whole survey. Prefer it to \`generate_insights\` here. Only its \`similarities\` show that groups are alike.
- \`crosstab\` gives the table behind a comparison. A letter in a cell names a column that it is clearly above.
- \`trend\` compares periods, on only the locations that all of them share. Use it for any comparison of periods, and pass no \`wave_codes\` unless the user named periods.`,
};
