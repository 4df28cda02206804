/**
 * Each line lists phrases that can say the same in some sentences, though not in all. So they count only where the
 * rest of a description fits a question too. A line never holds two kinds of one thing, nor a thing and its opposite.
 */
const DEEDS = `
finish, complete, graduate, see through, make it through
start, begin, launch, found, set up, open, take up, establish, create
stop, quit, give up, cease, kick, drop, abandon, discontinue, end, cancel, ditch, terminate
leave, quit, drop out, resign, exit, walk out, depart, move on, outside, withdraw, churn
ban, prohibit, outlaw, forbid, abolish, eliminate, scrap, get rid of, do away with, remove, illegal
allow, permit, let, legal, tolerate, accept, free to, have the right, entitled
require, mandate, mandatory, compulsory, oblige, have to, force, must
cut, reduce, decrease, lower, slash, trim, less, fewer, shrink, scale back, curb, tackle, limit
increase, raise, boost, more, expand, grow, extend, enlarge, enlargement, expansion, hike
change, switch, swap, move, replace, trade, transfer, shift, convert
move, relocate, migrate, resettle
check, look at, access, consult, browse, read, follow, keep up with, catch, monitor
track, monitor, keep an eye on, watch, keep tabs on, record, log
find, discover, learn about, hear about, come across, encounter, run into, see, notice, spot
search, look for, seek, hunt, look up, research, shop around
see, witness, observe, notice
remember, recall, recognise, seen or heard, notice, aware
know, familiar, heard of, aware, recognise, understand, clear about
think about, consider, contemplate, mull, weigh up, open to, toy with
expect, anticipate, predict, foresee, expectation, outlook, forecast, future
plan, intend, aim, aspire, hope, want, wish, would like, goal, ambition, would be, prospective, wannabe, interest, prefer
choose, pick, select, opt for, go for, prefer, favour, decide, put ahead, put first, prioritise
decide, decision, decision maker, in charge, responsible, have a say, control, manage
try, attempt, have a go, experiment, sample, test
use, employ, rely on, turn to, run, work with, adopt, deploy, operate, know
get, obtain, receive, gain, land, secure, win, find, be given, be offered, claim, draw, collect, on
give, provide, offer, supply, deliver, grant
donate, contribute, give, chip in, fund, support financially
send, transfer, remit, wire
pay, cover, afford, meet, settle, fund, finance, foot
repay, pay off, pay back, clear, settle, payment, repayment
refund, reimburse, money back, compensate, recover, get back, repay
borrow, loan, credit, debt, finance, owe, lender, lend
save, put aside, set aside, put away, put by, savings
spend, dip into, draw on, run down, use up, tap, raid
earn, make, bring in, take home, income, paid, on
buy, purchase, get, grab, pick up, order, shop
sell, resell, market, trade, flog
rent, hire, lease, let
own, have, hold, keep, possess, available
invest, hold, own, put money into, trade, portfolio
book, reserve, arrange, reservation
sign up, register, enrol, join, subscribe, enlist
take part, participate, join, attend, go to, involved, engage, active, turn up, show up
visit, go to, set foot in, see, attend, pop into, drop by, frequent, call at
stay, sleep, lodge, accommodation, spend the night
travel, go, journey, trip, get around, get to, commute, ride, take, transport, mode
meet, meet up, catch up, see, get together, socialise, spend time with, hang out, spend evening with
talk, speak, chat, discuss, confide, open up, converse, say, conversation, chatty, communicate
tell, inform, disclose, report, notify, speak up, blow the whistle, raise, flag, come forward
ask, request, demand, solicit, approach
listen, hear, pay attention, heed
post, share, publish, upload, comment
help, assist, support, aid, back, look after
care for, look after, take care of, tend, mind, caring, care
protect, safeguard, defend, preserve, conserve, protection
fight, go to war, defend, take up arms, serve
hit, beat, strike, smack, slap, punch, violence, attack
argue, row, quarrel, fall out, argument, conflict, dispute
complain, raise a complaint, grievance, object
recommend, endorse, advocate, refer, promote, suggest
praise, recognition, recognise, appreciate, value, acknowledge, credit, thank
encourage, motivate, inspire, empower, urge
teach, learn, instil, encourage, bring up, raise, educate
learn, study, train, course, revise, practise, education, degree, major, read
develop, improve, grow, build, advance, progress, upskill, enhance
improve, get better, recover, pick up, better off
worsen, get worse, deteriorate, decline, worse off, go downhill
make, prepare, cook, brew, bake, homemade, home made, from scratch, own
serve, have, eat, dish up, put on the table
eat, consume, have, intake, diet, snack on
drink, consume, have, sip, cup, glass, intake
add, put in, take, with, top with
smoke, light up, lit up, puff, have a cigarette
take, use, on, pop, smoke, do, consume
wear, put on, use, fasten, buckle
clean, brush, wash, scrub
fix, repair, mend, maintain, service
throw away, bin, waste, discard, dispose of, chuck, throw out
reuse, reusable, refill, bring own
turn off, switch off, disable, unplug, shut down
recline, lean back, put back, tilt
wake, rouse, disturb, wake up
fall asleep, get to sleep, drop off, go to sleep, go to bed, bedtime
get up, wake up, rise, stand up, leave seat
lose, remove, extract, missing, pull out
skip, miss, go without, forgo, put off, delay, postpone, not get, avoid, unmet
avoid, steer clear, shun, tune out, stay away, keep away, dodge, switch off
ignore, disregard, defy, violate, violation, break, breach, flout, disobey, against the rules
obey, comply, follow, stick to, abide by, obedience, adhere
cheat, dodge, evade, fiddle, defraud
steal, shoplift, nick, theft, pinch
vote, cast a ballot, turn out, back, support, go to the polls
test, screen, check, examine, exam, scan, screening
diagnose, told, history of, suffer from, living with, have, had
treat, medicate, medication, treatment, prescribed, therapy
recover, get over, survive, beat
marry, wed, tie the knot, marriage
live, reside, based, stay, dwell, home
grow up, raised, brought up, childhood, as a child, when young, when 16, at 16, when 14, at 14
come from, origin, source, provenance, originate, born
host, hold, throw, at home, happening at my home, organise
celebrate, mark, observe, keep
watch, view, see, stream, tune in, catch, binge
play, game, gaming
hire, recruit, employ, take on, recruitment
manage, lead, supervise, oversee, run, head, in charge of, responsible for
export, sell abroad, sell overseas
grow, cultivate, farm, plant, produce, crop
keep, rear, raise, own, farm
install, fit, set up, put in
run, execute, launch, deploy, host
write, code, program, develop, build, author
identify, feel close, affiliate, lean, partisan, align, attachment, bond, attached, connected, belong
`;

