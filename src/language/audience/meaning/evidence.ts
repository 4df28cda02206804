import type { Dataset } from "../../../survey/dataset.js";
import { likeness } from "../../models.js";
import { vocabularyOf } from "../../search/vocabulary.js";
import { isMeaningful, matchedIn } from "../grounding/align.js";
import type { Match } from "../scoring/match.js";
import { ACCEPTED, fitsOf, scoreOf } from "../scoring/score.js";
import type { Term } from "../wording/terms.js";
import { reportsView } from "./bars.js";
import type { Guess, Loose } from "./guess.js";
import { type Hearing, vectorOf } from "./hearing.js";
import type { Evidence, ReadingSigns, WordSigns } from "./signs.js";
import { adversityOf, isSlight } from "./word-lists.js";

type Vector = Float32Array | undefined;

/** A guess, with the terms of its label and of the answer that it takes, and which of them the claim has. */
interface Scene {
  guess: Guess;
  match: Match;
  hearing: Hearing;
  text: Term[];
  matched: Set<Term>;
  /** The claim's terms that carry its meaning. */
  own: Term[];
}

const MOST_LEAD = 0.3;
const MOST_ANSWERS = 2;

function meanOf(vectors: readonly Vector[]): Vector {
  const known = vectors.filter((vector) => vector !== undefined);
  const sum = known[0]?.map((_, i) => known.reduce((total, vector) => total + vector[i]!, 0));
  const length = sum && Math.sqrt(likeness(sum, sum));
  return length ? sum.map((value) => value / length) : undefined;
}

const alike = (one: Vector, other: Vector): number => (one && other ? likeness(one, other) : 0);

function readingSigns({ guess: { heard, loose }, match, text }: Scene): ReadingSigns {
  const { wording, answers, verb, subject, time } = fitsOf(match);
  const { choice, named } = match;
  return {
    meaning: Math.max(heard.meaningOf(), ...(named ? choice.options.map(heard.meaningOf) : [])),
    lead: Math.min(MOST_LEAD, heard.lead),
    likeliest: Number(heard.lead > 0),
    acceptedByWords: Number(!loose.length && scoreOf(match) >= ACCEPTED),
    wording,
    answers,
    verb,
    subject,
    time,
    reportsView: Number(reportsView(match)),
    scattered: Number(named && choice.options.length > MOST_ANSWERS),
    bothAdverse: Number(loose.some(({ term }) => adversityOf(term)) && text.some(adversityOf)),
  };
}

function wordSigns(one: Loose, { guess, match, hearing, text, matched, own }: Scene, dataset: Dataset): WordSigns {
  const { term, means, tie } = one;
  const { claim, choice, named } = match;
  const token = claim.tokens[term.at]!;
  const vector = vectorOf(term, hearing);
  const vectorsOf = (terms: readonly Term[]): Vector[] => terms.map((other) => guess.heard.vectors.get(other));
  const likest = (terms: readonly Term[]): number => Math.max(0, ...vectorsOf(terms).map((its) => alike(vector, its)));
  const passedOver = guess.heard.options.filter((option) => !named || !choice.options.includes(option));
  const last = own.at(-1)!.at === term.at;
  const telling = text.filter((other) => isMeaningful({ term: other }));
  return {
    fitsQuestion: alike(vector, meanOf(vectorsOf(telling))),
    fitsMatched: likest(text.filter((other) => matched.has(other) && other !== means)),
    fitsOtherAnswer: likest(passedOver.flatMap(({ terms }) => terms).filter((other) => !matched.has(other))),
    shareOfClaim: alike(vector, meanOf(own.map((other) => vectorOf(other, hearing)))),
    listed: Number(tie === "listed"),
    synonym: Number(tie === "synonym"),
    slight: Number(isSlight(token)),
    addsNothing: Number(!means),
    usedElsewhere: Number(vocabularyOf(dataset).textsWith(token.stem).length > 0),
    last: Number(last),
    headNoun: Number(last && claim.noun && !means),
  };
}

export function evidenceOf(guess: Guess, match: Match, hearing: Hearing, dataset: Dataset): Evidence {
  const option = match.named ? guess.heard.options.find((known) => match.choice.options.includes(known)) : undefined;
  const scene: Scene = {
    guess,
    match,
    hearing,
    text: [...match.profile.label.map(({ term }) => term), ...(option?.terms ?? [])],
    matched: new Set([...match.matched, ...(option ? matchedIn(match, option) : [])]),
    own: match.terms
      .filter((aligned) => isMeaningful(aligned) || guess.loose.some(({ term }) => term.at === aligned.term.at))
      .map(({ term }) => term),
  };
  return {
    reading: readingSigns(scene),
    words: guess.loose.map((one) => wordSigns(one, scene, dataset)),
  };
}
