import type { Field } from "../field.js";

/** Basic needs, farming and services in poorer countries. */
export const LIVELIHOODS: Field = {
  equivalents: `
running water, piped water, tap water
toilet, latrine, loo, bathroom, lavatory, restroom
bed net, mosquito net
remittances, money from abroad, money from relatives abroad, money from overseas
borehole, tubewell
firewood, fuelwood
fertiliser, fertilizer
irrigation, irrigate, irrigated
livestock, farm animals
cooperative, co op
extension officer, extension services, agricultural adviser
`,
  kinds: `
cereal crop, grain: wheat, maize, barley, rice, oats, sorghum, millet
livestock: cattle, sheep, goats, pigs, poultry
`,
  namings: `
off grid: no electricity grid
hungry, hunger, food insecure, short of food: without food | not enough food
thirsty: without water
`,
};