const QUALITIES = `
big, large, major, huge, sizeable, giant, great
small, little, minor, tiny, modest
main, primary, chief, principal, key, top, leading, biggest, most important, major, number one, mainly, mostly, primarily
fast, quick, rapid, speedy, high speed, prompt, swift
slow, sluggish, delay, lag, long wait
long, lengthy, extended, far, distant, a long way
near, close, nearby, local, within walking distance, proximity
new, latest, recent, modern, novel, innovative
old, elderly, older, aged, senior, ageing, adult
enough, sufficient, adequate, ample, plenty
common, widespread, abundant, rife, rampant, prevalent, endemic, everywhere, pervasive
serious, severe, grave, major, acute, extreme
reasonable, manageable, acceptable, sustainable, realistic, fair, ok, doable
clear, understandable, transparent, straightforward, plain, obvious
complicated, complex, confusing, difficult, hard
clean, tidy, hygienic, cleanliness, spotless
dirty, filthy, unclean, litter, grubby
noisy, loud, noise, racket
crowded, busy, packed, congested, overcrowded, congestion, traffic
busy, no time, lack of time, not enough time, pressed for time, rushed, time poor
empty, vacant, unsold, free, spare, unoccupied, unused
whole, full, entire, complete, total, in full
sole, alone, by yourself, only, single handed, on own
joint, shared, together, jointly, common, single
own, personal, private, individual
national, country, nationwide, domestic, federal, countrywide
local, municipal, town hall, community, neighbourhood, council, area
foreign, international, overseas, abroad, global, outside
public, state, government, council, state run, official
digital, online, internet, web, electronic, virtual, app
print, printed, paper, written, hard copy
in person, face to face, physical, offline, on site
independent, local, specialty, artisan, small
ethical, responsible, sustainable, values, socially responsible, principled
green, renewable, clean, eco, environmental, sustainable, low carbon
healthy, nutritious, good for you, wholesome, health
cheap, low cost, inexpensive, budget, low price, affordable, discount
expensive, pricey, costly, cost, dear, overpriced, unaffordable, too much money, price
worth, good value, value for money, worthwhile, bargain
free, no cost, complimentary, free of charge, gratis
unexpected, surprise, emergency, unforeseen, sudden, shock
temporary, short term, casual, fixed term, seasonal
regular, routine, ongoing, recurring, periodic
unofficial, wildcat, informal, unauthorised
illegal, unlawful, illicit, against the law, criminal
rude, impolite, bad manners, inconsiderate, discourteous, disrespectful
unruly, badly behaved, misbehaving, rowdy, disruptive, naughty
friendly, welcoming, warm, courteous, polite, approachable
honest, integrity, truthful, ethical, transparent, upright
competent, capable, skilled, able, qualified, proficient
expert, expertise, knowledgeable, savvy, literate, connoisseur, knowledge, skilled, advanced, experienced
fulfilling, rewarding, meaningful, accomplishment, purpose, worthwhile, satisfying, achievement
motivated, engaged, enthusiastic, energised, driven, committed
tired, worn out, exhausted, fatigue, drained, weary, burnt out, burned out, overwhelmed, sick of
stressed, pressured, pressure, strain, tense, under pressure, stressful
sad, low, down, blue, depressed, miserable, unhappy, gloomy, mood
anxious, nervous, on edge, worried, uneasy, jittery, tense
angry, furious, outraged, mad, livid, irate, enraged, cross
annoyed, irritated, bothered, nuisance, problem, irritable, disturbed, troubled
lonely, isolated, cut off, left out, alone, excluded, disconnected
calm, relaxed, peaceful, at ease, serene
hopeful, optimistic, upbeat, positive, confident, bullish
ill, sick, unwell, poorly, under the weather
thin, skinny, underweight, slim, lean
fat, overweight, heavy, obese, chubby
active, exercise, fit, sporty, physical activity
accepted, included, belong, fit in, welcome, inclusion
respected, respect, dignity, valued
prepared, ready, equipped, set
flexible, flexibility, adaptable, flexitime
reliable, dependable, stable, consistent, punctual, on time
convenient, handy, easy, convenience, accessible
tasty, taste, flavour, delicious
spicy, hot, fiery
canned, tinned, tin, can
fresh, raw, unprocessed
fried, deep fried, pan fried
used, second hand, pre owned, refurbished, vintage
fake, false, bogus, misinformation, disinformation, misleading, untrue, made up
strict, tough, harsh, stringent, tight, severe, more difficult, harder
equal, fair, even, same, equality, egalitarian
rich, wealthy, affluent, high income, well off
poor, needy, low income, deprived, hard up
religious, devout, faith, observant, practising, spiritual
`;

