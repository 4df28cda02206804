/**
 * Each line lists names that people give to a group and, after the colon, plainer ways to say it, which are tried
 * beside the name itself. They are separated by bars.
 */
export const NAMINGS = `
parent: have children | live with children | children in household | number of children
with children, with kids, have kids: live with children | children in household
childless, childfree, child free: not have children
empty nester: children left home
student: activity education | doing education
experience: how long used | how long worked | years of
newlywed: recently married
unmarried: not married
singleton: single
teetotaller, teetotaler, teetotal, abstainer: never drink alcohol
drink, drinker: drink alcohol
binge drinker: binge drinking
vegetarian, veggie: not eat meat
meat eater, carnivore: eat meat
jobseeker, job seeker, job hunter: looking for job | unemployed looking | employment looking
unemployed, jobless, out of work: employment looking
worker, working, in work, in employment, who work, have a job, with a job: employed | have job | employment
full time worker, full timer, full time employee, work full time, working full time, employed full time: full time job | full time employment | full time
part time worker, part timer, part time employee, work part time, working part time, employed part time: part time job | part time employment | part time
business owner, entrepreneur: own business | self employed
boss, manager: supervise employees
homeowner, home owner, owner occupier: own home
abstainer, nonvoter, non voter, abstained: not vote
turned out: voted
immigrant, migrant, foreign born, born abroad, born overseas, born outside the country, born in another country, born elsewhere: not born in country
native born, locally born, born here: born in country
foreign national, foreigner: not citizen
atheist, nonbeliever, non believer, unbeliever: not believe in god | no religion
nonreligious, irreligious, secular, unaffiliated, religious none: no religion | not religious
believer: believe in god
churchgoer, church goer, worshipper: attend religious services
cinemagoer, cinema goer, moviegoer, filmgoer: go to cinema
gymgoer, gym goer, gym member: go to gym
concertgoer, gig goer, festivalgoer: go to concerts
bookworm: love reading | love books
cinephile, film buff, movie buff: love movies
foodie: interested in food | love cooking
petrolhead, gearhead: love cars
metalhead: love metal
techie, technophile: interested in technology
fashionista: interested in fashion
environmentalist, eco conscious, environmentally conscious: concerned about environment | worry about climate change | environment important | interested in environment
health conscious: health important | interested in health | healthy lifestyle
price conscious, price sensitive, bargain hunter: look for discounts | price important
early adopter: first to try new technology | buy new technology first | first to try new products
politically engaged, political junkie: interested in politics
apolitical: not interested in politics
climate sceptic, climate denier, climate change denier, climate change sceptic: think climate not changing | not believe climate change
eurosceptic: leave european union | not trust european union
leaver, brexiteer: vote leave
remainer: vote remain
antivaxxer, anti vaxxer, vaccine hesitant: unlikely to get vaccine | not trust vaccine
pro life: oppose abortion | think abortion should be illegal
pro choice: support abortion | think abortion should be legal
offline, off line: never use internet
go online, get online, are online, surf the web: use internet
unbanked: no bank account
uninsured: no health insurance | no insurance
veteran, military veteran, ex military, ex forces: have served in armed forces
developer, programmer, coder, dev: use
make, making: earn
underpaid: not paid fairly | dissatisfied with pay
adopt, adopting: use
skip, avoid, abstain from, steer clear of, shun: never | not
think about, thinking about: consider
patriot, patriotic: proud of nationality | proud of country
iphone: apple phone | apple smartphone
can drive: driving licence
first generation student, first gen student: first in family to attend university
ethnic minority, ethnic minorities, racial minority, bame, people of colour, person of colour, non white, poc: not white
tenure, service, length of service: how long been | how long worked
new parent: have baby
big family, large family: 3 or more children
landlord: rental income | let property
cardholder, card holder: have card
shopkeeper: shop owner
vote for brexit, support brexit: vote leave
first time buyer: buy first home
flexitarian: reduce meat
fitness fanatic, fitness enthusiast, gym rat: exercise often | interested in fitness
sporty: exercise often | interested in sport
globetrotter, jetsetter: travel abroad often
news junkie: follow news daily | interested in news
shopaholic: love shopping
workaholic: work in spare time | work long hours
saver: save money
risk averse: not take risks
brand loyal, brand loyalist, loyalist: loyal to brands
cord cutter: cancelled cable tv | no cable tv
gamer: play games
promoter, nps promoter, enps promoter: recommend 9 or more
passives, nps passive, enps passive: recommend 7 to 8
detractor, nps detractor, enps detractor: recommend 6 or less
activist: attend protest
royalist, monarchist: support monarchy
feminist: support gender equality
optimist: optimistic about future
pessimist: not optimistic about future
hypochondriac: worry about health
animal lover: love pets | love animals
employee, staff: job
ev: electric car
tougher, stricter, tighter, stronger: more strict | more
looser, laxer, weaker: less strict | less
off grid: no electricity grid
hungry, hunger, food insecure, short of food: without food | not enough food
thirsty: without water
hard up, broke, cash strapped, financially stretched, skint: struggling financially
well off, comfortably off, financially comfortable, financially secure: comfortably on present income | good financial situation | high income
affluent, wealthy, rich, high earner, top earner: high income
poor, low earner, low paid: low income
healthy, in good shape: good health
unhealthy: bad health
cancer survivor: had cancer
couch potato, inactive, sedentary: never exercise
insomniac: trouble sleeping
arachnophobe, arachnophobia: afraid of spiders
stage fright: afraid of public speaking
vertigo: afraid of heights
only child, only children: no siblings
single person household, live alone, living alone, live on their own, live by themselves: household of 1 people
night owl: stay up late
early bird, early riser, morning person: get up early
want more, favour more, support more, want higher: think increase | think too little
want less, want fewer, favour less, want lower, want to cut, want to reduce, support cutting: think decrease | think too much
reduced: decreased
multiple, several, multi: 2 or more
obese: bmi 30 or more
overweight: bmi 25 or more
underweight: bmi under 18.5
light: occasional
religious: have religion
sexual minority: not heterosexual
disabled, with disability, have disability: limited by disability | limited by health problem
without disability, no disability, non disabled, able bodied: not limited by disability
far right, hard right: very right
far left, hard left: very left
outside: not
new hire, new joiner, new starter, recent hire: how long been less than 1 year
grandparent: have grandchildren
trekkie, trekker: star trek fan
centrist: neutral left right
privacy conscious: worry about privacy
driver, motorist: drive car | own car
carless, car free: not own car
`;

/** Nouns that name a gender and something else at once. */
export const GENDERED = `
mum, mom, mother, mummy, mommy: female parents
dad, father, daddy: male parents
wife: married female
husband: married male
widower: widowed male
housewife: female homemakers
househusband: male homemakers
latina: female latinos
grandmother, grandma, granny: female grandparents
grandfather, grandpa, granddad: male grandparents
businesswoman: female business owners
businessman: male business owners
schoolgirl: female students
schoolboy: male students
`;

/** Nouns that mean everyone in a survey whose questions are full of the words after the colon. */
export const POPULATIONS = `
employee, staff, worker, colleague: work, job, company, employer, manager, team, colleague
student, pupil, learner, schoolchild: learn, school, class, course, study, university, college, campus, teacher, lecture, student, term, semester, graduate
developer, programmer, engineer: code, programming, software, developer, tool
patient: hospital, doctor, nurse, clinic, appointment, treatment, ward
customer, client, shopper: our, purchase, order, store, product, service
traveller, passenger: fly, flight, airline, plane, travel, trip, holiday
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
