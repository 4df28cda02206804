/** Each line lists phrases that pick the same people. Stricter than the thesaurus, where a brother is a sister. */
export const EQUIVALENTS = `
child, kid, dependent child, little ones
at home, in household, in the home, in the house, living with them
live alone, one person household, single person household, live on their own, live by themselves
alone, on their own, by themselves, solo, by oneself
married, wed, marriage
widowed, widow, widower
divorced, divorcee
cohabiting, cohabit, cohabitee, living with partner, living together, living as married, domestic partnership
only child, only children
sibling, brother or sister, brother and sister
childhood, grow up, raised, brought up, upbringing, as a child
spend, spend money, splash out, splurge, big spender, fork out
data, dataset
terabyte, tb, tbs
gigabyte, gb, gbs
megabyte, mb, mbs
petabyte, pb, pbs
unfaithful, cheat on, infidelity, had an affair
pregnant, expecting a baby, expectant
high school, secondary school
first, 1 st
caregiver, carer, caring responsibilities, caring for, care for, look after, caregiving
housework, homemaker, housewife, househusband, stay at home, home duties, keeping house, looking after home
retired, retiree, pensioner, in retirement, oap
student, in education, studying, at school, in school, pupil
unemployed, jobless, out of work
looking for job, looking for work, seeking work, job hunting, seeking employment, searching for job
self employed, freelance, freelancer, independent contractor, own account, work for themselves, sole trader
full time, fulltime, ft
part time, parttime
job, work, employment, paid work
employer, company, organisation, firm, workplace, business
employee, staff, worker, headcount
manager, management, managerial
supervise, supervisor, supervising, manage people, manage staff, manage others, line manager, direct reports
remote, remotely, work from home, wfh, telework, telecommute, home working, home based, from home
on site, in person, in office, office based
trade union, union, labour union, unionised
government, govt, gov, the state
public sector, civil servant, civil service, government employee, state sector, public institution
private sector, private business, private company, private firm, for profit
big business, major companies, large companies, big companies, corporations
breadwinner, chief wage earner, main earner, chief income earner, main income earner
stranger, people you meet for the first time
tax evasion, cheat on taxes, evade tax, dodge tax, tax fraud
leisure, leisure time, free time, spare time
lower class, underclass
pay more, pay extra, pay higher prices, pay a premium
premarital, before marriage
repeat a year, repeat a grade, held back
drive through, drive thru
delivery, shipping, postage
cost, charge, fee
lower middle, lower middle class
fine art, visual art
politics, political, public affairs, current affairs
direction of country, state of country, how things are going, way things are going, country is heading
cyberbullied, cyberbullying, electronic bullying, bullied online, online bullying
non profit, nonprofit, not for profit, ngo, third sector, charity sector
academia, academic, university staff
professor, faculty, lecturer
teacher, teaching, educator
farmer, farming, agriculture, agricultural
trader, vendor, hawker, street seller
doctor, physician, medic
general practitioner, gp, family doctor, primary care doctor
lawyer, attorney, solicitor, legal profession
developer, dev, programmer, coder, software engineer
code, program, programming, coding
veteran, served in the military, military service, served in armed forces
laid off, made redundant, redundancy, layoff, lost job
quit, leave, exit, withdraw from, pull out of
stop, give up, quit, cease
learn, gain, acquire, pick up
new, additional, extra, further
income, earn, earner, earning, salary, wage, pay, compensation, paid
household income, family income
make ends meet, on present income, on current income, get by, getting by, financially, pay bills, paying bills, cover expenses, manage financially, with money
finances, financial situation, financial position, financially, money
savings, save, saver, money put aside, nest egg
emergency fund, rainy day fund, emergency savings
debt, owe, indebted
loan, borrow, borrower
invest, investor, investment
shares, stocks, equities, stock market
cryptocurrency, crypto
bank account, banked, account at bank, checking account, current account
insurance, insured, coverage, health plan, cover
welfare, benefits, social assistance, social security
basic income, universal basic income, ubi, guaranteed income
rent, renter, tenant, rented, rental
home, house, dwelling, accommodation, property, housing
flat, apartment, condo
city, urban, urbanite, metropolitan, metro
countryside, rural, rural area, the sticks
suburb, suburban, suburbanite, outskirts
neighbourhood, local area, their area, locally, where they live
abroad, overseas, another country, other country, foreign country, outside country, internationally
citizen, citizenship, national of
immigrant, migrant, foreigner, immigration, migration, newcomer
emigrate, move abroad, live abroad, live in another country, live or work in another country, move to another country, leave the country, emigration
refugee, asylum seeker
black, african american
white, caucasian
hispanic, latino, latina, latinx
native american, american indian, indigenous
mixed race, multiracial, biracial, two or more races
ethnic minority, minority ethnic, racial minority, minority group
gay, homosexual, same sex
straight, heterosexual
lgbt, lgbtq, lgbtqia, queer
trans, transgender
non binary, nonbinary, genderqueer, enby
muslim, islam, islamic, moslem
jew, jewish, judaism
christian, christianity
catholic, catholicism, roman catholic
hindu, hinduism
buddhist, buddhism
sikh, sikhism
anglican, church of england, episcopalian
mormon, latter day saints, lds
atheist, atheism
evangelical, born again
religious, devout, pious, religiosity
religious service, church, place of worship, worship, mass, churchgoer, religious attendance, mosque or church
pray, prayer
left, left wing, left winger, leftist, lefty, leftie, left leaning, left of centre
right, right wing, right winger, rightist, right leaning, right of centre
centrist, moderate, middle of the road
liberal, progressive
conservative, tory
republican, gop
democrat, democratic, dem
election, poll, ballot
last, most recent, previous, latest
president, head of state
prime minister, pm, premier
parliament, national assembly, legislature, congress
mp, member of parliament, legislator, lawmaker
politician, political leader
ruling party, governing party, party in power
court, judiciary, legal system, justice system, court of law
police, cop, police officer, law enforcement, policeman
army, military, armed forces, soldier, troops
leader, chief
media, press, journalist
european union, eu
united nations, un
united states, usa, america
protest, demonstration, demo, protester, demonstrator, protest march, rally
bribe, backhander, kickback, bribery, bung, payoff, under the table
corrupt, corruption, crooked
contact, get in touch with, reach out to, write to, approach
think about, reflect on
discuss, talk about, talk, chat about, speak about, speak to
donate, donor, give to charity, give money, donation
volunteer, voluntary work, volunteering
death penalty, capital punishment
gun, firearm
same sex marriage, gay marriage, marriage equality
legalise, legal, legalisation, decriminalise
reduce, cut, lower, narrow, curb
income differences, differences in income, income gap, inequality, income inequality, wealth gap
economy, economic, economic condition, economic situation
country, nation, national
victim, victimised, been targeted
burglary, burgled, break in, broken into
assault, attacked, mugged
discriminated, discrimination, treated unfairly, unfair treatment
harassed, harassment, bullied, bullying
after dark, at night, night time, nighttime, in the dark
climate change, global warming, climate crisis, climate emergency, climate
human activity, man made, manmade, caused by humans, human caused, anthropogenic
environment, environmental, the planet, eco, green issues
sustainable, eco friendly, environmentally friendly, sustainability
electricity, electric, power, electrical
mains, grid
running water, piped water, tap water
toilet, latrine, loo, bathroom, lavatory, restroom
rubbish, garbage, trash, waste
healthcare, health care, medical care, medical treatment, health services, medical attention, medical help, medical consultation
treatment, treated, therapy
seek, sought, look for, ask for, request
mental health, mental illness, psychological, mental disorder
illness, disease, condition, disorder, sickness, health problem
ill, sick, unwell
chronic, long term, long standing, longstanding
disability, disabled, handicap, impairment
limited, hampered, restricted, impaired
diabetes, diabetic
asthma, asthmatic
high blood pressure, hypertension, hypertensive
heart disease, heart problem, heart condition, cardiac, cardiovascular
allergy, allergic
headache, migraine
pain, ache, bad back
depressed, depression, depressive disorder, feeling down
anxious, anxiety
stressed, stress, under pressure
burnout, burnt out, burned out
lonely, loneliness
tired, exhausted, fatigue
restless sleep, sleep was restless, sleep badly, sleep poorly, trouble sleeping, insomnia, trouble falling or staying asleep, poor sleep, sleep problems
vaccine, vaccination, vaccinated, jab, jabbed, immunised, vaxxed, inoculated, flu shot
covid, covid 19, coronavirus, corona
flu, influenza
tested positive, caught, infected, contracted
medicine, medication, meds, prescription drugs
exercise, work out, workout, physical activity, physically active, sport, keep fit
gym, fitness centre, health club
weigh, weight, heavier, lighter
height, tall, taller, shorter
smoke, smoker, cigarette, tobacco
vape, vaper, e cigarette, electronic vapor product, electronic cigarette
alcohol, booze, alcoholic drink, alcoholic beverage
cannabis, marijuana, weed, pot
gamble, gambler, bet, betting
vegetable, veg, veggies, greens
bed net, mosquito net
soft drink, sugary drink, soda, fizzy drink, pop drink
fast food, junk food
takeaway, takeout, food delivery
eat out, dine out, restaurant
internet, online, web, the net
social media, social network, social networking, social platform
phone, mobile phone, mobile, cellphone, cell phone, handset
computer, pc
television, tv, telly
newspaper, a paper, the papers, print news
film, movie
video game, computer game, gaming, gamer, videogame
science fiction, sci fi
cartoon, animation, animated
romance, romantic
horror, scary
comedy, funny
mathematics, maths, math
football, soccer
cycle, cyclist, bike, bicycle, biking
run, runner, jog, jogger
artificial intelligence, ai
machine learning, ml
aws, amazon web services
gcp, google cloud, google cloud platform
kubernetes, k8s
mac, macos, os x, osx
javascript, js
postgresql, postgres
open source, oss, foss
documentation, docs
high performance computing, hpc, supercomputer
contribute, contributor, contribution
beginner, novice, newbie, newcomer, new user
expert, advanced, proficient
twitter, x twitter
advert, ad, advertising, advertisement, commercial
product, brand, goods
discount, deal, bargain, special offer, coupon, voucher
second hand, pre owned, used goods
luxury, premium, high end, upmarket, designer
clothes, clothing, apparel
groceries, grocery, food shopping
car, automobile, motor vehicle, vehicle, auto, motorist
electric car, electric vehicle, ev, battery electric
petrol, gasoline
motorbike, motorcycle
public transport, public transit, transit
fly, flyer, flier, flight, air travel, travel by plane, travel by air, plane, airplane
holiday, vacation, holidaymaker
trip, travel, traveller, journey
commute, commuter, travel to work, get to work
pet, companion animal
friend, mate, pal
socialise, meet socially, socially meet, meet up, hang out, see friends, go out with friends
relatives, family, family members
colleague, coworker, co worker, workmate
boss, supervisor, manager, line manager
partner, spouse, other half, significant other
lie, liar, tell lies, fib
cry, tearful, weep
angry, anger, lose temper, short tempered, hot tempered
punctual, on time
left handed, lefty, southpaw
undergraduate, undergrad
postgraduate, postgrad, grad student, graduate student
higher education, tertiary education
buy now pay later, bnpl
privacy, personal data, data protection, my data
recommend, promoter
priority, most important, top issue, top priority, biggest issue, biggest problem, main concern
problem, issue, challenge
optimistic, confident, hopeful
pay, spend
skip, miss
skip school, truant, bunk off
drop out, dropout, leave school early
food, cuisine
remittances, money from abroad, money from overseas
cut back, cut down, reduce, use less
first year, fresher, freshman
second year, sophomore
final year, last year of study
international student, overseas student, foreign student
halls, dorm, dormitory, residence hall, student accommodation, on campus
major, field of study, subject, discipline
grades, marks, results
scholarship, bursary, grant
blue collar, manual
white collar, office worker, clerical
shift work, work shifts, night shift
overtime, extra hours
promoted, promotion
pay rise, pay raise, a raise, raise in pay, salary increase
fired, sacked, dismissed
resign, quit job, leave job
job security, secure job
perks, employee benefits
training, course, upskilling
mentor, coach
intern, internship, placement
temporary, temp, fixed term, limited duration
permanent, open ended, unlimited duration
gig work, gig economy, side hustle, side job
startup, start up
small business, sme, small company
tech, technology, information technology
finance, financial services, banking
hospitality, hotels and restaurants
manufacturing, factory
construction, building trade, builder
retail, shop worker
pension, retirement savings, retirement plan, 401 k
mortgage, home loan
overdraft, overdrawn
behind on, in arrears, late on, missed payment
food stamps, snap, food assistance
budget, budgeting
cash, banknotes
mobile wallet, digital wallet, mobile payment
mobile money, mobile banking
tip, gratuity
evicted, eviction
homeless, sleeping rough, homelessness
social housing, council housing, public housing, council house
move house, moved home, relocate
roommate, flatmate, housemate
separated, split up, broken up
dating app, online dating, dating site
engaged, fiance
toddler, preschooler
baby, infant, newborn
childcare, daycare, nursery
breastfeed, nursing a baby
contraception, birth control, family planning
smack, spank, physical discipline, corporal punishment, physical punishment
domestic violence, domestic abuse, partner violence
robbed, robbery, mugging
stolen, theft
scam, fraud, scammed, defrauded
arrested, detained
prison, jail, incarcerated, behind bars
stopped by police, pulled over
weapon, armed
check up, checkup, physical exam, health check
dentist, dental
hospital, hospitalised, inpatient
emergency room, emergency department, accident and emergency
screening, screened
therapist, counsellor, counselling, psychotherapy, mental health professional
physiotherapy, physio, physical therapy
alternative medicine, complementary medicine
supplements, vitamins
diet to lose weight, dieting, trying to lose weight, slimming
cholesterol, high cholesterol
hearing loss, deaf, hard of hearing, difficulty hearing
blind, visually impaired, difficulty seeing, sight loss
mobility, walking, getting around
glasses, spectacles, eyeglasses
autism, autistic
adhd, attention deficit
suicidal, suicide
self harm, self injury
allergy, intolerance, intolerant
lactose, dairy, milk
gluten, coeliac, celiac, wheat
seat belt, seatbelt, buckle up
speed, speeding, over the speed limit, above the speed limit
drink drive, drunk driving, drive after drinking
driving licence, driver licence
drunk, intoxicated, binge
drugs, illegal drugs, narcotics, substance use
nap, doze
meditate, meditation, mindfulness
walk, on foot, pedestrian
lift weights, weightlifting, strength training
hike, hiking, trekking
swim, swimmer
camp, camping
cook, cooking, prepare meals
sweets, candy, confectionery
crisps, potato chips
biscuit, cookie
dinner, evening meal, supper
decaf, decaffeinated
plant based, meat free
recycle, recycling, separate waste, sort waste
plastic bags, carrier bags
solar panels, photovoltaic, rooftop solar
power cut, blackout, outage, load shedding
heating, heat
air conditioning, aircon
fridge, refrigerator
broadband, home internet, internet connection, internet access, wifi
smartwatch, smart watch
tablet, ipad
headphones, earphones, earbuds
chatbot, ai assistant
fake news, misinformation, disinformation, false information
influencer, content creator
post, share online
ad blocker, block ads
password manager, password vault
hacked, account compromised, data breach
text, sms, text message
video call, video conference
subscription, subscribe, subscriber
pirate, illegal download, piracy
cinema, movie theatre, the movies, the pictures
theatre, plays
concert, gig, live music
museum, gallery
book, novel
magazine, periodical
tv show, tv series, programme
celebrity, famous people, celeb
astrology, horoscope
superstitious, superstition
afterlife, life after death
bible, scripture
loyalty card, loyalty programme, rewards programme, frequent flyer programme, loyalty scheme
complain, complaint
return, send back
review, rating
supermarket, grocery store
shopping centre, mall
high street, in store, physical store
own brand, store brand, private label
impulse, impulsive, on a whim
switch, change provider
cab, taxi
ride hailing, rideshare, ride sharing
subway, metro, underground, tube
train, rail, railway
lorry, truck
baggage, luggage, bag, suitcase
lost, missing, mislaid
on board, on a plane, on a flight, in flight
air quality, air pollution
workplace, at work, on the job
religion, faith, religious preference, religious affiliation, denomination
hotel, lodging
petition, e petition
strike, industrial action, walkout
campaign, canvass
mail in, postal, by mail, absentee
undecided, swing voter, floating voter
independent, unaffiliated
mayor, head of the council
councillor, council member, alderman
local government, council, municipality, local authority
rigged, fraudulent
free speech, freedom of speech, freedom of expression, say what you think
censorship, censor
tax, taxation
minimum wage, living wage
redistribution, redistribute
deport, deportation
border wall, wall on the border
gun control, gun laws, gun restrictions
abortion, termination of pregnancy
euthanasia, assisted dying, assisted suicide
monarchy, royal family
dictatorship, one man rule, authoritarian, strongman
inflation, rising prices, cost of living, price rises
standard of living, living conditions, living standards
poverty, the poor
racism, racial discrimination, racist
sexism, gender discrimination, sexist
gender equality, equal rights for women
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
version control, source control
editor, ide
operating system, os
database, db
upgrade, update
install, set up, setup
deploy, deployment
bug, defect
speed, performance
notebook, jupyter
command line, terminal, cli, shell
container, docker
on premises, on prem, self hosted
self taught, taught myself, on my own
hobby, hobbyist, for fun, amateur
professional, by profession, for a living
`;
