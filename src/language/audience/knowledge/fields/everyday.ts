import type { Field } from "../field.js";

/** Idioms that belong to no one field. */
export const EVERYDAY: Field = {
  equivalents: `
alone, on their own, by themselves, solo, by oneself
first, 1 st
stranger, people you meet for the first time
quit, leave, exit, withdraw from, pull out of
stop, give up, quit, cease
learn, gain, acquire, pick up
new, additional, extra, further
last, most recent, previous, latest
contact, get in touch with, reach out to, write to, approach
think about, reflect on
discuss, talk about, talk, chat about, speak about, speak to
donate, donor, give to charity, give money, donation
volunteer, voluntary work, volunteering
reduce, cut, lower, narrow, curb
problem, issue, challenge
optimistic, confident, hopeful
pay, spend
skip, miss
cut back, cut down, reduce, use less
choose, select
help, assist, assistance
remember, recall, recollect
understand, comprehend, grasp
decide, decision, make up mind
postpone, delay, put off, defer
ignore, disregard
refuse, turn down
violate, break the rules, breach
enough, sufficient, adequate
opportunity, chance
advice, guidance
information, info
photo, photograph, picture
face to face, in person
appearance, physical appearance
impact, affect
barrier, obstacle, hurdle
advantage, upside
disadvantage, downside, drawback
pressure, pressured, pressurised
respect, respectful, respected
blame, at fault
exaggerated, overstated
in advance, ahead of time, beforehand
immediately, right away, straight away
weekday, weeknight, workday, working day
outdoors, outdoor, open air
nearby, within walking distance, close to home
priority, most important, important issue, key issue, main issue, main problem, top concern, top issue, top priority, biggest issue, biggest problem, main concern
most of the day, nearly all day, almost all day
relax, unwind, de stress
queue, wait in line, stand in line, wait in a line
permission, sign off, authorisation
phone call, telephone call
`,
  kinds: `
`,
  namings: `
adopt, adopting: use
skip, avoid, abstain from, steer clear of, shun: never | not
think about, thinking about: consider
reduced: decreased
multiple, several, multi: 2 or more
light: occasional
swear off, ditch: stop | avoid
mull, toy with, contemplate, weigh up: consider
fed up with, sick of, tired of, had enough of: dissatisfied with | worn out by
lose sleep over, kept awake by, stress about, fret about: worry about
not mind, have no problem with, fine with, cool with, ok with, okay with: comfortable with | think acceptable | not bothered by
put off by, turned off by: dislike
not care about, not bothered about: not important | not interested in
look forward to: excited about
rate highly, think highly of: think good | like
think little of, not think much of: think bad | dislike
clueless about, in the dark about: not know about | not informed about
clued up on, well versed in, savvy about: know a lot about
can not live without, could not live without: essential
once in a blue moon: rarely
religiously, without fail, day in day out: always
every so often, on occasion, at times, on and off: sometimes
a single: 1
half: 50 %
a quarter of: 25 % of
a third of: 33 % of
two thirds of: 66 % of
three quarters of: 75 % of
hard: difficult
deny, doubt, dispute, reject the idea: not think
rang, rung, phoned, telephoned: called
push back: later | delay
`,
};
