import type { Skill } from "./skills.js";

export const AUDIENCE_INVESTIGATION: Skill = {
  key: "audience-investigation",
  description:
    "For finding out who does, buys or believes something: whom to target, what they are like and where to reach them.",
  content: `# Investigating an audience

1. Settle the places and the period with \`global_filters\`, and pass its codes to every later call.
2. Turn the behaviour itself into an audience with \`audience_generation\`. For "who should hear about our bicycles?", try "people who cycle every week".
3. Check its \`description\` and \`sample\`. A description is read whole or refused, so a refusal means that the survey lacks some part of it. \`explore_taxonomy\` shows what was asked; if you fall back on something near, tell the user that it is a stand-in.
4. Call \`generate_insights\` once, with the audience's id and up to ten short prompts, one topic each: "demographics", "media use", "attitudes to money". A prompt with no topic, such as "what makes them different?", searches the whole questionnaire.
5. Use \`explore_insight\` when the user wants the table, the intervals or the base behind one finding.

## Reporting
- Weigh lift against reach: an answer given by 3% of the audience reaches few of them, however high its index.
- A result with an \`error\` has no figures. Pass on its \`message\`, and do not fill the gap from elsewhere.
- These are associations in a survey. Do not word them as causes.
- If the dataset's name says that it is synthetic, say so: its figures describe no real people.`,
  withAnalystTools: `## With the analyst's tools
- \`find_audiences\` answers "whom should we target?" directly: simple groups that are both likely to have a behaviour and large enough to matter, measured on respondents held out of the search.
- \`define_audience\` builds what \`audience_generation\` refused, from the \`question\`, \`datapoint\` and \`suffix\` codes of \`explore_taxonomy\`, and can save it under a name.
- \`trend\` with the audience as \`size_of\` shows whether its share of people is growing.`,
};
