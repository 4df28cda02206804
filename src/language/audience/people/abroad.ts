import type { Dataset } from "../../../survey/dataset.js";
import { slug } from "../../../survey/text.js";
import { worldGazetteer } from "../../scope/gazetteer.js";
import { homeCountryOf } from "../../scope/home-country.js";
import { conditionOf } from "../grounding/condition.js";
import { preference } from "../grounding/ground.js";
import type { Context, Reading } from "../part.js";
import type { Option } from "../questionnaire/options.js";
import { type Token, textOf } from "../wording/tokens.js";
import { STANDARD } from "./traits.js";
import { factsAbout, statementOf } from "./whose.js";

const BORN_ABROAD = /^(?:immigrants?|(?:foreign|overseas) born|(?:was )?born (?:abroad|overseas|in another country))$/;
const ASKS_BIRTHPLACE = /\b(?:country|place) of birth\b|\bbirth ?place\b|\b(?:where|country)\b.*\bborn\b/i;
const HERE =
  /^(?:born )?(?:in )?(?:the )?(?:this|survey|reporting) country$|^country of (?:the )?(?:test|interview|residence|survey)$/;
const ELSEWHERE = /^(?:born )?(?:in )?(?:an?|some )?other\b|\b(?:outside|abroad|overseas|non|foreign)\b/;

function isHome({ tokens }: Option, dataset: Dataset): boolean {
  const name = textOf(tokens).replace(/^(?:born )?(?:in )?(?:the )?/, "");
  return HERE.test(textOf(tokens)) || worldGazetteer().get(slug(name))?.place === (homeCountryOf(dataset) ?? null);
}

/** Where one answer is the survey's own country and some other plainly is not, all the others are abroad. */
export function readBornAbroad(tokens: readonly Token[], context: Context): Reading[] {
  const statement = statementOf(tokens);
  if (!BORN_ABROAD.test(statement.text)) return [];
  const { dataset } = context;
  const readings = factsAbout(statement, ({ label }) => ASKS_BIRTHPLACE.test(label), context).flatMap(
    (profile): Reading[] => {
      const { question } = profile;
      const options = profile.options.filter((option) => !isHome(option, dataset));
      if (
        options.length !== profile.options.length - 1 ||
        !options.some(({ tokens: own }) => ELSEWHERE.test(textOf(own)))
      )
        return [];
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
