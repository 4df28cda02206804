import { fold, slug, wordSet } from "../../survey/text.js";
import { PERSON_FIELD, sensesOf } from "../words/wordnet.js";

/** The words around a place that tell whether the respondents are there, or were asked about it. */

/** After a nationality, these make it the respondents' ("Irish women"), as "Irish whiskey" is not. */
const PEOPLE_NOUNS = wordSet(
  "people person men women males females adults youth youths teens kids children boys girls folk folks mums moms dads " +
    "fans public population populations electorate households homes families couples seniors retirees employees " +
    "graduates professionals staff locals nationals citizens gen generation generations audience audiences sample " +
    "workplaces firms companies businesses market markets countries country nations states region regions cities towns provinces district smes data results responses figures " +
    "catholics muslims christians liberals conservatives vegans singles olds",
);

/** What people think, feel or do, and so what a survey measures: "Chilean satisfaction with democracy". */
const MEASURES = wordSet(
  "views view attitudes attitude opinion opinions perceptions perception habits behaviour behavior behaviours behaviors " +
    "preferences support trust use usage consumption ownership spending confidence satisfaction concerns concern " +
    "worries fears awareness happiness wellbeing optimism pessimism adoption uptake turnout intentions priorities " +
    "beliefs sentiment outlook expectations identity pride religiosity attendance participation tastes feelings " +
    "diets lifestyles willingness appetite enthusiasm scepticism skepticism opposition approval",
);

/** Plurals that name people by what they do: voters, investors, cyclists, students, millennials. */
export const AGENT_PLURAL = /(?:ers|ors|ists|ians|ents|ants|ials|ees)$/;

const NOT_AGENTS = wordSet(
  "speakers learners beers burgers computers trainers manufacturers retailers restaurants governments politicians " +
    "leaders presidents ministers borders newspapers immigrants migrants refugees tourists investments events officials " +
    "soldiers celebrities actors singers artists authors players athletes stars spies diplomats",
);

/** May stand between a nationality and its people. */
const PEOPLE_MODIFIERS = wordSet(
  "young younger old older elderly rural urban female male millennial working retired married single affluent wealthy " +
    "full part time high low income year under over to aged social media internet online university college first",
);

/** Like foods, these come in national kinds: "Korean drama viewers" may live anywhere. */
const OF_NATIONAL_KINDS = wordSet(
  "car cars brand brands product products goods film films cinema movie movies drama dramas tv music pop football " +
    "league language literature art culture history fashion design restaurant takeaway holiday government visa " +
    "comics watch furniture electronics speaking made owned born style",
);

/** After a country's name, these make it the subject of a question: "US foreign policy". */
const SUBJECT_NOUNS = wordSet(
  "government president policy foreign influence role dollar food cuisine war sanctions military army aid imports " +
    "membership referendum parliament visa visas holiday holidays trade exit conflict crisis invasion border relations",
);

const SMALL_WORDS = wordSet(
  "a an the of in on at by for from to with and or vs versus who that is are was were do does than among",
);
/** WordNet's fields for animals, made things, what is said or shown, food and plants. */
const FIELDS_OF_THINGS = [5, 6, 10, 13, 20];
const FOOD_FIELD = 13;

/** Before a place, these make it the subject of a question: "attitudes towards China". */
const SUBJECT_LEAD_INS = [
  "towards?|against|(?<!what |how )about",
  String.raw`(?:attitudes?|travel\w*|trips?|flights?|go(?:ing)?|went|been|mov\w+|\w*migrat\w+|exports?|aid|holidays?|attach\w+|close|send\w* \w+|assistance|donat\w+|loyalty|threats?|visits?) to`,
  String.raw`(?:views?|opinions?|stance|war|tariffs|sanctions|depend\w+|reliance|attacks?) on`,
  String.raw`(?:relations\w*|trade|ties|war|identify|border|conflict|alliance|deal|cooperation|competition|tensions?|agreement|unification) with`,
  String.raw`(?:(?:im)?migra\w+|refugees|imports?|products|goods|aid|loans|threat|independence) from`,
  "(?:support|sympathy|respect|admiration|aid|funding|membership) for",
  "(?:born|made|holidays?|vacations?|war|(?<!(?:social|business|consumer|political|institutional) )(?:trust|confidence)|faith) in",
  String.raw`visit\w*|leav(?:e|ing)|quit\w*|join\w*|(?:remain|stay)\w* in|trusts?|speak\w*|learn\w*`,
  "supports?|supporting|admire|dislike|fear|blame|boycott|(?:people|they|who|\\w+s) (?:see|view|regard|consider|like|rate|perceive)",
  String.raw`(?<!\b(?:people|residents|citizens|population|profile|whole|all|rest|both|each|comparison|markets?|outside|instead|inhabitants|women|men|youth|overview|locations?|scope|(?:in|on|across) the (?:island|city|state|province|region)) )of`,
];
const SUBJECT_LEAD_IN = new RegExp(String.raw`\b(?:${SUBJECT_LEAD_INS.join("|")})\s+(?:the\s+)?$`, "i");