const THINGS = `
equipment, gear, kit, tools, hardware, machinery, apparatus, supplies, resources
device, gadget, electronics, tech, appliance, handset, phone
plan, tier, package, bundle, tariff, subscription, contract, option
password, login, credentials, account
subtitles, captions, closed captions
article, story, piece, report, item, post
newspaper, paper, press, daily
news, information, headlines, current affairs, coverage, journalism
outlet, source, publisher, provider, brand, service, channel
show, programme, series, broadcast, episode
song, track, music, tune
photo, picture, image, snap, selfie
video, clip, footage, film
message, text, dm, chat, note
advert, ad, advertising, commercial, campaign, marketing, promotion
app, application, software, program, tool, platform
website, site, web page, portal
internet, broadband, connection, wifi, connectivity
camera, cctv, surveillance, monitoring
data, information, details, records
feature, function, capability, functionality
documentation, docs, manual, guide, tutorial, instructions
problem, issue, concern, trouble, difficulty, challenge, worry, priority, threat
barrier, obstacle, blocker, hurdle, constraint, pain point
reason, cause, motive, driver, because, why, factor, due to
chance, opportunity, room, scope, prospects, possibility, option
choice, freedom, control, autonomy, say, voice, influence, involvement
opinion, view, image, impression, attitude, perception, feeling, stance, position
feedback, suggestions, advice, guidance, input, coaching
goal, objective, aim, target, priority, strategy, vision, direction
rule, law, regulation, policy, legislation, red tape, requirement, regulated
licence, permit, registration, authorisation, certificate
id, identification, identity card, photo id
job, role, position, post, work, occupation, career, employment
promotion, advancement, progression, better job, career growth, move up
workload, amount of work, work pressure, demands
overtime, extra hours, long hours, beyond contracted hours, work late
meeting, check in, one to one, catch up, review, session, appraisal
manager, supervisor, boss, line manager, team leader, superior
leadership, senior leaders, management, executives, top management, bosses
colleague, team, coworker, peer, teammate, workmate
department, division, team, unit, function, part of the business
company, business, firm, organisation, employer, enterprise, corporation, venture, startup
entrepreneur, founder, start a business, own business, start own business, business owner
office, workplace, work, on site, premises
tenure, service, length of service, how long, years with, seniority
trainee, apprentice, intern, apprenticeship
contractor, agency worker, temp, freelancer
pay, salary, wage, compensation, earnings, remuneration
bonus, incentive, commission, reward
perks, benefits, package
leave, time off, holiday, days off, absence
customer, client, buyer, shopper, patron, account holder
charity, non profit, charitable, ngo, voluntary organisation, good cause, humanitarian
club, society, group, association, organisation, team
budget, spending, funding, expenditure, money, investment, outlay
finances, financial situation, economic situation, money, financial affairs, financial, budget, living conditions
bill, expense, cost, payment, outgoings, charge, fee
welfare, benefits, assistance, aid, support, allowance, handout, subsidy, social security, grant, transfer
subsidy, grant, support payment, direct payment, aid
pension, retirement, old age
insurance, cover, coverage, policy, plan
account, bank with, customer
currency, euro, money
shop, store, outlet, retailer, branch, seller, vendor
cafe, coffee shop, coffeehouse
bar, pub, tavern
restaurant, eatery, diner, food service, catering
meal, dinner, lunch, food, dish, supper
dessert, pudding, sweet, afters
grace, prayer, blessing, pray
rubbish, bin, waste, refuse, garbage, trash
road, street, highway, pothole
pavement, sidewalk, footpath
park, green space, open space, playground
blind, shade, curtain, shutter
toilet, bathroom, lavatory, restroom, loo
room, bedroom
home, house, household, dwelling, property, place, residence
area, neighbourhood, community, locality, district, surroundings, where live
town, city, hometown, municipality
landline, fixed, fixed line, home phone
passenger, traveller, person, flyer, rider, seatmate, neighbour
crew, flight attendant, steward, cabin crew, staff
takeoff, take off, departure
ticket, fare, pass
car share, carpool, lift share, ride share
fuel, petrol, gas, diesel
energy, power, electricity, utility
weather, climate
flood, flooding, inundation
pollution, emissions, smog, contamination, air quality
nature, wildlife, biodiversity, outdoors
livestock, animals, herd, cattle, stock
land, acreage, holding
doctor, physician, dr, gp, clinician, medical staff, health professional, provider
medicine, medication, pills, tablets, drugs, prescription, meds
vaccine, shot, jab, vaccination, immunisation, booster
check up, checkup, physical, examination, health check, appointment, visit, consultation
smear, pap, cervical screening
mammogram, breast screening
hospital, clinic, health centre, surgery, health facility
operation, surgery, procedure
illness, condition, disease, disorder, complaint, ailment
injury, accident, hurt, wound
stomach, tummy, belly, abdominal
teeth, tooth, dental, oral
chewing tobacco, smokeless tobacco, snuff, snus
trouble, difficulty, problem, struggle, unable
classmate, student, pupil, peer, schoolmate
teacher, tutor, instructor, lecturer, professor, staff
lesson, class, lecture, course, session, module
homework, schoolwork, coursework, assignments, studies
exam, test, assessment
phd, doctoral, doctorate, dphil
masters, postgraduate, msc, mba
undergraduate, bachelor, first degree
tuition, fees
school, education, schooling
parent association, pta, parents association
relative, family, family member, kin, loved one
partner, spouse, husband, wife, boyfriend, girlfriend
child, kid, youngster, son, daughter, dependant
neighbour, next door, living next door
immigrant, migrant, foreigner, foreign worker, newcomer
refugee, asylum seeker, people fleeing, displaced
official, civil servant, government employee, public employee, bureaucrat, officer
politician, political leader, representative, leader, elected official
president, executive, head of state
government, state, administration, authorities, federal
campaign, candidate, party
election, vote, poll, ballot, race
military, defence, army, armed forces, forces
weapons, arms, military equipment, armaments, munitions
war, conflict, invasion, armed conflict
coup, military takeover, military take over, military rule
strongman, strong leader, dictator, autocrat, authoritarian
terrorism, terrorist attack, terror, extremism
crime, offence, lawbreaking, delinquency
criminal, offender, the guilty, lawbreaker
punishment, sentence, penalty, punish
bribe, bribery, kickback, shaken down, extort, pay off
inequality, income differences, income gap, wealth gap, disparity
unemployment, joblessness, jobs, lack of jobs
growth, economy, economic growth, prosperity
space, space exploration, nasa, space program
scientist, scientific community, science, researcher
media, press, news media, mainstream media, journalists, news organisations
church, religious organisation, congregation, organised religion, clergy
`;

