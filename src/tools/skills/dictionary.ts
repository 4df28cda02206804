import type { Skill } from "./skills.js";

export const DICTIONARY: Skill = {
  key: "gwi-dictionary",
  description:
    "For explaining a figure or a term: sample, universe, audience %, data point %, index, base, interval or wave.",
  content: `# What the terms mean

| Term | Meaning |
|---|---|
| Audience | The respondents who meet a definition |
| Wave | One round of fieldwork. Unless the user chooses, a figure covers the last twelve months in which its question was asked |
| Base | The people who answered the question. Those who were not asked it are left out |
| Sample, or responses | How many in the audience gave the answer, unweighted |
| Universe | Their summed weight, averaged over waves. It is a number of people only if the weights are projected to a population |
| Audience % | The weighted share of the audience's base who gave the answer |
| Data point % | Of all who gave the answer, the weighted share who are in the audience |
| Index | The audience % over the same share among everyone, times 100 |
| Effective base | The size of a simple random sample that would be as precise as this weighted one |
| Interval | The 95% range around an audience %, on the effective base |

An invented example: 30% of students cycle, against 20% of everyone. The index is 150, read as "50% more likely". The gap is 10 percentage points, which is another thing. If students are 12% of all cyclists, that is the data point %.

"More likely" and "less likely" appear only where a test supports them, allowing for how many answers were examined. "Low base" marks an effective base under 100.`,
  withAnalystTools: `In a \`crosstab\`, a letter in a cell names a column that the cell is clearly above. A net adds up answers, such as the top two points of a scale.`,
};
