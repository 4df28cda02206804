import type { Wave } from "../../survey/dataset.js";
import { monthNumber } from "../../survey/waves.js";
import { SMALL_NUMBERS } from "../words/numbers.js";
import { datedAround, MONTH, NTH, nthOf, type Point, waveNumber } from "./dates.js";

const NUMBER_WORDS = SMALL_NUMBERS.slice(1, 13);
const MONTHS_IN: Record<string, number> = { month: 1, quarter: 3, year: 12 };

const WAVE = "(?:wave|round|survey|edition|period|cycle|sweep)";
const COUNT = String.raw`(?:(?<count>\d{1,3}|${NUMBER_WORDS.join("|")}|couple of)\s+)?`;
const PART = `(?:Q[1-4]|${MONTH})`;
const PART_JOINT = "(?:,| to| through| and| or| vs\\.?| versus| against) ";
const EARLIEST = "(?:first|earliest|oldest)";
const LEFT_OUT = "(?<=(?:except|but|excluding|apart from|other than) the )";
const LATEST = "(?:latest|most recent|newest|current|final|last|past)";

type Pick = (groups: Record<string, string | undefined>, waves: readonly Wave[], today: Date) => Wave[] | undefined;

function countOf(word = "one"): number {
  return word === "couple of" ? 2 : NUMBER_WORDS.indexOf(word.toLowerCase()) + 1 || Number(word);
}

const monthsIn = ({ count, unit }: Parameters<Pick>[0]): number => countOf(count) * MONTHS_IN[unit!.toLowerCase()]!;

/** Counts back from the end of the latest wave, since a survey's past is not today's. */
const lastMonths: Pick = (span, waves) => {
  const latest = waves.at(-1);
  if (!latest?.date) return [];
  const from = monthNumber(latest.date) + (latest.months ?? 1) - monthsIn(span);
  return waves.filter((wave) => wave.date && monthNumber(wave.date) >= from);
};

const firstMonths: Pick = (span, waves) => {
  const start = waves[0]?.date;
  const until = start ? monthNumber(start) + monthsIn(span) : 0;
  return waves.filter((wave) => wave.date && monthNumber(wave.date) < until);
};

/** Where no wave is numbered, "the second round" is more likely an election's. */
const nthWave: Pick = ({ ordinal, count }, waves) => {
  if (!waves.some(waveNumber)) return undefined;
  const nth = ordinal ? nthOf(ordinal) : countOf(count);
  return waves.filter((wave) => waveNumber(wave) === nth);
};

const RULES: [pattern: string, pick: Pick][] = [
  [
    String.raw`${COUNT}(?:latest|most recent|newest|freshest)\s+(?:${WAVE}s|data|results|figures|numbers|polls?|census|study|fieldwork)|most recently|(?:latest|most recent)(?= election)|${LEFT_OUT}(?:latest|last|most recent)(?: one)?(?=\W*$)`,
    ({ count }, waves) => waves.slice(-countOf(count)),
  ],
  [
    String.raw`${COUNT}(?:earliest|oldest)\s+(?:${WAVE}s|data|results|figures)|${LEFT_OUT}${EARLIEST}(?: one)?(?=\W*$)`,
    ({ count }, waves) => waves.slice(0, countOf(count)),
  ],
  [
    String.raw`(?!first (?:wave|round))(?<ordinal>${NTH})(?:\s+(?:wave|round)s?(?! (?:of|feminis|last))|(?=${PART_JOINT}(?:${NTH}) (?:wave|round)s))|(?:wave|round)\s+(?<count>${NUMBER_WORDS.join("|")})`,
    nthWave,
  ],
  [
    `(?<season>spring|summer|autumn|fall|winter) ${WAVE}s`,
    ({ season }, waves) => {
      const named = waves.filter(({ name }) => name.toLowerCase().includes(season!.toLowerCase()));
      return named.length ? named : undefined;
    },
  ],
  [
    `(?<=(?:except|excluding|but) )(?<part>Q[1-4])(?=\\W*$)`,
    ({ part }, waves) => waves.filter((wave) => datedAround(`${part} ${wave.date?.slice(0, 4)}`, [wave]).within.length),
  ],
  [`${WAVE} before last|second(?: to |[ -])last ${WAVE}`, (_, waves) => waves.slice(-2, -1)],
  [String.raw`${LATEST}\s+${COUNT}(?:survey )?${WAVE}s?`, ({ count }, waves) => waves.slice(-countOf(count))],
  [String.raw`${EARLIEST}\s+${COUNT}${WAVE}s?`, ({ count }, waves) => waves.slice(0, countOf(count))],
  [
    String.raw`${EARLIEST}\s+${COUNT}(?<unit>month|quarter|year)s? of (?:the )?(?:survey|poll|data|tracker|study|fieldwork)`,
    firstMonths,
  ],
  [String.raw`previous\s+(?!${WAVE})${COUNT}${WAVE}s`, ({ count }, waves) => waves.slice(-countOf(count))],
  [`(?:first|earliest)(?= and (?:the )?${LATEST} ${WAVE})`, (_, waves) => waves.slice(0, 1)],
  [String.raw`(?<=${EARLIEST} ${WAVE}${PART_JOINT}(?:the )?)${LATEST}(?: one)?(?=\W*$)`, (_, waves) => waves.slice(-1)],
  [String.raw`(?:previous|prior|penultimate)\s+(?:${WAVE}|quarter)`, (_, waves) => waves.slice(-2, -1)],
  [
    String.raw`(?:all|every|each|both)\s+(?:(?:of|the|available|${NUMBER_WORDS.join("|")})\s+)*(?:waves?|rounds|years|quarters|periods)|every (?:year|quarter|round)(?= (?:except|but|apart|other))`,
    (_, waves) => [...waves],
  ],
  [
    String.raw`(?<!the )(?<which>last|this)\s+year`,
    ({ which }, waves, today) => datedAround(String(today.getFullYear() - Number(/last/i.test(which!))), waves).within,
  ],
  [String.raw`${LATEST}\s+${COUNT}(?<unit>month|quarter|year)s?`, lastMonths],
  [
    String.raw`(?<=\b(?:in|during|since|about|before|after|until) |\b${PART}${PART_JOINT})(?<part>${PART})|(?<opening>${PART})(?=${PART_JOINT}${PART}\b| ${WAVE})`,
    ({ opening, part = opening }, waves) => {
      const years = waves.flatMap(({ date }) => date?.slice(0, 4) ?? []);
      return years.map((year) => datedAround(`${part} ${year}`, waves).within).findLast(({ length }) => length) ?? [];
    },
  ],
  [
    String.raw`(?<count>\d{1,3}|${NUMBER_WORDS.join("|")}|a)\s+(?<unit>year|decade)s?\s+ago`,
    ({ count, unit }, waves, today) => {
      const years = (/^a$/i.test(count!) ? 1 : countOf(count)) * (/decade/i.test(unit!) ? 10 : 1);
      return datedAround(String(today.getFullYear() - years), waves).within;
    },
  ],
];