export const SIMILAR = DEEDS + QUALITIES + THINGS;

/** Words that often add nothing to a question which has the rest: "the state of the roads", "land a job". */
export const SLIGHT = `state, idea, notion, way, form, side, lot, bit, part, piece, sense, feeling, fact, case, situation, matter, point,
  place, role, aspect, degree, quality, standard, performance, record, track record, history, experience, habit,
  basis, member, graduate, grad, alumni, alumnus, survivor, survive, recipient, claimant, learner, joiner, newcomer, taker,
  maker, tier, option, outlet, source, style, method, means, mode, system, scheme, policy, law, rule, measure, effort,
  activity, event, session, item, content, material, facility, service, setting, environment, space, area, purpose,
  hit, money, time, working, day, country, nation, national, own, proper, real, actual, true, simple, plain, typical,
  normal, ordinary, everyday, mainstream, various, different, certain, specific, particular, available, existing,
  ongoing, right, whole, entire, overall, main, mainly, mostly, primarily, actively, closely, properly, successfully,
  directly, physically, financially, politically, officially, formally, openly, anyway, away, around, along,
  together, ahead, here, name, list, call, count, face, grab, land, catch, pick, set, bring, carry, turn, show,
  display, put, add, stand, sit, run, pass, reach, wind, continue, carry on, bother, happen, appear, look, sound,
  know, need, like, check, post, enter, include, involve, feature, handle, deal, manage, collect, draw, opt, settle,
  stick, head, pop, prefer, enjoy, achieve, bear, act, practise, perform, conduct, undertake, complete, done,
  finish, use, place, file, submit, log`;

/** Words by which a description reports a view, though it does not say "think". */
export const JUDGING = `see, view, name, rank, rate, call, consider, cite, list, prioritise, put ahead, put first, value, back, blame, doubt, fear, mind,
  tolerate, justify, demand, call for, choose, pick, too, better, best, worst, top, key, biggest, wrong, right, fine, allowed,
  legalise, ban, abolish, cut, stricter, tougher, more, less, fewer, matter, priority, concern, issue, problem, believer,
  sceptic, denier, advocate, critic, minded, leaning, attached, pro, anti`;
