import { conditionOf } from "../grounding/condition.js";
import { preference } from "../grounding/ground.js";
import type { Context, Reading } from "../part.js";
import type { Option } from "../questionnaire/options.js";
import type { Profile } from "../questionnaire/profile.js";
import { type Token, textOf } from "../wording/tokens.js";
import { STANDARD } from "./traits.js";
import { factsAbout, statementOf } from "./whose.js";

const SOME_COLLEGE = 3.9;
const VOCATIONAL = 3.75;
const [PRIMARY, SECONDARY, DEGREE, MASTERS, DOCTORATE] = [1, 3, 5, 6, 7];

/** Most particular first, since "high school degree" and "associate degree" are not degrees. */
const LEVELS: [RegExp, number][] = [
  [
    /\bno (?:formal|school|education|studies|qualifications?)|^literate\b|^none\b|^no$|(?:never|not) (?:attend|attended|went|go|been)(?: to)?(?: school|$)|informal|illiterate|uneducated/,
    0,
  ],
  [
    /\b[1-3] years? (?:of )?college$|some (?:coll|university|tertiary|higher|post|\w+ after)|^(?:attend(?:ing|ed)|currently (?:in|at|attending)) (?:college|univ)|(?:college|university|academic).* (?:no|without)(?: \w+){0,2} degree/,
    SOME_COLLEGE,
  ],
  [
    /(?:junior|community|technical|vocational) college|college (?:of technology|diploma|certificate|(?:or|\/|,) (?:trade|technical|vocational))|cegep|non (?:university|degree)|associates?\b|undergraduate (?:diploma|certificate)|post ?secondary|sub ?degree|advanced vocational|2 year|two year|short cycle|foundation degree|\bhn[cd]\b|below degree|^(?:adv\w* )?diploma(?: ,| \/| or (?:adv|cert)|$)/,
    4,
  ],
  [/^(?!.*(?:master|post ?grad|graduate degree)).*(?:\bph ?d|doctora|\bd phil)/, DOCTORATE],
  [
    /masters?\b|post ?grad|(?:^|with |have |has |hold )(?:graduate|advanced) (?:(?:or|\/) professional )?(?:degree|school)|higher degree|grad school|professional degree|^professional$|\bmb?a\b|\bmsc\b|higher tertiary/,
    MASTERS,
  ],
  [
    /lower secondary|junior (?:high|secondary)|middle school|preparatory|intermediate school|^(?:year|grade) (?:9|10|11)\b|^(?:9|10|11) th grade|gcses?\b|\bo levels?\b/,
    2,
  ],
  [
    /secondary|high ?school|\bh ?s\b|\ba levels?\b|\bged\b|sixth form|^(?:year|grade) 12\b|^12 th grade|abitur|baccalaur|matric\b|^(?:middle|medium)$/,
    SECONDARY,
  ],
  [
    /bachelor|universit|\buni\b|college|tertiary|higher education|undergrad|degrees?\b|graduates?\b|\bgrads?\b|\bbsc?\b|\bba\b|\b(?:4|four) year|^high(?:er)?$|complete\w* higher$|higher ,? ?\w*complete\w*$/,
    DEGREE,
  ],
  [/primary|elementary|grade school|\b[1-8] (?:st|th) grade|^low(?:er)?$/, PRIMARY],
  [/vocational|apprentice|\btrade\b|technical|professional qualification|certificate|\bnvq/, VOCATIONAL],
];
/** The levels of ISCED 2011. */
const ISCED = [0, PRIMARY, 2, SECONDARY, 4, 4, DEGREE, MASTERS, DOCTORATE];
const UNFINISHED =
  /(?:^|\( )some\b|^no |^< |no diploma|\b(?:less than|not complete|not finish|not graduate|incomplete|uncompleted|partial|unfinished|below|currently|dropouts?|dropped out)/;
/** The year that a student is in is no level that they have reached, nor is the highest in their household. */
export const ASKS_EDUCATION =
  /^(?!.*\b(?:year in|degree program\w*|(?:household|family) members|in (?:the|your) household)\b).*(?:educ|school|qualification|degree|highest diploma)/is;

const LEVEL_WORDS = `ph|d|phds?|doctora\\w+|masters?|post|postgrad\\w*|grads?|graduat\\w+|advanced|mbas?|secondary|lower|upper|high|school(?:ing|ed|ers?)?|bachelors?|universit\\w+|uni|matric|college|tertiary|higher|undergraduate|degrees?|diplomas?|primary|elementary|formal|educat\\w+|uneducated|qualifications?|associates?`;
const OTHER_WORDS = `with|without|no|not|non|never|have|has|had|hold|holds|holders?|do|did|got|went|to|been|from|complete\\w*|finish\\w*|at|least|most|or|more|above|better|less|below|than|beyond|up|level|some|whose|highest|dropouts?|dropped|out|attended|low|little|poorly|highly|well|levels|a|o|gcses?|4|four|2|two|year|leavers?|left|go|only|any`;
const ONLY_EDUCATION = new RegExp(`^(?:(?:${LEVEL_WORDS}|${OTHER_WORDS})(?: |$))+$`);

function levelOf(text: string, postgraduateApart: boolean): number | undefined {
  const [, isced] = text.match(/^isced (?:level )?(?:\d - )?(\d)$/) ?? [];
  // Some postgraduate study follows a first degree.
  if (/\bsome (?:post ?)?grad/.test(text)) return DEGREE;
  const level = isced ? ISCED[Number(isced)] : LEVELS.find(([pattern]) => pattern.test(text))?.[1];
  // Beside "Bachelor", "Graduate" is a graduate degree, and beside "Postgraduate" a first one.
  if (text === "graduate" && !postgraduateApart) return MASTERS;
  return level && level !== 4 && level !== SOME_COLLEGE && UNFINISHED.test(text) ? level - 0.5 : level;
}

/** Which levels a description takes. A degree means "or higher"; schooling, and a named degree, mean just that. */
function testOf(text: string): ((level: number) => boolean) | undefined {
  if (/^(?:with )?(?:low|lower|less|little|poorly) (?:levels? )?educat/.test(text)) return (level) => level < SECONDARY;
  if (/^(?:with |not )?(?:high|highly|well) (?:levels? )?educat/.test(text))
    return (level) => level >= DEGREE !== text.startsWith("not");
  const named = /\b(?:finish|complete)\w* school$/.test(text)
    ? SECONDARY
    : LEVELS.find(([pattern]) => pattern.test(text))?.[1];
  if (named === undefined)
    return /\b(?:without|no) (?:\w+ )?(?:education|schooling)|never .*school$/.test(text)
      ? (level) => level === 0
      : undefined;
  if (named === 0) return (level) => level === 0;
  if (/\bor (?:less|below|lower)|at most|up to|no (?:more|higher) than|not .*beyond/.test(text))
    return (level) => level <= named;
  // Those who left without a degree did go.
  if (named === DEGREE && /\b(?:not|never) (?:went|go|been|attended)\b/.test(text))
    return (level) => level < SOME_COLLEGE || (level === 4 && !text.endsWith("college"));
  if (/\b(?:without|no|not|non|never|less than|below)\b/.test(text)) return (level) => level < named;
  if (/drop/.test(text))
    return (level) => level < named && (named === SECONDARY || level === SOME_COLLEGE || level === named - 0.5);
  if (/\b(?:more than|beyond)\b/.test(text)) return (level) => level > named;
  const general = named >= DEGREE && !/bachelor|master|undergrad/.test(text);
  if (general || /at least|\bor (?:more|above|higher|better)|complete|finish/.test(text))
    return (level) => level >= named;
  return (level) => level === named || (named < DEGREE && level === named - 0.5 && /^some/.test(text));
}

function levelsOf({ options }: Profile): Map<Option, number> | undefined {
  const levels = options.flatMap((option) => {
    const level = levelOf(
      textOf(option.tokens).replace(/^\d+ (?=no )| \( (?:e g|such as|including|other than).*|,? other than .*/g, ""),
      options.some(({ tokens }) => /post ?grad|master/.test(textOf(tokens))),
    );
    return level === undefined ? [] : [[option, level] as const];
  });
  if (levels.length < Math.max(2, options.length * 0.6)) return undefined;
  const known = new Map(levels);
  // In a list that rises, an unknown answer is of about the level before it.
  if (levels.every(([, level], i) => level >= (levels[i - 1]?.[1] ?? 0)))
    for (const [i, option] of options.entries()) {
      const before = known.get(options[i - 1]!);
      if (
        !known.has(option) &&
        before !== undefined &&
        before < DOCTORATE &&
        !/other|still|current|none|\bolds?\b|\baged\b/.test(textOf(option.tokens))
      )
        known.set(option, before + 0.1);
    }
  return known;
}

/** "Graduates", "no degree", "at least secondary school": levels of education have an order that labels do not show. */
export function readEducation(tokens: readonly Token[], context: Context): Reading[] {
  const statement = statementOf(tokens);
  const { text } = statement;
  const test = ONLY_EDUCATION.test(text) ? testOf(text) : undefined;
  if (!test) return [];
  const ladders = factsAbout(statement, ({ label }) => ASKS_EDUCATION.test(label), context).flatMap((profile) => {
    const levels = levelsOf(profile);
    return levels
      ? [{ profile, levels, rank: preference(profile.question, context) - profile.options.length / 1000 }]
      : [];
  });
  const [best] = ladders.sort((a, b) => b.rank - a.rank);
  if (!best) return [];
  const { question } = best.profile;
  const options = [...best.levels].filter(([, level]) => test(level)).map(([option]) => option);
  if (!options.length) return [];
  return [{ expression: conditionOf(context.dataset, question, { options }), score: STANDARD, question }];
}
