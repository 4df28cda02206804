import type { Field } from "../field.js";

/** Drink, tobacco, drugs, exercise and sleep. */
export const HABITS: Field = {
  equivalents: `
exercise, work out, workout, physical activity, physically active, sport, keep fit
gym, fitness centre, health club
weigh, weight, heavier, lighter
height, tall, taller, shorter
smoke, smoker, cigarette, tobacco
vape, vaper, e cigarette, electronic vapor product, electronic cigarette
alcohol, booze, alcoholic drink, alcoholic beverage
cannabis, marijuana, weed, pot
gamble, gambler, bet, betting
drunk, intoxicated, binge
drugs, illegal drugs, narcotics, substance use
nap, doze
meditate, meditation, mindfulness
walk, on foot, pedestrian
lift weights, weightlifting, strength training
hike, hiking, trekking
swim, swimmer
camp, camping
`,
  kinds: `
alcohol: beer, wine, spirits, cider, cocktail, whisky, vodka, gin, rum, liquor
tobacco: cigar, pipe, shisha, vape
hard drug: cocaine, heroin, methamphetamine, crack
opioid: heroin, fentanyl, oxycodone, morphine
nicotine: cigarette, vape, cigar, snus
`,
  namings: `
teetotaller, teetotaler, teetotal, abstainer: never drink alcohol
drink, drinker: drink alcohol
binge drinker: binge drinking
fitness fanatic, fitness enthusiast, gym rat: exercise often | interested in fitness
sporty: exercise often | interested in sport
night owl: stay up late
early bird, early riser, morning person: get up early
`,
};
