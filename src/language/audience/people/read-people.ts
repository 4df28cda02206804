import { genderNamed } from "../../../ingest/words/genders.js";
import { negated } from "../../../survey/expression.js";
import { questionsWithRole } from "../../../survey/lookup.js";
import type { Answer } from "../../../survey/question.js";
import { answered } from "../grounding/condition.js";
import { preference } from "../grounding/ground.js";

import type { Context, Reading } from "../part.js";

import { lexicon } from "../wording/lexicon.js";
import { isPlural, type Token, textOf, tokensOf } from "../wording/tokens.js";
import { readAge } from "./age.js";
import { childsQuestions } from "./child.js";
import { essenceOf, generationsOf, names } from "./names.js";
import { readSoleGender, readTeenagers } from "./population.js";
import { isCollegeYear } from "./school-year.js";

const NEGATING = new Set(["not", "non", "except", "excluding", "outside"]);
const ASKS_CITIZENSHIP = /citizenship|(?:are you|is r) an? (?:\S+ )?citizen|^citizen/i;
const AROUND_A_PLACE = /^(?:in|from|across|within|living|live|lives|based|residing|or|\/|for|do)$/;

function readGender(tokens: readonly Token[], context: Context): Reading[] | undefined {
  const [only, ...others] = essenceOf(tokens);
  const gender = only && !others.length && only.word.length > 2 ? names().genders.whole([only]) : undefined;
  if (!gender) return undefined;
  const own = questionsWithRole(context.dataset, "gender");
  const ofChild = /^(?:girl|boy)/.test(only!.word) ? childsQuestions(context.dataset, "gender") : [];
  const [question] = (ofChild.length ? ofChild : own).toSorted(
    (a, b) => preference(b, context) - preference(a, context),
  );
  const answers = question?.answers.filter(({ label }) => {
    const words = tokensOf(label.replace(/(?<=\p{L}.*)\(.*/u, "")).filter(
      ({ word }) => !/^(?:a|i|am|cis|cisgender|gender|sex|respondent|is|or|\P{L}+)$/u.test(word),
    );
    const inAnyLanguage = genderNamed(label) === (gender === "male" ? "man" : "woman");
    return inAnyLanguage || (words.length && words.every((word) => names().genders.whole([word]) === gender));
  });
  const everyone = question ? undefined : readSoleGender(only!, gender, context);
  if (everyone) return [everyone];
  if (!question || !answers?.length)
    return [
      { expression: null, score: 1, obstacle: "the survey does not record the respondent's gender in those terms" },
    ];
  return [
    {
      expression: answered(
        question,
        answers.map(({ code }) => code),
      ),
      score: 1,
      question,
    },
  ];
}

function readGeneration(tokens: readonly Token[], { dataset }: Context): Reading[] | undefined {
  const generations = generationsOf(dataset);
  const [, older, younger] = textOf(tokens).match(/ (?:or|and) (?:(older|above|over|up)|(younger|below|under))$/) ?? [];
  const essence = essenceOf((older ?? younger) ? tokens.slice(0, -2) : tokens);
  const name =
    generations.whole(essence) ?? generations.whole(essence.filter(({ base }) => !/^(?:generation|member)/.test(base)));
  if (!name) return undefined;
  const [question] = questionsWithRole(dataset, "generation");
  const answer = question?.answers.find(({ label }) => generations.at(tokensOf(label), 0)[0]?.meaning === name);
  if (!question)
    return [
      {
        expression: null,
        score: 1,
        obstacle: "generations go by year of birth, and the survey gives neither that nor an age in a dated wave",
      },
    ];
  if (!answer)
    return [{ expression: null, score: 1, question, obstacle: `the survey's ages do not single out ${name}` }];
  // The description states the approximation from the question itself.
  const approximation = question.approximation ? { brief: "approximate", sentence: "" } : undefined;
  // The answers run from the youngest generation to the oldest.
  const at = question.answers.indexOf(answer);
  const taken = question.answers.slice(younger ? 0 : at, older ? undefined : at + 1).map(({ code }) => code);
  return [{ expression: answered(question, taken), score: 1, question, approximation }];
}

function readPlaces(tokens: readonly Token[], { dataset }: Context): Reading[] | undefined {
  const essence = essenceOf(tokens).filter(
    (token) =>
      token.places || !(AROUND_A_PLACE.test(token.word) || (isPlural(token) && lexicon().households.whole([token]))),
  );
  if (!essence.length || !essence.every(({ places }) => places?.length)) return undefined;
  const locations = [...new Set(essence.flatMap(({ places }) => places!))];
  return [{ expression: locations.length < dataset.locations.length ? { locations } : null, score: 1 }];
}

/** An audience that the study file defines, by its name. */
function readDeclared(tokens: readonly Token[], { dataset }: Context): Reading[] | undefined {
  const keyOf = (words: readonly Token[]): string =>
    essenceOf(words)
      .map(({ stem }) => stem)
      .join(" ");
  const key = keyOf(tokens);
  const declared = key ? dataset.audiences.find(({ name }) => keyOf(tokensOf(name)) === key) : undefined;
  return declared && [{ expression: declared.expression, score: 1.1 }];
}

function readEveryone(tokens: readonly Token[]): Reading[] | undefined {
  const essence = essenceOf(tokens).filter(
    (token) => !(token.inHead && isPlural(token) && lexicon().households.whole([token])),
  );
  return /^(?:(?:general|public|whole|total|entire|survey|sample|surveyed|everyone)(?: |$))*$/.test(textOf(essence))
    ? [{ expression: null, score: 1 }]
    : undefined;
}

/** "Citizens" and "residents" are anyone, unless the survey asks who is one. */
function isStatusAsked(tokens: readonly Token[], { dataset: { questions } }: Context): boolean {
  if (tokens.some(({ base }) => base === "citizen")) return questions.some(({ label }) => ASKS_CITIZENSHIP.test(label));
  // In a college, "seniors" are in their fourth year.
  if (textOf(essenceOf(tokens)) === "seniors") return questions.some(({ answers }) => answers.some(isCollegeYear));
  const isOutsider = ({ label }: Answer): boolean => /^non.?resident/i.test(label);
  return textOf(essenceOf(tokens)) === "residents" && questions.some(({ answers }) => answers.some(isOutsider));
}

/** Words that every survey reads alike: ages, generations, gender and places. Undefined for any others. */
export function readPeople(tokens: readonly Token[], context: Context): Reading[] | undefined {
  if (isStatusAsked(tokens, context)) return undefined;
  const plainly = (words: readonly Token[]): Reading[] | undefined =>
    readDeclared(words, context) ??
    readGender(words, context) ??
    readGeneration(words, context) ??
    readPlaces(words, context) ??
    readTeenagers(words, context) ??
    readAge(words, context);
  const plain = readEveryone(tokens) ?? plainly(tokens);
  const negation = essenceOf(tokens).find(({ word }) => word !== "do");
  if (plain || !negation || !NEGATING.has(negation.word)) return plain;
  return plainly(tokens.filter((token) => token !== negation))?.map((reading) =>
    reading.expression
      ? { ...reading, expression: negated(reading.expression) }
      : { ...reading, obstacle: reading.obstacle ?? "that leaves nobody" },
  );
}
