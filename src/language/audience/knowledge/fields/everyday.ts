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
priority, most important, important issue, key issue, main issue, main problem, top concern, top issue, top priority, biggest issue, biggest problem, main concern
problem, issue, challenge
optimistic, confident, hopeful
pay, spend
skip, miss
cut back, cut down, reduce, use less
most of the day, nearly all day, almost all day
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
a single: 1
half: 50 %
hard: difficult
deny, doubt, dispute, reject the idea: not think
`,
};
