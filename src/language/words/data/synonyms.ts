/** Each line lists phrases that a questionnaire and its reader could use for one thing. */
export const SYNONYMS = `
gender, sex
woman, female, lady
man, male
age, how old
child, kid, offspring, son or daughter
mother, mom
father, dad
partner, spouse, husband or wife
marital status, relationship status, civil status
married, wedded, marriage
elderly, old people, older people, seniors
retired, retirement, pensioner, retiree
teenager, teen, adolescent
youth, young people, youngsters
sibling, brother, sister
family, relatives
friend, pal, buddy
home, house, dwelling, residence, accommodation, housing
flat, apartment
rent, tenant, renter
homeowner, own home
city, urban, metropolitan
countryside, rural, village
neighbourhood, local area
ethnicity, ethnic group, race, ethnic origin, ethnic background
nationality, citizenship, citizen
birthplace, country of birth, born in
language, tongue
education, schooling, qualification, educational attainment
university, college, higher education, tertiary
graduate, degree, bachelor
student, pupil
teacher, educator
job, work, employment, occupation
occupation, profession, job title, job role, career
unemployed, jobless, out of work, unemployment, joblessness
self-employed, freelance, freelancer, own business
employee, staff, worker, personnel
employer, company, firm, business, organisation
manager, boss, supervisor
colleague, coworker, co-worker
remote work, work from home, telework, telecommuting, work remotely, wfh, home working
trade union, labour union, unionised
industry, sector
income, earnings, salary, wage, earn, remuneration, compensation
money, cash, finances, financial
rich, wealthy, affluent, well off
poor, poverty, deprived, deprivation
debt, owe, borrow, loan, indebted
savings, save money
tax, taxation
welfare, social benefits, social security
universal basic income, basic income, ubi, guaranteed income
inflation, rising prices, cost of living, price rises
price, cost
cheap, inexpensive, affordable, low price, low cost
expensive, costly, pricey
discount, coupon, voucher, special offer, bargain, promotion
buy, purchase, shop
customer, client, consumer, shopper, buyer
shop, store, retailer, retail
supermarket, grocery, grocer
online shopping, e-commerce, ecommerce, buy online, shop online
second-hand, pre-owned, thrift, resale
advert, advertising, advertisement, ad, commercials
brand, label
clothes, clothing, apparel, fashion
shoes, footwear, trainers, sneakers
cosmetics, make-up, makeup, beauty products
cryptocurrency, crypto, bitcoin
shares, stocks, equities
car, automobile, vehicle, automotive, auto
electric car, electric vehicle, ev
petrol, gasoline
bicycle, bike, cycling, cyclist
motorbike, motorcycle
public transport, public transit, mass transit
transport, transportation
train, rail, railway
plane, airplane, flight, air travel, airline
fly, flight
taxi, cab
commute, travel to work, journey to work
holiday, vacation
trip, journey, travel
abroad, overseas, foreign, international
internet, online, web
website, site
phone, telephone, mobile, cellphone, cell phone, smartphone, handset
computer, pc, laptop, desktop
app, application
email, e-mail
social media, social network, social networking, social platform
artificial intelligence, ai
virtual reality, vr
technology, tech
gadget, device
video game, computer game, gaming, gamer, videogame
television, tv, telly
film, movie, cinema
series, tv show, tv programme
newspaper, press
news, current affairs
book, literature, novel
song, music
concert, gig, live music
comedy, humour, funny
science fiction, sci-fi, scifi
hip hop, hiphop, rap
cartoon, animation, animated
hobby, pastime, leisure, free time, spare time
football, soccer
exercise, workout, work out, physical activity, fitness
hike, trek, ramble
pet, companion animal
dog, puppy
cat, kitten
food, meal, eat, diet
vegetable, veg, veggies
sweets, candy, confectionery
takeaway, takeout, food delivery
restaurant, dine out, eat out
soft drink, soda, fizzy drink
drink, beverage
alcohol, alcoholic, booze, liquor
smoke, cigarette, tobacco, smoker
vape, e-cigarette
cannabis, marijuana, weed
gamble, bet, wager
hunger, hungry, without food, enough food, starvation, food insecurity
doctor, physician, gp, general practitioner
healthcare, health care, medical care, health services
illness, disease, sickness, ill, sick
medicine, medication, drug
vaccine, vaccination, vaccinated, jab, immunisation
covid, coronavirus, pandemic, covid-19
disability, disabled, impairment, handicap
overweight, obese, obesity
depressed, depression
anxious, anxiety, nervous
stress, strain, burnout
lonely, loneliness, isolated, isolation
happy, happiness, cheerful
sad, unhappy, sadness
angry, anger, temper
afraid, fear, scared, frightened, phobia
worry, concern, worried
wellbeing, well-being, quality of life, life satisfaction
optimism, optimistic, hopeful
satisfied, satisfaction, pleased
trust, confidence
honest, honesty, truthful
like, enjoy, love, fond
dislike, hate
favourite, prefer, preferred, preference
support, favour, approve, in favour
oppose, against, objection, opposition
aware, awareness, heard of, familiar, knowledge
recommend, nps, net promoter
reason, motive, motivation
problem, issue, difficulty, challenge, trouble
barrier, obstacle, hurdle
benefit, advantage
drawback, disadvantage, downside
important, importance, priority
plan, intend, intention
often, frequency, frequently
watch, view, see
use, usage, utilise
own, ownership, possess
help, assist, assistance, aid
improve, enhance, better
cut, reduce, decrease
increase, raise, rise
choose, choice, select, pick
talk, discuss, conversation
religion, faith, religious, denomination
god, deity
pray, prayer
worship, religious services, church attendance
muslim, islam, islamic
jew, jewish, judaism
christian, christianity
atheist, no religion, non-believer
politics, political
government, authorities
parliament, legislature, congress, national assembly
mp, member of parliament, legislator, lawmaker
election, vote, ballot, electoral
referendum, plebiscite
protest, demonstration, rally
corruption, bribery, bribe, graft, corrupt
bureaucracy, red tape, paperwork
court, judiciary, legal system, justice system, judge
law, legislation, regulation
police, cops, law enforcement
army, military, armed forces
crime, criminal, offence
theft, steal, robbery, burglary
violence, violent, assault, physical force
safe, safety, security, secure
gun, firearm
prison, jail
death penalty, capital punishment
immigrant, migrant, immigration, migration, foreigner
emigrate, move abroad, emigration
refugee, asylum
discrimination, prejudice, bias, unfair treatment
gay, lesbian, homosexual, same-sex, lgbt, lgbtq, queer
equality, equal, inequality
freedom, liberty, free
european union, eu
united nations, un
united states, usa, america
united kingdom, uk, britain
china, chinese, beijing
russia, russian, moscow, kremlin
charity, donate, donation, philanthropy
volunteer, voluntary work
climate change, global warming, climate crisis
environment, environmental, ecology, eco, eco-friendly, sustainability, sustainable
renewable, clean energy, green energy, clean power
electricity, electric power, power supply
rubbish, garbage, trash, waste, litter
toilet, latrine, sanitation
farm, agriculture, farmer
mathematics, maths, math
programming, coding, software development
developer, programmer, software engineer
documentation, docs, manual
easy, ease, simple
size, volume, how large, how big
celebrity, famous people
early adopter, first to try
bug, defect, error
tutorial, guide
sleep, insomnia, sleepless
self-esteem, self-worth, self-confidence, self-image
lazy, laziness, idle
mining, resource extraction, minerals
id card, identity document, passport
carer, caregiver, looking after
hazard, exposed, danger
lockdown, quarantine, curfew, pandemic restrictions
`;
