import type { Dataset } from "../../../survey/dataset.js";
import { negated } from "../../../survey/expression.js";
import { wordsOf } from "../../words/terms.js";
import type { Context } from "../part.js";
import { yearsIn } from "../people/age.js";
import { essenceOf, isAnyone } from "../people/names.js";
import { readPeople } from "../people/read-people.js";
import { lexicon } from "../wording/lexicon.js";
import { isPlural, type Token, textOf } from "../wording/tokens.js";
import { absorbsHead, cutsCompound } from "./compounds.js";
import { listsAnswersOf, readList, spansClauses, withMiddle } from "./coordination.js";
import { cutsOf, isOfAnother, unbreakable } from "./cuts.js";
import { nounsListed, separatesGroups } from "./groups.js";
import { headEnd, isConjunction, isPersonNoun, personWords, withHead } from "./head.js";
import { cheapest, dearer, eitherOf, followedBy, isWhole, joined, type Parse, parseOf } from "./parse.js";
import { referenceIn } from "./pronouns.js";
import { readCondition, readStandard, wordsKey } from "./read-condition.js";

const COMPLEMENT = 0.04;
/** "Female founders" may be an answer, but are more likely women who are founders. */
const LIKELY_TWO = 0.5;
/** One condition spans no more of a description's phrases than this. */
const MOST_JOINED = 6;
const LEAD_IN = /^(?:and|but|yet|while|whilst|whereas|although|though|despite|plus|also|,|;|\(|who|that|which)$/;
const COPULA =
  /^(?:(?:people|those) )?(?:who |that )?(?:are|is|were) (?:also )?(?<not>not )?|^(?<except>except(?: for)?|excluding|other than|apart from|not) /;

export function trimmed(tokens: readonly Token[]): readonly Token[] {
  const start = tokens.findIndex(({ word }) => !LEAD_IN.test(word));
  const end = tokens.findLastIndex((token) => !isConjunction(token) && !/^[();?:]$/.test(token.word));
  // "Who" stays, as paraphrases may start with it.
  return start < 0 ? [] : tokens.slice(tokens[start - 1]?.word === "who" ? start - 1 : start, end + 1);
}

/** Not so where they hold a second clause, or two grades: no one claim is "rarely or never". */
function isOneClaim(tokens: readonly Token[], dataset: Dataset): boolean {
  const { markers, poles } = lexicon();
  const whole = unbreakable(tokens, dataset);
  const isOr = (at: number): boolean => tokens[at]?.word === "or" && !whole.has(at + 1);
  const graded = [...markers.longest(tokens), ...poles.longest(tokens)].some(
    ({ start, end }) => isOr(start - 1) || isOr(end),
  );
  const opensClause = ({ word }: Token, at: number): boolean =>
    word === "who" && at > 0 && !tokens[at - 1]!.inHead && tokens[at - 1]!.base !== "know" && !isOfAnother(tokens, at);
  // One answer speaks for one of a couple.
  if (/\b(?:who|where) both\b(?!.* and )/.test(textOf(tokens))) return false;
  return !graded && !tokens.some(opensClause);
}

/** "Farmers under 30" are that young, whatever else about farmers is counted. */
function opensWithAge(tokens: readonly Token[]): boolean {
  const said = tokens.filter(({ inHead }) => !inHead);
  const end = said.findIndex(({ word }) => /^(?:with|without|who|whose|that)$/.test(word));
  return tokens.every(({ word }) => word !== "of") && yearsIn(end < 0 ? said : said.slice(0, end))?.role === "age";
}

/** Reads descriptions against one survey, and remembers the pieces, since a description is cut in many ways. */
export class DescriptionReader {
  readonly #context: Context;
  readonly #known = new Map<string, Parse>();

  constructor(context: Context) {
    this.#context = context;
  }

  /** Groups with a noun each: "men under 30 or women over 60". */
  read(tokens: readonly Token[]): Parse {
    const { dataset } = this.#context;
    const at = tokens.findIndex((_, i) => separatesGroups(tokens, i, dataset));
    if (at >= 0) return joined("or", [this.read(tokens.slice(0, at)), this.read(tokens.slice(at + 1))]);
    const groups = nounsListed(tokens, dataset) ?? [tokens];
    return eitherOf(groups.map((group) => this.#readReferring(withHead(withMiddle(group), dataset))));
  }

  /** A pronoun is read as what it refers to, unless its question follows on from another and so knows already. */
  #readReferring(tokens: readonly Token[]): Parse {
    const literal = this.#readGroup(tokens);
    const reference = referenceIn(tokens);
    if (!reference) return literal;
    const resolved = this.#readGroup(reference.resolved);
    const part = literal.parts.find((own) => own.tokens.some(({ word }) => word === reference.pronoun));
    const question = part?.readings[0]?.question;
    const follows = question?.routedFrom ?? wordsOf(question?.label ?? "").includes(reference.pronoun);
    return follows && isWhole(literal) && !isWhole(resolved) ? literal : resolved;
  }

  /** The cheapest way to cut one group's description into conditions that all hold. */
  #readGroup(tokens: readonly Token[]): Parse {
    const cuts = new Map([[0, 0], ...cutsOf(tokens, this.#context.dataset), [tokens.length, 0]]);
    const best = new Map<number, Parse>([[0, joined("and", [])]]);
    for (const end of [...cuts.keys()].filter((at) => at > 0)) {
      const ways = [...best].slice(-MOST_JOINED).flatMap(([start, before]) => {
        const after = this.#readPiece(tokens.slice(start, end));
        return cutsCompound(before, after) ? [] : followedBy(before, dearer(after, cuts.get(start)!));
      });
      best.set(end, cheapest(ways.length ? ways : [parseOf(tokens.slice(0, end), [])]));
    }
    return best.get(tokens.length)!;
  }

  #readPiece(untrimmed: readonly Token[]): Parse {
    const tokens = trimmed(untrimmed);
    const key = wordsKey(tokens);
    if (!this.#known.has(key)) this.#known.set(key, this.#readAfresh(tokens));
    return this.#known.get(key)!;
  }

  #readAfresh(tokens: readonly Token[]): Parse {
    const { dataset } = this.#context;
    const people = readPeople(tokens, this.#context);
    if (people?.some(({ obstacle }) => !obstacle)) return parseOf(tokens, people);

    const head = essenceOf(tokens.filter(({ inHead }) => inHead));
    const persons = personWords(tokens, dataset);
    const personal = tokens.some((token, at) => persons[at] && token.inHead && !isAnyone(token));
    // A noun and the clause about it are two conditions, and a gender is never a word of some question.
    const relative = tokens.some(
      ({ word, inHead }, at) => /^(?:who|whose|that)$/.test(word) && !inHead && tokens[at - 1]?.inHead,
    );
    const standard = relative ? readStandard(tokens, this.#context) : [];
    if (standard.length) return parseOf(tokens, standard);
    const aged = (!head.length || head.some(isPersonNoun)) && opensWithAge(tokens);
    // The "non" of "non-members in a union shop" denies nothing after its noun.
    const denied = head[0]?.word === "non" && isPlural(head.at(-1)!) && essenceOf(tokens).length > head.length;
    if (aged || denied || (relative && head.length) || (personal && essenceOf(tokens).length > head.length))
      return parseOf(tokens, people ?? []);

    const readings = people ?? (isOneClaim(tokens, dataset) ? readCondition(tokens, this.#context) : []);
    const single = parseOf(
      tokens,
      readings.filter((reading) => !spansClauses(reading, tokens, dataset)),
    );
    const list = readList(tokens, dataset, (member) => this.#readPiece(member));
    if (list && listsAnswersOf(list, single) && !tokens.some(({ word }) => word === "but")) return list;
    return cheapest([
      dearer(single, isWhole(single) && (personal || absorbsHead(single.parts[0]!)) ? LIKELY_TWO : 0),
      ...[list, this.#readComplement(tokens)].filter((parse) => parse !== undefined),
    ]);
  }

  /** "Who are young mums", "but not rural men": a whole group again. */
  #readComplement(tokens: readonly Token[]): Parse | undefined {
    const match = `${textOf(tokens)} `.match(COPULA);
    const rest = match ? tokens.slice(match[0].trim().split(" ").length) : [];
    if (!rest.length || headEnd(rest, this.#context.dataset) === 0 || !rest.some(isPlural)) return undefined;
    const not = match!.groups!.not ?? match!.groups!.except;
    const parse = this.read(rest);
    if (!isWhole(parse) || (not && !parse.expression)) return undefined;
    return dearer(not ? { ...parse, expression: negated(parse.expression!) } : parse, COMPLEMENT);
  }
}
