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
outgoing, extrovert, extroverted, sociable, extravert, extraverted, gregarious
tidy, neat, organised
procrastinate, put things off, procrastinator, put off tasks, leave things to the last minute
late, tardy
moody, mood swings
thrifty, frugal
swear, curse, bad language
ambitious, ambition
spider, arachnid
thunderstorm, thunder, storm
the dark, darkness
talkative, chatty
hardworking, hard working, diligent, work hard
thorough, meticulous, conscientious
perfectionist, perfectionism
messy, untidy, disorganised
lazy, laziness, idle
creative, imaginative, inventive, creativity, imagination
open minded, broad minded
adventurous, adventure
empathetic, empathy, empathic, compassionate, sympathetic
generous, generosity
selfish, self centred
forgiving, forgive, forgiveness
stubborn, obstinate, headstrong
assertive, take charge
jealous, envious, envy, jealousy
humble, modest
resilient, bounce back, resilience
persevere, persistent, perseverance, determination
laid back, easygoing, easy going, chilled
self esteem, self worth
spontaneous, spontaneity
tolerant, tolerance
traditional, tradition, traditionalist
follow rules, obey rules, rule follower, play by the rules
purpose in life, meaning in life, meaningful life, sense of purpose
luck, lucky
regret, remorse
grateful, thankful, gratitude
embarrassed, embarrassment
centre of attention, limelight, spotlight
public speaking, speak in public
enclosed spaces, confined spaces, small spaces
attention seeker, seek attention, attract attention, draw attention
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
thrill seeker, adrenaline junkie, daredevil, sensation seeker: look for adventure | take risks | exciting life
materialistic, materialist: important to be rich | money important | expensive things
hedonist, pleasure seeker: important to have good time | seek fun
altruist, altruistic: important to help people | help others
loner: prefer being alone
in control of their life, master of their fate: control over life
glass half full: optimistic
glass half empty: pessimistic
claustrophobic, claustrophobia: afraid of enclosed spaces
hold a grudge, bear a grudge: not forgive
`,
};
