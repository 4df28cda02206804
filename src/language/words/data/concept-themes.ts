/** Each line names an idea as researchers name it, and after the colon how questionnaires ask about it. */
export const CONCEPT_THEMES = `
road safety, traffic safety, driving safety, dangerous driving, risky driving: seat belt, seatbelt, helmet, speed limit, speeding, drink drive, driving alcohol, text driving, phone driving, road accident
personal safety, personal security, fear of crime, neighbourhood safety, feeling safe: walk alone, walking alone, feel safe, unsafe, after dark, burglary, mugged
violence, aggression: fight, attacked, assault, weapon, threatened, violent
weapons, firearms: gun, knife, rifle, pistol, handgun
self-harm, suicidality: suicide, hurt yourself
stress, strain, pressure: burned out, burnt out, burnout, overwhelmed, tense, exhausted, anxious, nervous, cope
depression, low mood: sad, hopeless, depressed, feeling down, little interest
anxiety: nervous, worried, tense, on edge, panic
loneliness, isolation: lonely, left out, outsider, companionship, isolated
self-esteem, self-confidence, self-worth: confident myself, proud myself, satisfied myself, worthless, failure
optimism, pessimism: future, hopeful, better off, get better
autonomy, locus of control: freedom choice, control life, own decisions, decide how work
materialism: rich, expensive things, possessions
competitiveness, ambition: be best, win, compete, successful, get ahead
punctuality, lateness: late, on time
drug use, illegal drugs, illicit drugs, recreational drugs, narcotics: marijuana, cannabis, cocaine, heroin, ecstasy, methamphetamine
opioids, painkillers: pain medicine, heroin, fentanyl, codeine
oral health, dental care, dental health: dentist, teeth, toothache
sun safety, sun protection, sun exposure, skin cancer: sunburn, sunscreen, tanning
eyesight, eye health: glasses, contact lenses, optician, blind
heart health, cardiovascular: blood pressure, cholesterol, heart attack, stroke
respiratory, lung health: asthma, breathing, cough, bronchitis
immunisation, vaccination: flu shot, jab, vaccine, booster
sedentary, inactivity: sitting, exercise, physically active
junk food, unhealthy eating: fast food, crisps, sweets, soda, fried, takeaway
sugary drinks, fizzy drinks, soft drinks: soda, cola, lemonade, energy drink
eating out, dining out, restaurants: restaurant, cafe, takeaway, fast food
gambling, betting: lottery, casino, bet, poker, slot machine
extreme sports, adventure sports: skydiving, bungee, climbing, surfing, paragliding
infidelity, adultery, unfaithfulness: affair, cheated partner, cheated significant other, extramarital, unfaithful
child rearing, raising children, parenting style: children learn, child obey, spanking, bring up children
capital punishment: death penalty, execution
criminal justice, sentencing, punishment: prison, courts, death penalty, criminals, offenders
capitalism, free market, privatisation, socialism: private ownership, government ownership, competition, private enterprise
big business, corporations: major companies, large companies, big companies
taxation, fiscal policy, public spending: tax, government spending, deficit
journalism, news media: press, newspaper, journalist, news
veterans, military service: armed forces, served military, active duty
creationism, evolution: evolved, darwin
space exploration, space travel: nasa, astronaut, mars, moon
biotechnology, gmo, gmos, genetic engineering: genetically modified, gene editing, cloning
autonomous cars, autonomous vehicles, self-driving: driverless, self-driving
air travel, aviation, flying: flight, plane, airline, airport
accommodation, lodging: hotel, hostel, airbnb, campsite
home ownership, homeownership, housing tenure: own rent, own home, homeowner, mortgage
emergency preparedness, disaster preparedness: first aid, evacuation, emergency kit, emergency plan, supplies
natural hazards: flood, earthquake, hurricane, wildfire, tornado
recycling, waste: recycle, compost, separate waste, rubbish, reuse
sustainability, carbon footprint, environmental impact, environment: carbon, offset, recyclable, reusable, organic, environmentally
ethical consumption, ethical shopping: fair trade, boycott, cruelty free, organic, second-hand
bargains, deals, promotions: discount, coupon, voucher, black friday, special offer
affordability, pricing, value for money: price, cost, expensive, afford, fees
ecommerce, e-commerce, online shopping, online retail: buy online, shop online, order online, purchase online, amazon
delivery, shipping, fulfilment: order arrive, parcel, courier, delivered
returns, refunds: send back, sent back, refund, money back
availability: in stock, sold out, available
packaging: box, wrapper, wrapping, carton
cleanliness, hygiene: clean, tidy, dirty
customer acquisition, acquisition channels, referral source: hear about, find out about, first learn
brand awareness, brand recognition: heard of, familiar brands, aware brands
customer loyalty, customer retention, customer churn, churn risk: switch, cancel, renew, buy again, use again, recommend
customer advocacy, employee advocacy, brand advocacy, net promoter, nps, enps: recommend
turnover, turnover risk, turnover intention, employee turnover, staff turnover, staff retention, employee retention, flight risk, job mobility: looking job, new job, leave company, leaving job, new employer, quit, resign, still working
software, applications, productivity tools: excel, slack, zoom, microsoft, jira, salesforce, photoshop, apps, tools use
agile: scrum, kanban, sprint
quality assurance, code quality: unit tests, testing, code review
whistleblowing, speaking up: report unethical, report misconduct, raise concerns
recognition, appreciation: praise, valued, thanked, recognised
internal communication: kept informed, information shared, communicates
long hours, working time: overtime, hours work
commute, commuting: get to work, travel to work, journey work
caring responsibilities, dependants: dependents, care for, look after
truancy, absenteeism, attendance: skip school, skip class, absent, miss school, days off
classroom discipline, classroom climate, disruption: noise, disorder, misbehave
bullying, cyberbullying: made fun, teased, picked on, rumours
aspirations, career plans: job expect, want become, expect complete, plan after
grammar, punctuation: comma, spelling, apostrophe
`;
