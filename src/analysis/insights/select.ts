import type { Dataset } from "../../survey/dataset.js";
import { oncePer } from "../../survey/once-per.js";
import type { Question } from "../../survey/question.js";
import { slug } from "../../survey/text.js";
import { answersOf } from "../wording/labels.js";
import type { Candidate } from "./candidates.js";
import type { Examined } from "./examine.js";
import { familyOf } from "./families.js";
import type { Finding } from "./finding.js";
import { hasOneFinding, isTwoSided } from "./headlines.js";
import type { Scoring } from "./score.js";

/** What a score is multiplied by for each insight already taken from its question, or from its grid or theme. */
const REPEAT = { topic: 0.75, profile: 0.5, share: 0.9 };
/** A difference that comes from where or when people were surveyed is worth telling, but not first. */
const CONFOUNDED = 0.2;

/** Questions outside a grid are on one theme when they open with the same words. */
const themeOf = oncePer(
  (question: Question): string => question.grid?.code ?? slug(question.label).split("_").slice(0, 4).join(" "),
);

function isSameCount(a: Examined, b: Examined): boolean {
  const [first, second] = [a.row.figures[a.shown[0]!]!, b.row.figures[a.shown[0]!]];
  return (
    first.sample === second?.sample &&
    first.baseSample === second.baseSample &&
    first.baseline.sample === second.baseline.sample
  );
}

/** In a profile, "Retired" as an activity and "Retired" as an occupation are one finding. */
function isSameThing(a: Examined, b: Examined): boolean {
  const namesThing = ({ subject }: Examined): boolean => !hasOneFinding(subject.question) && !subject.question.grid;
  return a.row.choice.label === b.row.choice.label && namesThing(a) && namesThing(b);
}

/** Whether a row would say again what another has said. */
function repeats(dataset: Dataset, next: Examined, taken: Examined, { ranking, profile }: Scoring): boolean {
  const { question } = next.subject;
  const other = taken.subject.question;
  if (question !== other) {
    if (question.grid && question.grid.code === other.grid?.code) return false;
    return (
      familyOf(dataset, question) === familyOf(dataset, other) ||
      isSameCount(next, taken) ||
      (profile && isSameThing(next, taken))
    );
  }
  if (ranking === "difference" && !next.subject.answers ? hasOneFinding(question) : isTwoSided(question)) return true;
  const said = answersOf(question, taken.row.choice);
  return question.type !== "multi" && answersOf(question, next.row.choice).some((answer) => said.includes(answer));
}

/** The best rows, one at a time, each counting for less the more its question and theme have given already. */
export function* bestFindings(
  dataset: Dataset,
  candidates: Iterable<Candidate>,
  scoring: Scoring,
  judge: (examined: Examined) => Finding,
): Generator<Finding> {
  const findings = new Map<Examined, Finding>();
  const repeat = scoring.profile ? REPEAT.profile : REPEAT[scoring.ranking === "share" ? "share" : "topic"];
  const taken: Examined[] = [];
  const themes = new Map<string, number>();
  let anyClear = false;
  const worth = ({ examined, score }: Candidate): number => {
    if (taken.some((earlier) => earlier === examined || repeats(dataset, examined, earlier, scoring))) return 0;
    const confounded = scoring.ranking === "difference" && findings.get(examined)?.verdict === "confounded";
    return score * repeat ** (themes.get(themeOf(examined.subject.question)) ?? 0) * (confounded ? CONFOUNDED : 1);
  };
  for (let best = bestOf(candidates, worth); best; best = bestOf(candidates, worth)) {
    // The test within slices is costly, so a row is judged only once it leads, and then has to lead again.
    const finding = findings.get(best.examined);
    if (!finding) {
      findings.set(best.examined, judge(best.examined));
      continue;
    }
    // A profile is about what sets an audience apart, so once it has that, it is not padded with what does not.
    if ((finding.verdict ?? "unclear") === "unclear" && scoring.profile && scoring.ranking === "difference" && anyClear)
      return;
    anyClear ||= finding.verdict === "clear";
    const theme = themeOf(best.examined.subject.question);
    themes.set(theme, (themes.get(theme) ?? 0) + 1);
    taken.push(best.examined);
    yield finding;
  }
}

/** No candidate is worth more than its score, and they come by falling score, so the search can stop early. */
function bestOf(candidates: Iterable<Candidate>, worth: (candidate: Candidate) => number): Candidate | undefined {
  let best: Candidate | undefined;
  let most = 0;
  for (const candidate of candidates) {
    if (candidate.score <= most) break;
    const value = worth(candidate);
    if (value > most) [best, most] = [candidate, value];
  }
  return best;
}
