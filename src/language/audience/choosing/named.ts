import { type Aligned, type Alignment, isMeaningful, type Link, matchedIn } from "../grounding/align.js";
import { isAside } from "../questionnaire/label.js";
import type { Option } from "../questionnaire/options.js";
import { lexicon } from "../wording/lexicon.js";
import type { Term } from "../wording/terms.js";
import { type Token, textOf } from "../wording/tokens.js";
import type { Choice } from "./choice.js";
import { MOST_COMPARED, optionCoverage } from "./naming-terms.js";
import { isImplied, qualified } from "./qualifiers.js";

/** More answers than this share a word by chance. */
const MOST_GATHERED = 4;

/** Its answers are all troubles, so "Bad weather" is the weather. */
export const ASKS_WHY = /\bwhy\b|reason|barrier|obstacle|problem|challenge|issue/i;

/** Some answers, and how much of their wording the claim says. */
interface Gathered {
  options: Option[];
  named: number;
}

function linksTo({ terms }: Alignment, option: Option): { aligned: Aligned; link: Link }[] {
  return terms.filter(isMeaningful).flatMap((aligned) => {
    const link = aligned.inOptions.get(option);
    return link ? [{ aligned, link }] : [];
  });
}

const opposes = ({ term }: Aligned, link: Link): boolean =>
  link.terms.every(({ pole }) => pole && term.pole && pole.sign !== term.pole.sign);

/** Whether an answer says yes to the claim's words, leaving aside the claim's own negation. */
function affirms(alignment: Alignment, option: Option): boolean {
  const all = linksTo(alignment, option);
  // In "No, but I plan to" a wish is affirmed, whatever else is denied.
  const wishes = all.filter(({ aligned }) => aligned.term.relation === "want");
  const links = wishes.length ? wishes : all;
  // The word itself counts for more than its synonyms, as in "Non-metro urban".
  const isDenied = ({ aligned, link }: (typeof links)[number]): boolean => {
    const same = link.terms.filter(({ keys }) => keys[0] === aligned.term.keys[0]);
    return !link.member && (same.length ? same : link.terms).every((term) => term.negated);
  };
  const negated = links.some(isDenied);
  return (Number(negated) + links.filter(({ aligned, link }) => opposes(aligned, link)).length) % 2 === 0;
}

/** "No, it is my second language" has words of "whose main language it is", and denies the one that its question has. */
function deniesQuestion({ claim, terms }: Alignment, option: Option): boolean {
  const plain = !claim.negated && !claim.formerly && !terms.some(({ term }) => term.relation === "want");
  const asked = terms.some(
    ({ term, inLabel, inOptions }) => inLabel && !inOptions.has(option) && term.role !== "anyone",
  );
  return plain && asked && /^no , (?!but)/.test(textOf(option.tokens));
}

const isOff = (tokens: readonly Token[]): boolean =>
  tokens.some(({ word }, at) => word === "off" && tokens[at + 1]?.tied);

/** "On site" does not name the off-site, "Pre-diabetes" diabetes, "Deputy head" heads, nor "Outside Paris" Parisians. */
function isElsewhere({ claim }: Alignment, { tokens }: Option, matched: ReadonlySet<Term>): boolean {
  const isOther = ({ at }: Term): boolean =>
    /^(?:another|pre|semi)$/.test(tokens[at - 1]?.word ?? "") &&
    !claim.tokens.some(({ word }) => word === tokens[at - 1]!.word || word === "other");
  const opening = tokens.slice(0, Math.min(...[...matched].map(({ at }) => at)));
  if (claim.noun && opening.some(({ word }) => word === "deputy" || word === "vice")) return true;
  if ([...matched].some(isOther) && ![...matched].some(({ word }) => word === "another")) return true;
  // To be driven is not to drive.
  if (/^being \w+e[dn]$/.test(textOf(tokens)) && !claim.tokens.some(({ word }) => word === tokens[1]!.word))
    return true;
  const outside = tokens.findIndex(({ word }) => word === "outside");
  if (outside >= 0 && !claim.negated && [...matched].every(({ at }) => at > outside)) return true;
  if (isOff(claim.tokens)) return tokens[0]?.word === "on";
  return isOff(tokens) && !claim.tokens.some(({ word }) => word === "off");
}