/** "Is China a threat?", "how is Germany seen?" */
const JUDGED =
  /^\s+(?:(?:is|are|as)\s+)?(?:an? (?:\w+ )?(?:threat|ally|enemy|friend|partner|rival|influence|superpower)|seen|viewed|perceived|regarded|trusted|liked|rated)\b/i;

function hasNationalKinds(word: string): boolean {
  return (
    OF_NATIONAL_KINDS.has(word) || sensesOf(word, 1).some(({ field, part }) => part === "n" && field === FOOD_FIELD)
  );
}

function namesPeople(word: string): boolean {
  if (PEOPLE_NOUNS.has(word) || /^\d+s$/.test(word)) return true;
  if (NOT_AGENTS.has(word) || OF_NATIONAL_KINDS.has(word) || !word.endsWith("s")) return false;
  if (AGENT_PLURAL.test(word)) return true;
  const noun = sensesOf(word, 1).find(({ part }) => part === "n");
  // An adjective in the plural names those whom it describes.
  if (!noun) return sensesOf(word.slice(0, -1), 1).some(({ part }) => part === "a");
  return noun.field === PERSON_FIELD && noun.lemma !== word;
}

function phraseOpening(after: string): string[] {
  const phrase = fold(after).match(/^(?:['’]s?)?(\s[\p{L}\p{N}\s–+-]*)/u)?.[1] ?? "";
  const words = phrase.match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !PEOPLE_MODIFIERS.has(word) && !/^\d+$/.test(word));
}

/** Whether the words after a nationality are its people, or something that they think or do. */
export function peopleFollow(after: string): boolean {
  const [head = ""] = phraseOpening(after);
  return namesPeople(head) || MEASURES.has(head);
}

/** The same with a word between: "French Netflix use", "Dutch bike owners", but not "French wine drinkers". */
export function peopleFollowLater(nationality: string, after: string): boolean {
  const [between = "", head = ""] = phraseOpening(after);
  return (namesPeople(head) || MEASURES.has(head)) && !isOfNation(nationality, between);
}

/** Whether a nationality says what kind of thing a word names, or whose. */
function isOfNation(nationality: string, word: string): boolean {
  if (SMALL_WORDS.has(word) || SUBJECT_NOUNS.has(word) || NOT_AGENTS.has(word)) return true;
  return sensesOf(`${fold(nationality)}_${word}`, 1).length > 0 || hasNationalKinds(word);
}

/** "Greek yoghurt" and "Italian shoes" do, and "Albanian emigration" does not. */
export function namesKindOfThing(nationality: string, after: string): boolean {
  const [word] = phraseOpening(after);
  if (!word) return true;
  const nouns = sensesOf(word, 1).filter(({ part }) => part === "n");
  return isOfNation(nationality, word) || !nouns.length || nouns.some(({ field }) => FIELDS_OF_THINGS.includes(field));
}

export function mayOpenWithVerb(after: string): boolean {
  const [word = ""] = phraseOpening(after);
  return sensesOf(word, 1).some(({ part, lemma }) => part === "v" && lemma === word) && !hasNationalKinds(word);
}

export function leadsToSubject(before: string): boolean {
  return SUBJECT_LEAD_IN.test(before.slice(-60));
}

/** "US foreign policy", "Panama hats". */
export function followsSubject(place: string, after: string): boolean {
  const [word = ""] = phraseOpening(after);
  const namesThing = sensesOf(`${slug(place)}_${word}`, 1).some(({ field }) => FIELDS_OF_THINGS.includes(field));
  return JUDGED.test(after) || /^['’]s\b/.test(after) || SUBJECT_NOUNS.has(word) || namesThing;
}
