import { outlineOf, shortSummary, weightingOf } from "../../analysis/datasets/summary.js";
import { audienceSize } from "../../analysis/figures/audience-size.js";
import { sourcesOf } from "../../analysis/sources.js";
import { whereAndWhen } from "../../analysis/wording/caveats.js";
import { quoted } from "../../analysis/wording/labels.js";
import { briefly } from "../../analysis/wording/names.js";
import { capitalised, counted, listed } from "../../survey/text.js";
import type { Answerer } from "./outcome.js";
import { suggestion } from "./refusals.js";

// Answers about the survey itself.

const MOST_QUESTIONS = 12;
const MOST_SUGGESTIONS = 5;

export const answerSample: Answerer = async ({ setting, thread }, _, { signal }) => {
  const { survey, scope, audiences } = setting;
  const { dataset } = survey;
  const summary = `${dataset.name}: ${shortSummary(dataset)} ${weightingOf(dataset)}`;
  const isWhole = !audiences.length && !thread.places.length && !thread.waves.length;
  const whom = audiences.length ? audiences : [{ phrase: "respondents", expression: null }];
  const sizes = await Promise.all(whom.map(({ expression }) => audienceSize(survey, expression, scope, signal)));
  const slices = sizes.flatMap((size) => size.slices);
  const sources = sourcesOf(dataset, slices, audiences, []);
  const phrases = whom.map(({ phrase }) => phrase);
  const each = sizes.map(({ sample }, at) => {
    const name = (at ? briefly(phrases) : phrases)[at]!.replace(/^those\b/, "of those");
    return sample === undefined ? `too few ${name} to tell` : counted(sample, name, name);
  });
  const told = capitalised(
    `the sample has ${listed(each)}${slices.length ? ` in ${whereAndWhen(dataset, slices)}` : ""}.`,
  );
  return {
    sources,
    lead: isWhole ? [summary] : [told, summary],
    notes: ["A question's base is smaller where not everyone answered it: each insight's page gives its own."],
  };
};

export const answerQuestions: Answerer = async (read) => {
  const { dataset } = read.setting.survey;
  const matches = read.topic.kind === "topic" ? read.topic.matches.slice(0, MOST_QUESTIONS) : [];
  const labels = matches.length ? matches.map(({ label }) => label) : outlineOf(dataset, MOST_QUESTIONS);
  const opening = matches.length
    ? `The questions nearest to ${quoted(read.thread.topic)} are`
    : `${dataset.name}: ${shortSummary(dataset)} Its questions include`;
  return {
    lead: [`${opening}: ${labels.map(quoted).join("; ")}.`],
    suggestions: labels
      .slice(0, MOST_SUGGESTIONS)
      .map((label, at) =>
        suggestion(label, read, label, { topic: matches[at]?.code ?? label, intent: "distribution" }),
      ),
  };
};
