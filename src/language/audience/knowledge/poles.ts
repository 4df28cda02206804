/**
 * Each line is a quality, the words for its presence and, after the bar, those for its opposite. A word that ends in
 * "!" is a strong one. A questionnaire may use any word of a line where a description uses another.
 */
export const POLES = `
like: like, enjoy, love!, adore!, fan, superfan!, mad about!, crazy about!, devotee!, lover, enthusiast, buff, fond, keen, keen on, into, favourable, favourably, favourite!, prefer, appealing, passionate!, obsessed!, addict!, junkie!, nerd, geek, aficionado, admire, warm | dislike, hate!, hater!, loathe!, detest!, despise!, can not stand!, cannot stand!, can not bear!, unfavourable, unfavourably, unappealing, cold
interest: interest, interested, interesting, curious, fascinated!, care about, care a lot about!, care deeply about!, care very much about!, engaged in | uninterested, disinterested, boring, bored, apathetic
support: agree, support, supporter, supportive, approve, approval, in favour, favour, back the, backer, pro, endorse, advocate, proponent, vote for it, accept, acceptable, welcome, true, ok, okay, justified, justifiable | disagree, oppose, opponent, opposed, disapprove, disapproval, anti, vote against, against, critic, object to, unacceptable, false, untrue, unjustified
good: good job, great job, good, well, excellent!, great, positive, positively, fine, healthy, outstanding!, beneficial | bad job, poor job, terrible job!, bad, badly, poor, poorly, terrible!, awful!, negative, negatively, unhealthy, harmful
better: better, improve, improved, improving, optimistic, optimist, hopeful | worse, worsen, worsened, deteriorate, pessimistic, pessimist
right: right direction, right track, right way, right path | wrong direction, wrong track, wrong way, wrong path
satisfied: satisfied, satisfaction, pleased, content with, contented, happy with, happy at, happy in, delighted! | dissatisfied, unsatisfied, dissatisfaction, displeased, unhappy with, unhappy at, unhappy in, disappointed, frustrated, fed up, disgruntled
happy: happy, happiness, cheerful | unhappy, unhappiness, miserable!
trust: trust, trusting, trustworthy, confidence, confident, faith in, rely on | distrust, mistrust, distrustful, untrustworthy, sceptical, sceptic, suspicious, wary
safe: safe, safety, secure | unsafe, insecure, dangerous
worry: worry, worried, concerned, concern, afraid, fear, fearful, scared, frightened, terrified!, phobia!, anxious about, nervous about, bothered, dread! | unworried, unconcerned, unafraid, unbothered, fearless, relaxed about
likely: likely, likelihood, probable | unlikely, improbable
willing: willing, open to, prepared to, ready to | unwilling, reluctant, hesitant
important: important, importance, essential!, vital!, crucial!, critical!, must have!, indispensable!, relevant, matter, value | unimportant, irrelevant
easy: easy, easiest!, easier, easily, ease, comfortably, effortless | hardest!, harder, difficult, difficulty, hard to, it hard, struggle, struggling, tough, trouble
comfortable: comfortable, at ease | uncomfortable, uneasy
useful: useful, helpful, effective, valuable | useless, unhelpful, ineffective
fair: fairly treated, treated fairly, paid fairly, fairly paid, fairness, is fair, are fair, was fair | unfair, unfairly, unjust
affordable: affordable, afford, cheap, inexpensive | unaffordable, expensive, costly, overpriced
familiar: familiar, familiarity, aware, awareness, heard, know of, know who, know what, know about, knowledgeable, informed | unfamiliar, unaware, uninformed
polite: polite, courteous | rude, impolite
high: high | low
excess: too much, too many, too high | too little, too few, too low
rise: higher, raise, increase, increased, rise, risen, gone up, go up, grown | lower, decrease, decreased, decline, fallen, gone down, go down, dropped
prepared: prepared | unprepared
stable: stable | unstable
reliable: reliable | unreliable
honest: honest | dishonest
proud: proud, pride | ashamed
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
use: use, user, usage, utilise, adopter, subscriber, subscribe, subscription, customer, client, guest, patron, member, membership, active on, access, rely, work with, working with, handle, deal with, run, pay by, pay with, code in, program in, write in, develop in, develop with, travel by
own: own, owner, ownership, possess, holder
drive: drive, driver
buy: buy, buyer, purchase, purchaser, shop, shopper, order
watch: watch, watcher, see, viewer, view, stream, streamer
listen: listen, listener
read: read, reader, readership
follow: follow, follower, consume, consumption
play: play, player, practise, participate, take part, engage in
eat: eat, eater
drink: drink, drinker
attend: attend, attendee, attendance, visit, visitor, goer, been to, been on, gone on, gone to, go to, went to, join
live: live, reside, living
work: work in, work as, work at, work for, working in, working as, working at, working for, employed in, employed as, employed by, employed at
vote: vote, voter, voting
speak: speak, speaker, spoken
want: want, want to learn, want to try, desire, wish, would like, would you like, would love, hope, plan, intend, intention, intender, considering, would consider, thinking of, looking to, going to, aspire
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
