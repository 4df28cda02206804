import { unsureOf } from "../choosing/unsure.js";
import { conditionOf } from "../grounding/condition.js";
import { preference } from "../grounding/ground.js";
import type { Context, Reading } from "../part.js";
import { questionnaireOf } from "../questionnaire/questionnaire.js";
import { type Token, textOf } from "../wording/tokens.js";
import { essenceOf } from "./names.js";

const ASKS_INTENTION =
  /\bvot(?:e|ing) intention|\belection\b.*\b(?:today|tomorrow|this sunday|next sunday)\b.*\b(?:who|which)\b|\b(?:who|which (?:party|candidate))\b.*\b(?:would|will) you\b.*\bvote\b/;
/** Two questions that fit alike are a tie. */
const SCORE = 0.9;

/** "Undecided voters" do not know for whom they would vote. */
export function readUndecided(tokens: readonly Token[], context: Context): Reading[] {
  if (!/^undecided voters$|^undecideds$/.test(textOf(essenceOf(tokens)))) return [];
  return questionnaireOf(context.dataset)
    .asking(ASKS_INTENTION)
    .flatMap((profile) => {
      const [{ question }, options] = [profile, unsureOf(profile)];
      if (!options.length || profile.shape !== "list") return [];
      const expression = conditionOf(context.dataset, question, { options });
      return { expression, score: SCORE * preference(question, context), question };
    });
}
