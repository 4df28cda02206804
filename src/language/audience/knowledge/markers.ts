/** Words that say how to count, and not what. Each list is separated by commas. */

export const NEGATORS = `not, no, non, without, cannot, nor, neither, unable, fail to, lack, lack of, lacking, refuse to,
  little, very little, little or no, hardly any, too young to, too old to, free of, free from, other than`;

/** Negations that leave no room for "a little". */
export const DENIALS = `never, none, nothing, not at all, no at all, zero, nobody, no one, not ever, not once, not a single`;

/** From the mildest to the strongest. */
export const DEGREES = {
  slight:
    "slightly, a little, a bit, a little bit, just a little, mildly, hardly, barely, small amount, small extent, very small extent, not much, only a little",
  moderate: `somewhat, fairly, quite, moderately, reasonably, rather, pretty, probably, to some extent, tend to, mostly,
    sort of, kind of, partly, partially, fair amount, lean, not very strong, not so strong, not strong`,
  strong: `very, strong, strongly, really, a lot, a lot of, lots of, great deal, great extent, large extent, quite a lot, quite a bit, large amount, much, highly, deeply, hugely, definitely, very much,
    seriously, passionately, diehard, die hard, hardcore, avid, huge, staunch, firmly, super, greatly`,
  utmost: "extremely, completely, totally, absolutely, fully, entirely, perfectly, utterly, wholly, imaginable",
};

/** How often, where no period is named. From the rarest up. */
export const HABITS = {
  rarely: `rarely, seldom, hardly ever, almost never, infrequently, infrequent, not often, not very often, once or twice,
    only once, not very frequently, small part of the time, light user, less often, less frequently`,
  sometimes: `sometimes, occasionally, occasional, now and then, now and again, from time to time, some of the time,
    once in a while, a few times, several times, some days, several days, half the time, half of the time, part of the time, casual`,
  often: `often, frequently, frequent, regularly, regular, usually, most of the time, most or all of the time, all or most of the time, more than half the time, more than half the days, over half the days, many times, habitually, routinely,
    habitual, repeatedly, large part of the time, much of the time, good bit of the time`,
  heavily:
    "heavy, heavily, power user, power users, hardcore user, very often, very frequently, intensive, almost always, nearly always",
  always: "always, all the time, all of the time, throughout the day, constantly, every time",
};

export const NEUTRAL = `neutral, on the fence, ambivalent, indifferent, lukewarm, in the middle, neither agree nor disagree,
  neither approve nor disapprove, neither like nor dislike, neither satisfied nor dissatisfied, neither good nor bad,
  neither support nor oppose, neither trust nor distrust, mixed feelings, stay the same, stayed the same, remain the same,
  remained the same, kept the same, about the same, unchanged, not changed`;

/** They run on from an answer to the end of its scale. */
export const ONWARDS = {
  upwards:
    "or older, and older, or beyond, or better, or more, or above, or higher, and above, and higher, and up, and upwards",
  downwards: "or younger, and younger, or worse, or less, or fewer, or below, or lower, and below, and lower",
};

export const UNSURE = `unsure, not sure, uncertain, undecided, not decided, not yet decided, not know whether, not know if,
  no idea whether, no idea if, no opinion`;

export const QUANTIFIERS = "all, most, many, some, few";

export const FORMERLY = `used to, former, formerly, ex, previously, no longer, anymore, any more, lapsed, in the past but`;

/** Words that introduce an opinion. */
export const OPINING = `think, believe, say, feel, find, reckon, claim, regard, opinion, in their view, are convinced, expect`;

/** Words by which a questionnaire asks for an opinion about a thing, where it might have asked for a fact. */
export const ASKING_OPINION = `should, ought, think, believe, opinion, agree, important, importance, priority, primarily responsible,
  responsibility, blame, justified, justifiable, acceptable, allow to, ideal, handling, argument, main reason, reason, why,
  biggest problem, concern, threat, position on, view on, views about, attitude, duty, obligation, proposal`;

/** Words of a question that a description cannot leave out: "support a ban on X" is not "support X". */
export const REVERSING = `ban, abolish, reject, restrict, limit, reduce, cut, stop, end, prohibit, outlaw, illegal, avoid,
  prevent, boycott, skip, miss, refuse, less, fewer, too, law against, argument against, quit, cancel, lose, remove, leave, give up, exaggerated, overrated, test for, screen for, risk of`;

