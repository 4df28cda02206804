/**
 * Each line is a quality, the words for its presence and, after the bar, those for its opposite. A word that ends in
 * "!" is a strong one. A questionnaire may use any word of a line where a description uses another.
 */
export const POLES = `
like: like, enjoy, love!, adore!, fan, superfan!, mad about!, crazy about!, devotee!, lover, enthusiast, buff, fond, keen, keen on, into, favourable, favourably, favourite!, prefer, would rather, appealing, passionate!, obsessed!, addict!, junkie!, nerd, geek, aficionado, admire, warm, enjoyable, partial to, big on, relish | dislike, hate!, hater!, loathe!, detest!, despise!, can not stand!, cannot stand!, can not bear!, unfavourable, unfavourably, unappealing, cold, can not abide!, cannot abide!, averse to
interest: interest, interested, interesting, curious, fascinated!, care about, care a lot about!, care deeply about!, care very much about!, engaged in, intrigued | uninterested, disinterested, boring, bored, apathetic
support: agree, support, supporter, supportive, approve, approval, in favour, favour, back the, backer, pro, endorse, advocate, proponent, vote for it, accept, acceptable, welcome, true, ok, okay, justified, justifiable, on board with, side with, condone | disagree, oppose, opponent, opposed, disapprove, disapproval, anti, vote against, against, critic, object to, unacceptable, false, untrue, unjustified, hostile to, frown on, frown upon
good: good job, great job, good, well, excellent!, great, positive, positively, fine, healthy, outstanding!, beneficial, decent, superb!, brilliant!, fantastic!, wonderful! | bad job, poor job, terrible job!, bad, badly, poor, poorly, terrible!, awful!, negative, negatively, unhealthy, harmful, lousy, dreadful!, appalling!, abysmal!, substandard, subpar, shoddy
better: better, improve, improved, improving, optimistic, optimist, hopeful, upbeat about, bullish, on the mend | worse, worsen, worsened, deteriorate, pessimistic, pessimist, go downhill, gloomy about, bearish, downbeat
right: right direction, right track, right way, right path | wrong direction, wrong track, wrong way, wrong path
satisfied: satisfied, satisfaction, pleased, content with, contented, happy with, happy at, happy in, delighted!, happy about, thrilled with! | dissatisfied, unsatisfied, dissatisfaction, displeased, unhappy with, unhappy at, unhappy in, disappointed, frustrated, fed up, disgruntled, unhappy about, discontent, underwhelmed, disillusioned, disenchanted
happy: happy, happiness, cheerful | unhappy, unhappiness, miserable!
trust: trust, trusting, trustworthy, confidence, confident, faith in, rely on, credible, believable | distrust, mistrust, distrustful, untrustworthy, sceptical, sceptic, suspicious, wary, mistrustful, cynical about, leery
safe: safe, safety, secure | unsafe, insecure, dangerous
worry: worry, worried, concerned, concern, afraid, fear, fearful, scared, frightened, terrified!, phobia!, anxious about, nervous about, bothered, dread!, alarmed about!, alarmed by!, apprehensive, uneasy about, troubled by, petrified! | unworried, unconcerned, unafraid, unbothered, fearless, relaxed about, unfazed, untroubled
likely: likely, likelihood, probable, certain to! | unlikely, improbable
willing: willing, open to, prepared to, ready to, happy to, inclined to | unwilling, reluctant, hesitant, loath to, disinclined
important: important, importance, essential!, vital!, crucial!, critical!, must have!, indispensable!, relevant, matter, value, big deal, imperative! | unimportant, irrelevant, trivial, insignificant
easy: easy, easiest!, easier, easily, ease, comfortably, effortless, simple to, straightforward, user friendly, intuitive, hassle free | impossible!, hardest!, harder, difficult, difficulty, hard to, it hard, struggle, struggling, tough, trouble, tricky, cumbersome, clunky, fiddly, hard time
comfortable: comfortable, at ease | uncomfortable, uneasy
useful: useful, helpful, effective, valuable, handy | useless, unhelpful, ineffective, pointless, futile, waste of time
fair: fairly treated, treated fairly, paid fairly, fairly paid, fairness, is fair, are fair, was fair, equitable, even handed | unfair, unfairly, unjust, inequitable
affordable: affordable, afford, cheap, inexpensive, reasonably priced | unaffordable, expensive, costly, overpriced, pricey, exorbitant!, extortionate!
familiar: familiar, familiarity, aware, awareness, heard, know of, know who, know what, know about, knowledgeable, informed, acquainted, clued up | unfamiliar, unaware, uninformed, ignorant, clueless, oblivious
polite: polite, courteous, considerate, well mannered | rude, impolite, discourteous, inconsiderate, bad manners, ill mannered
high: high | low
excess: too much, too many, too high | too little, too few, too low
rise: higher, raise, increase, increased, rise, risen, gone up, go up, grown, soar!, shot up!, skyrocket! | lower, decrease, decreased, decline, fallen, gone down, go down, dropped, plummet!, shrunk, dwindle
prepared: prepared | unprepared
stable: stable | unstable
reliable: reliable, dependable | unreliable, patchy, flaky, erratic
honest: honest, truthful | dishonest, untruthful, deceitful
proud: proud, pride | ashamed
current: up to date | out of date, outdated, looks dated, feels dated, seems dated
`;

