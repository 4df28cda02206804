/** Each line lists phrases that pick the same people. Stricter than the thesaurus, where a brother is a sister. */
export const EQUIVALENTS = `
child, kid, dependent child, little ones
at home, in household, in the home, living with them
live alone, one person household, single person household, live on their own, live by themselves
alone, on their own, by themselves, solo, by oneself
married, wed, in a marriage
widowed, widow, widower
divorced, divorcee
cohabiting, cohabit, cohabitee, living with partner, living together, living as married, domestic partnership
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
caregiver, carer, caring for, care for, look after, caregiving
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
public sector, civil servant, civil service, government employee, state sector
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
emigrate, move abroad, move to another country, leave the country, emigration
refugee, asylum seeker
black, african american
white, caucasian
hispanic, latino, latina, latinx
native american, american indian, indigenous
mixed race, multiracial, biracial, two or more races
ethnic minority, minority ethnic, racial minority, minority group
gay, homosexual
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
restless sleep, sleep was restless, sleep badly, sleep poorly, trouble sleeping, insomnia, poor sleep, sleep problems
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
vape, vaper, e cigarette, electronic cigarette
alcohol, booze, alcoholic drink, alcoholic beverage
cannabis, marijuana, weed, pot
gamble, gambler, bet, betting
vegetable, veg, veggies, greens
soft drink, soda, fizzy drink, pop drink
fast food, junk food
takeaway, takeout, food delivery
eat out, dine out, restaurant
internet, online, web, the net
social media, social network, social networking, social platform
phone, mobile phone, mobile, cellphone, cell phone, handset
computer, pc
television, tv, telly
newspaper, the papers, print news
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
priority, most important, top issue, biggest issue, main concern
problem, issue, challenge
`;