/** "Stop working" does not name those who work, nor "Formerly married" the married. */
function saysOtherwise(alignment: Alignment, option: Option): boolean {
  const { claim, profile } = alignment;
  const matched = matchedIn(alignment, option);
  if (isElsewhere(alignment, option, matched) || deniesQuestion(alignment, option)) return true;
  const segments = new Set([...matched].map(({ segment }) => segment));
  const unsaid = option.terms.filter(
    (term) => !matched.has(term) && segments.has(term.segment) && term.at !== option.amount?.start,
  );
  // The tail of a compound, as in "high-end", reverses nothing.
  const reversing = lexicon()
    .reversing.all(option.tokens)
    .filter(({ start }) => !option.tokens[start]!.tied);
  if (
    !ASKS_WHY.test(profile.question.label) &&
    unsaid.some(
      ({ pole, at, negated }) =>
        (pole?.sign === -1 && !negated && pole.quality !== "high") || reversing.some(({ start }) => start === at),
    )
  )
    return true;
  const former = option.terms.some(({ role }) => role === "formerly");
  return claim.formerly ? !former && profile.tense !== "past" : former && !claim.ever;
}

/** "Christian - other" is a kind of Christian. */
function isKindOf(alignment: Alignment, option: Option): boolean {
  const matched = matchedIn(alignment, option);
  const heading = option.terms.filter(({ section }) => !section);
  return heading.length > 0 && heading.length < option.terms.length && heading.every((term) => matched.has(term));
}

/** The "change" of "climate change" is in "natural changes" by chance: the label has the whole phrase. */
function isStray({ terms }: Alignment, { term, inLabel }: Aligned, option: Option): boolean {
  const before = terms.find((other) => other.term.at === term.at - 1 && !other.inOptions.has(option));
  const isShared = (key: string): boolean => key.startsWith("=") && term.keys.includes(key);
  return Boolean(inLabel && before?.term.keys.some(isShared));
}

/** "A partner and a pet", beside "A partner" and "A pet". */
function combinesOthers(option: Option, options: readonly Option[]): boolean {
  if (options.length > MOST_COMPARED || !option.tokens.some(({ word }) => word === "and")) return false;
  if (option.tokens[0]!.word === "both") return true;
  const things = ({ terms }: Option): string[] =>
    terms.flatMap(({ role, keys }) => (role === "content" ? keys.slice(0, 1) : []));
  const parts = options.filter(
    (other) => other !== option && things(other).every((key) => things(option).includes(key)),
  );
  return things(option).every((key) => parts.flatMap(things).includes(key));
}

function isOutright(alignment: Alignment, option: Option): boolean {
  return linksTo(alignment, option).some(
    ({ link }) => link.member || !link.terms.every((term) => isAside(option.tokens, term)),
  );
}

/** Whether an answer says how often, where the claim does not. */
const isGraded = ({ claim }: Alignment, { habit }: Option): boolean => habit !== undefined && !claim.habit;

/** Of the answers that hold the claim's words: those that say nothing else, with any kinds of them; or else all. */
function closest(alignment: Alignment, holders: readonly Option[]): Gathered | undefined {
  if (!holders.length) return undefined;
  // "Hybrid (partly remote)" is not remote, where another answer is.
  const outright = holders.filter((option) => isOutright(alignment, option));
  const pool = outright.length ? outright : holders;
  const rated = pool.map((option) => {
    const links = linksTo(alignment, option).flatMap(({ aligned, link }) =>
      isStray(alignment, aligned, option) ? [] : link,
    );
    const sureness = links.reduce((sum, link) => sum + link.sureness, 0);
    return {
      option,
      sureness,
      member: links.some((link) => link.member),
      named: isKindOf(alignment, option) ? 1 : optionCoverage(alignment, option),
    };
  });
  const surest = Math.max(...rated.map(({ sureness }) => sureness));
  const sure = rated.filter(({ sureness, member }) => sureness >= surest - (member ? 0.6 : 0.05));
  const best = Math.max(...sure.map(({ named }) => named));
  const kinds = sure.some(({ member }) => member);
  // "Acme (free)" is no more Acme than "Acme Premium" is.
  const qualifies = ({ option, named }: (typeof sure)[number]): boolean =>
    named === best && option.terms.filter((term) => isAside(option.tokens, term)).length === 1;
  // Nor is "Undergraduate student" the only student, though both of its words say so.
  const isOneKind = ({ option }: (typeof sure)[number]): boolean =>
    linksTo(alignment, option).some(({ aligned, link }) =>
      link.terms.some(({ memberOf }) => memberOf.some((key) => aligned.keys.has(key))),
    );
  const exact =
    best > 0.9 && alignment.profile.shape === "list" && !kinds && !sure.some(qualifies) && !sure.some(isOneKind);
  // "Heavy smoker" is no plainer than "Light smoker".
  const graded = sure.every(({ option, named }) => named < best || isGraded(alignment, option));
  // Beside "Christian - Catholic", "Other Christian" is one more kind.
  const isRest = ({ tokens }: Option): boolean =>
    tokens[0]!.word === "other" && sure.some(({ option }) => isKindOf(alignment, option));
  const kept = sure.filter(
    ({ option, named, member }) =>
      member ||
      graded ||
      isRest(option) ||
      combinesOthers(option, alignment.profile.options) ||
      named >= best * (exact ? 0.85 : 0.4),
  );
  const mean = kept.reduce((sum, { named }) => sum + named, 0) / kept.length;
  return {
    options: kept.map(({ option }) => option),
    named: kept.length > MOST_GATHERED && !kinds ? mean * 0.7 : best,
  };
}

