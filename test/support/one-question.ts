import { readAudience } from "../../src/language/audience/read-audience.js";
import { WORDS_ONLY } from "../../src/language/models.js";
import { type QuestionSpec, surveyOf } from "./survey-of.js";

/**
 * Reads descriptions on a survey of one question, with one respondent for each of its answers (separated by bars).
 * It gives the answers of those in the audience, or "refused".
 */
export function oneQuestion(label: string, answers: string, spec: Partial<QuestionSpec> = {}) {
  const listed = answers.split("|");
  const numeric = spec.type === "number";
  const survey = surveyOf({
    questions: [{ code: "q", label, ...(numeric ? {} : { answers: listed }), ...spec }],
    rows: listed.map((answer, i) => ({
      q: numeric ? Number(answer) : spec.type === "multi" ? [answer] : answer,
      weight: 2 ** i,
    })),
  });
  return async (text: string): Promise<string> => {
    const reading = await readAudience(text, survey, WORDS_ONLY);
    if ("refusal" in reading) return "refused";
    const selection = { audience: reading.audience.expression, slices: survey.dataset.slices };
    // Each weight is a bit, so their sum says who is in.
    const [sum = 0] = (await survey.engine.tally(selection, [])).audience.weight;
    return listed.filter((_, i) => sum & (1 << i)).join("|");
  };
}