/**
 * Adjectives and, after the bar, their opposites. Unlike poles they stay ordinary words, which an answer may name; on a
 * scale, one side is the other denied.
 */
export const OPPOSITES = `
clean | dirty, filthy
quiet | noisy, loud
fast, quick | slow, sluggish
clear | confusing, vague
simple | complicated, complex
manageable | overwhelming, excessive
friendly, welcoming | hostile, unfriendly
impartial, unbiased, balanced | biased, one sided, slanted
accurate | misleading, inaccurate
transparent | secretive, opaque
modern | outdated, old fashioned
flexible | rigid, inflexible
strict | lenient, lax
tidy | messy
calm, relaxed | tense, nervous
outgoing, sociable, talkative | shy, reserved, introverted
generous | stingy
patient | impatient
hardworking | lazy
meaningful | meaningless
varied | monotonous, repetitive
fresh | stale
respected | disrespected
enough, sufficient, adequate | insufficient, inadequate
common, widespread | rare
legal | illegal
optional, voluntary | mandatory, compulsory
`;

/** Qualities that all say "thinks well of it", so that one may answer for another. */
export const APPROVING = ["like", "interest", "support", "good", "satisfied"];

/** Other qualities that may answer for each other. */
export const KINDRED = [
  ["happy", "satisfied"],
  ["likely", "willing"],
  ["easy", "comfortable"],
  ["useful", "good"],
  ["high", "rise"],
  ["trust", "good"],
  ["important", "interest"],
];

/** What someone may do with a thing. A question need not repeat the verb, but it must not ask about a different one. */
export const RELATIONS = `
use: use, user, usage, utilise, adopter, subscriber, subscribe, subscription, customer, client, guest, patron, member, membership, active on, access, rely, work with, working with, handle, deal with, run, pay by, pay with, code in, program in, write in, develop in, develop with, travel by, bank with, signed up to, signed up for, signed up with
own: own, owner, ownership, possess, holder
drive: drive, driver
buy: buy, buyer, purchase, purchaser, shop, shopper, order
watch: watch, watcher, see, viewer, view, stream, streamer, tune in to, tune into
listen: listen, listener
read: read, reader, readership
follow: follow, follower, consume, consumption
play: play, player, practise, participate, take part, engage in
eat: eat, eater
drink: drink, drinker
attend: attend, attendee, attendance, visit, visitor, goer, been to, been on, gone on, gone to, go to, went to, join, turn up to, show up to, set foot in
live: live, reside, living
work: work in, work as, work at, work for, working in, working as, working at, working for, employed in, employed as, employed by, employed at
vote: vote, voter, voting
speak: speak, speaker, spoken
want: want, want to learn, want to try, desire, wish, would like, would you like, would love, hope, plan, intend, intention, intender, considering, would consider, would you consider, thinking of, looking to, going to, aspire, considerer, keen to, eager to, tempted to, aim to, dream of, wannabe, budding
`;

/** Those who do these with a thing are taken to like it, and the other way round. */
export const TASTES = ["watch", "listen", "read", "follow"];

/** For each verb of a description, the verbs of a question that may answer for it. "Use" and "follow" are vague. */
export const COMPATIBLE: Record<string, string[]> = {
  use: ["own", "drive", "buy", "watch", "listen", "read", "follow", "play", "eat", "drink", "attend"],
  own: ["use", "drive"],
  drive: ["own"],
  buy: ["use", "attend"],
  watch: ["use", "follow"],
  listen: ["use", "follow"],
  read: ["use", "follow"],
  follow: ["use", "watch", "listen", "read"],
  play: ["use", "attend"],
  eat: ["follow", "use"],
  drink: ["follow", "use"],
  attend: ["use", "play", "buy"],
  want: ["vote"],
};