/** A negation takes the answers that say no in words, or else everyone but those who say yes. */
function byNegation(
  alignment: Alignment,
  pool: readonly Option[],
  negated: boolean,
): (Gathered & { not: boolean }) | undefined {
  const yes = closest(
    alignment,
    pool.filter((option) => affirms(alignment, option)),
  );
  if (!negated) return yes && { ...yes, not: false };
  const no = closest(
    alignment,
    pool.filter((option) => !affirms(alignment, option)),
  );
  // Where every answer says yes or no to it, there is nobody else.
  if (no && pool.length === alignment.profile.options.length)
    return {
      options: pool.filter((option) => !affirms(alignment, option)),
      named: Math.max(no.named, yes?.named ?? 0),
      not: false,
    };
  // "Not married" is more than "Never married".
  const serves =
    no && (!yes || (no.named >= yes.named && (alignment.claim.flat || !no.options.every(({ never }) => never))));
  return serves ? { ...no, not: false } : yes && { ...yes, not: true };
}

/** "A different subject at the same school" has the words of "a different school", but another answer has them together. */
function inOrder(naming: readonly Aligned[], holders: readonly Option[]): readonly Option[] {
  const pairs = naming.flatMap((one, i) => (naming[i + 1]?.term.at === one.term.at + 1 ? [[one, naming[i + 1]!]] : []));
  const isApart = (option: Option): boolean =>
    pairs.some((pair) => {
      const [first, second] = pair.map(({ inOptions }) => inOptions.get(option)!.terms);
      return first!.every(({ at, circumstance }) =>
        second!.every((next) => next.at > at + 1 && next.circumstance > circumstance),
      );
    });
  return holders.every(isApart) ? holders : holders.filter((option) => !isApart(option));
}

/** The answers that a claim names in so many words. */
export function chooseNamed(alignment: Alignment, naming: readonly Aligned[]): Choice | undefined {
  const { claim, profile, terms } = alignment;
  const holders = profile.options.filter(
    (option) => naming.every(({ inOptions }) => inOptions.has(option)) && !saysOtherwise(alignment, option),
  );
  const pool = inOrder(naming, holders);
  const inLabelOnly = terms.filter((aligned) => isMeaningful(aligned) && aligned.inLabel && !aligned.inOptions.size);
  const labelNegates = inLabelOnly.some(({ inLabel }) => inLabel!.terms.every((term) => term.negated));
  if (inLabelOnly.some((aligned) => opposes(aligned, aligned.inLabel!)) || (labelNegates && !claim.negated))
    return undefined;
  const implied = terms.filter(
    ({ term, inLabel, inOptions }) => term.pole && !inLabel && !pool.some((option) => inOptions.has(option)),
  );
  if (!implied.every((pole) => isImplied(pole, alignment, pool))) return undefined;

  const taken = byNegation(alignment, pool, claim.negated && !labelNegates);
  // Not to be one of an answer's examples says nothing of the answer.
  const isExample = (option: Option): boolean => /\(.*,/.test(option.answer.label) && !isOutright(alignment, option);
  if (!taken || (claim.negated && taken.options.every(isExample))) return undefined;
  const { named, not } = taken;
  // Those who would "never" do it gave that answer, and not just any but "Done it already".
  const never = profile.options.filter(({ tokens }) => textOf(tokens) === "never");
  if (not && claim.flat && never.length && /\bwould never\b/.test(textOf(claim.tokens)))
    return { options: never, named };
  // Those who do not "eat meat regularly" may still eat it.
  if (not && taken.options.every((option) => isGraded(alignment, option))) return undefined;
  // In "owners without a mortgage" the negation is of the mortgage alone.
  const inAnswers = terms.filter((aligned) => isMeaningful(aligned) && !aligned.inLabel && aligned.inOptions.size);
  if (not && new Set(inAnswers.map(({ term }) => term.negated)).size > 1) return undefined;
  const options = qualified(alignment, taken.options);
  const scattered = options.length > 1 && named < 0.5 && profile.shape === "list";
  const doubts = [not && claim.flat, scattered, scattered && options.length > MOST_GATHERED, implied.length > 0];
  return { options, not, lacking: not, named, fit: 0.92 ** doubts.filter(Boolean).length };
}