/** Someone other than the respondent. */
export const OTHER_PEOPLE = `partner, spouse, husband, wife, father, mother, interviewer, parents, guardian, head of household,
  household head, chief income earner, cie, main earner, second person, third person, fourth person, other person, anyone else, someone else, your child, family member, coworker, colleague, oldest child, youngest child, first child, second child`;

export const SAMPLING_AREAS = "psu, sampling unit, sampling point, enumeration area";

/** What a question is called when its answers say who or where someone is, so that an answer alone names a group. */
export const IDENTITIES = `religion, religious, denomination, faith, occupation, job, profession, role, title, position, status,
  employment, activity, industry, sector, field, department, region, province, state, county, district, city, area, location,
  domicile, residence, live, settlement, locality, urban, rural, community, ethnicity, ethnic, race, tribe, nationality,
  citizenship, language, education, qualification, degree, marital, relationship, tenure, housing, accommodation, diet,
  orientation, sexuality, identify, identity, affiliation, party, ideology, class, describe, type, segment, situation,
  condition, diagnosed, doing, category, group, handed, yourself, think of self, think of yourself, preference,
  self placement, self rating, self position, ideological`;

/** Nouns that stand for anyone. */
export const ANYONE = `people, person, respondent, adult, consumer, individual, folk, those, anyone, anybody, everyone,
  everybody, someone, somebody, population, participant, audience, types, ones, crowd, cohort, demographic`;

/** Nouns that stand for anyone at the head of a description, and mean something elsewhere. */
export const HOUSEHOLDS = "household, home, family, citizen, resident, dweller, inhabitant";

/** Nouns that only say what kind of thing the word before them is: "jazz music", "the Green party". */
export const CLASSIFIERS = `music, film, movie, genre, app, platform, service, brand, tool, software, library, api, framework,
  language, party, area, region, faith, religion, sector, industry, field, product, site, website, channel, food, cuisine,
  background, community, condition, problem, issue, team, store, chain, system, device, provider, account, format, file,
  role, professional, national, worker, employee, staff, student, class, household, family, bracket, group, franchise, series, club, scheme, programme`;

/** Words that a description may carry without narrowing whom it means. */
export const FILLER = `actually, anyway, currently, current, presently, now, nowadays, still, already, recently, recent, lately, generally,
  typically, normally, overall, in general, personally, self, get, got, getting, go, take, make, come, put, keep, become,
  consider themselves, consider yourself, consider self, think of self, think of yourself, think of themselves, victim of, victim, describe themselves, identify as, call themselves, see themselves, self described, self identified,
  report, admit, rate, describe, be, thing, stuff, kind, sort, least, these days, at the moment, today, simply, well as,
  able to, manage to, tend, seem, would, given, identifier, score, exclusively, solely, something, level, amount, so far, to date, ever, themselves, typical, average,
  diagnosed with, survivor, suffer, suffer from, sufferer, experience, belong, based, located, hold, receive, spend, give, around, about, approximately, roughly`;

/** Verbs that a terse label leaves out before their object: "Treatment" asks who sought it. */
export const IMPLIED_VERBS =
  "try, seek, sought, serve, study, undergo, underwent, undergone, choose, pick, mention, cite";

/** Words of a question's frame, which a description need not repeat. */
export const FRAMING = `how often, how many, how much, following, please, select, choose, tick, check, mark, apply, indicate, state,
  specify, best, extent, scale, statement, list, listed, question, answer, response, code, respondent, total, number, frequency,
  main, mainly, primary, primarily, usual, usually, certain, particular, present, whole, behaviour, subjective, calculated,
  include, including, e g, eg, i e, example, like to know, tell, consider, nowadays, time, day, week, month, year, last, past,
  most, often, many, status, type, category, option, item, selected choice, country, regularly, own description, days, weeks, months,
  years, times, statements, things, applies, describes, describe, characterize, degree to, what degree, kind, kinds, types,
  yourself, overall, concept, general, typical, average, personal, matter, issue, feeling, about how, household, family, happen, situation, national, public, r, annual, yearly, gross, combined, before taxes, 1 st, first mentioned, how long, long, habits, any purpose, age at first`;
