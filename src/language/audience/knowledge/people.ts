/** Nouns that name a gender and something else at once. */
export const GENDERED = `
mum, mom, mother, mummy, mommy: female parents
dad, father, daddy: male parents
wife: married female
husband: married male
widow: widowed female
widower: widowed male
housewife, housewives: female homemakers
househusband: male homemakers
latina: female latinos
grandmother, grandma, granny: female grandparents
grandfather, grandpa, granddad: male grandparents
businesswoman: female business owners
businessman: male business owners
schoolgirl: female students
schoolboy: male students
`;

/** Nouns that mean everyone in a survey that keeps asking all about "your" this or that, after the colon. */
export const HAVING = `
employee, staff, worker, colleague: job, employer, manager, workplace, post, role
team, company, organisation, organization, org, business, firm, workplace, establishment: organisation, organization, company, team, business, firm, establishment
member: membership, dues
couple: partner, spouse, relationship, marriage
tenant, renter: landlord, tenancy, rent
driver: car, vehicle, driving
farmer, farm: farm, farming
walker, hiker: walk, hike
customer, buyer: order, purchase
`;

/** Nouns that mean everyone in a survey whose questions are full of the words after the colon. */
export const POPULATIONS = `
employee, staff, worker, colleague: work, job, company, employer, manager, team, colleague
student, phd, pupil, learner, schoolchild: learn, school, class, course, study, university, college, campus, teacher, lecture, student, term, semester, graduate
developer, dev, programmer, engineer: code, programming, software, developer, tool
parent: child, baby, pregnancy, birth, maternal, infant, breastfeed
farmer, smallholder: farm, field, crop, plot, land, livestock, harvest
patient: hospital, doctor, nurse, clinic, appointment, treatment, ward
customer, client, shopper, buyer: our, purchase, order, store, product, service
business, company, firm, enterprise, workplace, establishment, site, organisation, organization: business, firm, enterprise, turnover, revenue, profit
fan, supporter: fan, fandom, supporter, club, team, match, stadium, season
researcher, academic, scientist, scholar, postdoc: research, researcher, journal, publish, publication, article, peer, dataset
visitor, attendee, tourist: visit, visitor, exhibition, museum, gallery, festival
alumni: alumni, graduation, graduate, university, college
rider, biker, motorcyclist: ride, rider, bike, motorcycle, motorbike
guest: guest, hotel, stay
gamer, player: game, gaming, play
couple, newlywed: wedding, ceremony, honeymoon, engagement, engaged, married, guests
attender, churchgoer, parishioner, worshipper, congregant: church, congregation, parish, worship
tenant, renter: landlord, tenancy, repair
traveller, passenger, airport customer, airline customer: fly, flight, airline, airport, plane, travel, trip, holiday
employer, business, company, firm, workplace, establishment, site: establishment, staff, vacancy, recruit, payroll, workforce, apprentice
passenger, traveller: train, station, bus, ticket, journey, fare
borrower: mortgage, lender, loan, broker
driver, trucker, motorist: drive, driver, driving, truck, lorry, haul
`;

export const GENDERS = {
  female: `woman, female, lady, girl, f, w, femme, feminin, mujer, femenino, feminino, mulher, frau, weiblich, donna, femmina,
    vrouw, kvinna, kvinde, kobieta, nainen`,
  male: `man, male, guy, boy, gentleman, lad, bloke, m, homme, masculin, hombre, masculino, homem, mann, mannlich, uomo,
    maschio, mand, mezczyzna, mies`,
};

/** Other names for the usual generations. */
export const GENERATIONS = `
Gen Alpha: generation alpha, alphas
Gen Z: generation z, genz, gen zer, gen zers, gen zs, zoomer, centennial
Millennials: millenial, milennial, gen y, generation y
Gen X: generation x, genx, gen xer, gen xers, xer, xers
Baby Boomers: boomer, boomer generation, baby boomer generation
Silent Generation: silent gen, silents
`;

/** Words for an age, and the years that they are taken to mean. The audience's name states them. */
export const AGE_WORDS = `
20-29: twentysomething
30-39: thirtysomething
40-49: fortysomething
70-79: septuagenarian
80-89: octogenarian
13-19: teen, teenager, teenage, adolescent
0-17: minor, underage
0-34: young, younger, youngster, youth
18-34: young adult
40-59: middle aged, middle age, midlife
55-: older
65-: old, elderly, senior, senior citizen, elder, retirement age, pension age
18-64: working age
`;
