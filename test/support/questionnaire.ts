import { type QuestionSpec, type SurveySpec, surveyOf, type TestSurvey } from "./survey-of.js";

const TRUST = "How much do you trust each of these?";

const trustIn = (code: string, item: string): QuestionSpec => ({
  code,
  label: `How much do you trust ${item}?`,
  grid: { code: "trust", item },
  answers: ["Not at all", "A little", "A lot"],
  scale: true,
});

const QUESTIONS: QuestionSpec[] = [
  { code: "mode", label: "Mode of interview", answers: ["Telephone", "In person"], fieldwork: true },
  { code: "smoke", label: "How often do you smoke cigarettes?", answers: ["Never", "Weekly", "Daily"], scale: true },
  { code: "gender", label: "Gender", role: "gender", answers: ["Female", "Male"] },
  { code: "income", label: "Household income", answers: ["Low", "Middle", "High"] },
  { code: "apps", label: "Which have you used this week?", type: "multi", answers: ["TikTok", "Facebook", "Uber"] },
  trustIn("police", "the police"),
  trustIn("courts", "the courts"),
  trustIn("banks", "banks"),
  { code: "car", label: "Do you own a car?", answers: ["Yes", "No"] },
  { code: "sleep", label: "Do you lie awake at night?", answers: ["Yes", "No"] },
  { code: "card", label: "Do you hold a Plus Card?", answers: ["Yes", "No"] },
];

/** A short questionnaire on mixed topics, for tests that read wording. The question on smoking was asked only in France. */
export function questionnaire(overrides: Partial<SurveySpec> = {}): TestSurvey {
  const unanswered = Object.fromEntries(QUESTIONS.map(({ code }) => [code, null]));
  const { smoke: _, ...withoutSmoking } = unanswered;
  return surveyOf({
    questions: QUESTIONS,
    grids: [{ code: "trust", label: TRUST }],
    rows: [
      { ...unanswered, location: "France", wave: "2024" },
      { ...withoutSmoking, location: "Spain", wave: "2024" },
    ],
    ...overrides,
  });
}
