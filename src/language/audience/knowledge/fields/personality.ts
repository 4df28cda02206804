import type { Field } from "../field.js";

/** Temperament, values and fears. */
export const PERSONALITY: Field = {
  equivalents: `
lie, liar, tell lies, fib
cry, tearful, weep
angry, anger, lose temper, short tempered, hot tempered
punctual, on time
left handed, lefty, southpaw
shy, timid, introverted, introvert
outgoing, extrovert, extroverted, sociable
tidy, neat, organised
procrastinate, put things off
late, tardy
moody, mood swings
thrifty, frugal
swear, curse, bad language
ambitious, ambition
spider, arachnid
thunderstorm, thunder, storm
the dark, darkness
`,
  kinds: `
`,
  namings: `
optimist: optimistic about future
pessimist: not optimistic about future
hypochondriac: worry about health
arachnophobe, arachnophobia: afraid of spiders
stage fright: afraid of public speaking
vertigo: afraid of heights
`,
};
