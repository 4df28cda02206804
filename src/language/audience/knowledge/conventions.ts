import type { Range } from "../wording/amounts.js";
import { sayingOnly } from "./plain-label.js";

/** A group that a range of some number defines. The patterns are for lower-case words. */
interface Convention {
  /** The whole description. */
  said: RegExp;
  /** The question that gives the number. */
  asks: RegExp;
  range: Range;
  /** The highest point that its scale must have. */
  top?: number;
  brief: string;
}

const FIRM = "(?:compan(?:y|ies)|business(?:es)?|firms?|employers?|organi[sz]ations?|enterprises?)";
const STAFF = new RegExp(
  `^(?!.*\\b(?:team|department|manage|supervis|report|hire))(?:.*(?:\\b(?:how many|number of) (?:employees|staff|people (?:work|are employed|.*employ\\b))|\\b${FIRM} size|\\bsize of (?:the |your )?${FIRM}))`,
);
const HOUSEHOLD_SIZE = `${sayingOnly(
  "household|home|unit|address|size|many|number|count|people|persons|members?|family|live|lives|living|together|here|this|there|usually|with|other|including|incl|excluding|excl|r|not|counting|besides|apart|from|adults|children",
)}(?=.*(?:\\bsize|(?:many|(?:number|count|no\\.?)(?: of)?) (?:other |family |household )?(?:people|persons|members|living|in)\\b))(?=.*\\b(?:household|hh|home|live|living))`;
const BESIDE_THEM =
  "(?!.*(?<!not )including (?:you|respondent)).*\\b(?:other|besides|apart|excluding|excl|not|live with)\\b";
const RECOMMENDING = /\blikel.*\brecommend|\brecommend to\b|\be?nps\b/;

function firms(names: string, range: Range, brief: string): Convention {
  return {
    said: new RegExp(`^(?:(?:work|works|working|employed) )?(?:at |in |for |from )?(?:${names})$`),
    asks: STAFF,
    range,
    brief,
  };
}

function recommenders(name: string, gte: number, lte: number): Convention {
  const said = new RegExp(`^(?:e?nps |net promoter )?${name}$`);
  return { said, asks: RECOMMENDING, range: { gte, lte }, brief: `${gte}–${lte} out of 10`, top: 10 };
}

/** `counting` tells whether the question counts the respondent too. */
function alone(counting: string, size: number): Convention {
  return {
    said: /^(?:(?:live|lives|living) (?:alone|on their own|by themselves)|(?:in )?(?:one|single) person households?)$/,
    asks: new RegExp(HOUSEHOLD_SIZE + counting),
    range: { gte: size, lte: size },
    brief: "a household of one",
  };
}

export const CONVENTIONS: Convention[] = [
  firms(`micro ${FIRM}`, { lt: 10 }, "under 10 staff"),
  firms(`small ${FIRM}`, { lt: 50 }, "under 50 staff"),
  firms(`(?:medium|mid)(?: sized?)? ${FIRM}`, { gte: 50, lt: 250 }, "50–249 staff"),
  firms("smes?", { lt: 250 }, "under 250 staff"),
  firms(`(?:large|big) ${FIRM}`, { gte: 250 }, "250 or more staff"),
  alone(`(?!${BESIDE_THEM})`, 1),
  alone(`(?=${BESIDE_THEM})`, 0),
  recommenders("promoters", 9, 10),
  recommenders("passives", 7, 8),
  recommenders("detractors", 0, 6),
  {
    said: /^(?:work(?:s|ing)? )?hybrid(?: work(?:ers?|ing)| employees| staff)?$/,
    asks: /^(?=.*\bdays\b)(?=.*\bweek\b)(?!.*\b(?:would|prefer|ideal|should)).*\b(?:office|from home|at home|remote|on.?site|telework)/,
    range: { gte: 1, lte: 4 },
    brief: "1–4 days a week in either place",
  },
];
