import type { Field } from "../field.js";

/** Drink, tobacco, drugs, exercise and sleep. */
export const HABITS: Field = {
  equivalents: `
exercise, work out, workout, physical activity, physically active, sport, keep fit, physical exercise
gym, fitness centre, health club
weigh, weight, heavier, lighter
height, tall, taller, shorter
smoke, smoker, cigarette, tobacco
vape, vaper, e cigarette, electronic vapor product, electronic cigarette, e cig, ecig, electronic vapour product
alcohol, booze, alcoholic drink, alcoholic beverage
cannabis, marijuana, weed, pot, hashish, ganja
gamble, gambler, bet, betting
drunk, intoxicated
drugs, illegal drugs, narcotics, substance use, illicit drugs, recreational drugs, street drugs
nap, doze
meditate, meditation, mindfulness
walk, on foot, pedestrian
lift weights, weightlifting, strength training, resistance training, weight training, muscle strengthening, strengthen muscles
hike, hiking, trekking
swim, swimmer
camp, camping
shisha, hookah, waterpipe, water pipe
smokeless tobacco, chewing tobacco
roll ups, roll your own, hand rolled, rolling tobacco
heated tobacco, heat not burn
second hand smoke, secondhand smoke, passive smoking
nicotine replacement, nrt
quit attempt, tried to quit, tried to stop, attempted to quit, trying to quit, tried to give up
spirits, liquor, hard liquor
alcohol free, non alcoholic, nonalcoholic, zero alcohol
hangover, hungover
pub, bar
ecstasy, mdma
methamphetamine, meth, crystal meth
hallucinogen, psychedelic
magic mushrooms, psilocybin, shrooms
addicted, addiction, hooked on
rehab, addiction treatment, substance use treatment, drug treatment
lottery, lotto
slot machine, slots, fruit machine, pokies
scratch card, scratchcard, scratch off
bookmaker, bookie, sportsbook, betting shop
vigorous, strenuous, intense exercise
fitness class, exercise class, group exercise
personal trainer, fitness coach
fitness tracker, activity tracker, fitness band, step counter
bedtime, go to bed, go to sleep
brush teeth, toothbrushing, tooth brushing, clean teeth
wash hands, handwashing, hand washing
`,
  kinds: `
alcohol: beer, wine, spirits, cider, cocktail, whisky, vodka, gin, rum, liquor
tobacco: cigar, pipe, shisha
beer: lager, ale, stout, ipa, pilsner
spirits, liquor: whisky, vodka, gin, rum, tequila, brandy, bourbon, cognac
sparkling wine, fizz, bubbly: champagne, prosecco, cava
hard drugs: cocaine, crack, heroin, methamphetamine
opioid, opiate: heroin, fentanyl, oxycodone, morphine, codeine
psychedelic, hallucinogen: lsd, magic mushrooms, psilocybin, dmt, ayahuasca
hard drug: cocaine, heroin, methamphetamine, crack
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
sober, non drinker, nondrinker: never drink alcohol | not drink alcohol
social drinker: drink alcohol occasionally
big drinker, boozer, hard drinker: heavy drinker
binge drink: 5 or more drinks | 6 or more drinks | heavy episodic drinking
get wasted, get hammered, get smashed, get plastered: been drunk
chain smoker: heavy smoker
social smoker: smoke occasionally
kick the habit: quit smoking
stoner, pothead, get high, smoke weed, smoke pot: use cannabis
do drugs, take drugs: use drugs
punter, have a flutter: gamble
physically inactive: never exercise | no exercise
keep in shape, stay in shape, stay fit, get fit: exercise
sleep deprived, short of sleep: not enough sleep
bad sleeper, poor sleeper, light sleeper: trouble sleeping | sleep quality bad
good sleeper, sleep well, sound sleeper: sleep quality good | no trouble sleeping
well rested: enough sleep | wake up rested
`,
};
