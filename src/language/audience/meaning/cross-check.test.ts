import { expect, it } from "vitest";
import { surveyOf } from "../../../../test/support/survey-of.js";
import { DEFAULT_SCOPE } from "../../../survey/scope.js";
import { WORDS_ONLY } from "../../models.js";
import { contextOf } from "../context.js";
import { align } from "../grounding/align.js";
import { claimsOf } from "../grounding/claim.js";
import { readingOf } from "../grounding/ground.js";
import { profileOf } from "../questionnaire/profile.js";
import { matchOf } from "../scoring/match.js";
import { tokensOf } from "../wording/tokens.js";
import { crossChecked } from "./cross-check.js";

const HOMES = "Hut on stilts|Hut in a yard|Flat in a tower|Room in a tower|Barge";
const EXTENTS = "Not at all|To a small extent|To a moderate extent|To a large extent";
const VIEWS = "Always wrong|Mostly wrong|Neither|Mostly right|Always right";

// The model is a stand-in, which is sure that the answers `fitting` are in, and the rest out.
it.each([
  ["adds an answer that has the same words", HOMES, "in a hut", [0], /Hut/, [0, 1]],
  ["leaves it where the model does", HOMES, "in a hut", [0], /stilts/, [0]],
  ["drops an answer that has them by chance", HOMES, "in a tower", [2, 3], /Flat/, [2]],
  ["drops none where the model is sure of none", HOMES, "in a tower", [2, 3], /Castle/, [2, 3]],
  ["withdraws a guess that an answer like its own fits too", HOMES, "high up", [2], /tower/, undefined],
  ["withdraws a reading where another answer fits and its own do not", HOMES, "afloat", [2], /Barge/, undefined],
  ["takes in the mild answers to a plain fact", EXTENTS, "who were flooded", [3], /extent/, [1, 2, 3]],
  ["runs on to the end of a scale", VIEWS, "who object", [1], /wrong/, [0, 1]],
  ["leaves a degree to the rules", VIEWS, "who slightly object", [1], /wrong/, [1]],
])("%s", async (_, labels, text, taken, fitting, expected) => {
  const answers = labels.split("|");
  const survey = surveyOf({
    questions: [{ code: "q", label: "Which is it?", answers, scale: labels !== HOMES }],
    rows: answers.map((q) => ({ q })),
  });
  const context = await contextOf(survey, DEFAULT_SCOPE);
  const profile = profileOf(survey.dataset, survey.dataset.questions[0]);
  const choice = { options: taken.map((at) => profile.options[at]), named: 1 };
  const reading = readingOf(matchOf(align(claimsOf(tokensOf(text))[0], profile), choice), context);
  const entailer = async ({ premise }) => ({ includes: fitting.test(premise) ? 0.99 : 0.01 });

  const [checked] = await crossChecked(reading, context, { ...WORDS_ONLY, entailer: async () => entailer });
  expect(checked?.expression.datapoints).toEqual(expected?.map((at) => profile.options[at].answer.code));
});
