import { surveyOf, times } from "./survey-of.js";

const WAVES = ["Q1 2025", "Q2 2025"];

/** Women take tea far more than men, the French cycle more than the Spanish, and cycling doubles between the waves. */
export function chatSurvey(overrides = {}) {
  const rows = WAVES.flatMap((wave, round) =>
    ["France", "Spain"].flatMap((location) =>
      ["Female", "Male"].flatMap((gender) =>
        times(100, {}).map((_, i) => ({
          wave,
          location,
          gender,
          age: 20 + ((i * 7) % 50),
          drinks: [...(i % 10 < (gender === "Female" ? 8 : 3) ? ["Tea"] : []), ...(i % 4 ? ["Coffee"] : ["Juice"])],
          cycling:
            i < (location === "France" ? 30 : 10) * (round + 1)
              ? i % 2
                ? "Daily"
                : "Weekly"
              : i < 70
                ? "Monthly"
                : "Never",
          dog: i % 3 ? "No" : "Yes",
          teachers: i % 5 ? "Yes" : "No",
        })),
      ),
    ),
  );
  const questions = [
    { code: "gender", label: "Gender", role: "gender" },
    { code: "age", label: "Age", role: "age" },
    { code: "drinks", label: "Which of these drinks do you buy?" },
    {
      code: "cycling",
      label: "How often do you cycle?",
      answers: ["Never", "Monthly", "Weekly", "Daily"],
      scale: true,
    },
    { code: "dog", label: "Do you own a dog?" },
    { code: "teachers", label: "Do you trust teachers?" },
  ];
  return surveyOf({ questions, rows, ...overrides });
}