const PATTERNS = RULES.map(([pattern, pick]) => [new RegExp(String.raw`\b(?:${pattern})\b`, "gi"), pick] as const);

/** "People who flew in the last six months" is a question's wording, and not a choice of waves. */
const RECALL =
  /\b(?:who|that|they)\b[^,.;?]*\b(?:in|within|during) the\s+$|\b(?:who|(?<!\b(?:has|is|did|does) )that)\b[^,.;?]*\w+ed\b[^,.;?]*$|\w+s (?:taken|made|bought|seen|read|spent|(?!changed|moved|shifted|evolved|developed|trended|increased|decreased|improved|declined|dropped)\w+ed) (?:in|within|during) the\s+$/i;

function pointOf(start: number, end: number, within: Wave[], waves: readonly Wave[]): Point {
  const before = within.length ? waves.slice(0, waves.indexOf(within[0]!)) : [];
  const after = within.length ? waves.slice(waves.indexOf(within.at(-1)!) + 1) : [];
  return { start, end, within, before, after, bareYear: false };
}

const YEAR_BEFORE =
  /\b(?:same (?:quarter|month|period|time) (?:of |in )?(?:(?:last|the previous) year|(?<year>(?:19|20)\d\d))|(?:same (?:quarter|month|period|time) )?(?:a|one|the) year (?:earlier|before(?= *(?:$|[,.?]))))\b/i;

/** In "Q3 2024 against the same quarter a year earlier", the second period goes by the first. */
export function yearBefore(text: string, dated: readonly Point[], waves: readonly Wave[]): Point[] {
  const match = text.match(YEAR_BEFORE);
  const anchor = match && dated.findLast(({ end }) => end <= match.index!);
  if (!anchor) return [];
  const yearsBack = (date: string): number =>
    match.groups!.year ? Number(date.slice(0, 4)) - Number(match.groups!.year) : 1;
  const months = anchor.within.flatMap(({ date }) =>
    date ? monthNumber(date) - MONTHS_IN.year! * yearsBack(date) : [],
  );
  const within = waves.filter(({ date }) => date && months.includes(monthNumber(date)));
  return [pointOf(match.index!, match.index! + match[0].length, within, waves)];
}

/** "The latest wave", "the last two years", "last year"; "in Q3" is the latest third quarter. */
export function relativePointsIn(text: string, waves: readonly Wave[], today: Date): Point[] {
  const points: Point[] = [];
  for (const [pattern, pick] of PATTERNS) {
    // `matchAll` works on a copy of the pattern, which V8 may well have to compile again.
    if (text.search(pattern) < 0) continue;
    for (const { index: start, 0: written, groups = {} } of text.matchAll(pattern)) {
      const end = start + written.length;
      const recalled = /month|year/i.test(written) && RECALL.test(text.slice(0, start));
      if (recalled || points.some((point) => start < point.end && end > point.start)) continue;
      const within = pick(groups, waves, today);
      if (within) points.push(pointOf(start, end, within, waves));
    }
  }
  return points;
}
