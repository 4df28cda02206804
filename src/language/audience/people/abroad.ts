import type { Dataset } from "../../../survey/dataset.js";
import { slug } from "../../../survey/text.js";
import { worldGazetteer } from "../../scope/gazetteer.js";
import { homeCountryOf } from "../../scope/home-country.js";
import { conditionOf } from "../grounding/condition.js";
import { preference } from "../grounding/ground.js";
import type { Context, Reading } from "../part.js";
import type { Option } from "../questionnaire/options.js";
import type { Profile } from "../questionnaire/profile.js";
import { type Token, textOf, tokensOf } from "../wording/tokens.js";
import { STANDARD } from "./traits.js";
import { factsAbout, statementOf } from "./whose.js";

const BORN_ABROAD = /^(?:immigrants?|(?:foreign|overseas) born|(?:was )?born (?:abroad|overseas|in another country))$/;
const ASKS_BIRTHPLACE = /\b(?:country|place) of birth\b|\bbirth ?place\b|\b(?:where|country)\b.*\bborn\b|\bborn in\b/i;
const HERE =
  /^(?:born )?(?:in )?(?:the )?(?:this|survey|reporting) country$|^country of (?:the )?(?:test|interview|residence|survey)$/;
const ELSEWHERE = /^(?:born )?(?:in )?(?:an?|some )?other\b|\b(?:outside|abroad|overseas|non|foreign)\b/;

const ASKS_IF_NATIVE = /^(?:were you |was (?:r|respondent) |respondent )?born in (.+?)(?: \?)?$/;

function isHome({ tokens }: Pick<Option, "tokens">, dataset: Dataset): boolean {
  const name = textOf(tokens).replace(/^(?:born )?(?:in )?(?:the )?/, "");
  return HERE.test(textOf(tokens)) || worldGazetteer().get(slug(name))?.place === (homeCountryOf(dataset) ?? null);
}

/** No to "Were you born in this country?", or all answers but the survey's own country where some other plainly is not it. */
function abroadAmong({ tokens, options }: Profile, dataset: Dataset): Option[] {
  const [, country] = textOf(tokens).match(ASKS_IF_NATIVE) ?? [];
  if (country)
    return isHome({ tokens: tokensOf(country) }, dataset)
      ? options.filter(({ tokens: own }) => own[0]?.word === "no")
      : [];
  const others = options.filter((option) => !isHome(option, dataset));
  const plain = others.length === options.length - 1 && others.some(({ tokens: own }) => ELSEWHERE.test(textOf(own)));
  return plain ? others : [];
}

export function readBornAbroad(tokens: readonly Token[], context: Context): Reading[] {
  const statement = statementOf(tokens);
  if (!BORN_ABROAD.test(statement.text)) return [];
  const { dataset } = context;
  const readings = factsAbout(statement, ({ label }) => ASKS_BIRTHPLACE.test(label), context).flatMap(
    (profile): Reading[] => {
      const { question } = profile;
      const options = abroadAmong(profile, dataset);
      if (!options.length) return [];
      return [
        {
          expression: conditionOf(dataset, question, { options }),
          score: STANDARD * preference(question, context),
          question,
        },
      ];
    },
  );
  return readings.slice(0, 1);
}
