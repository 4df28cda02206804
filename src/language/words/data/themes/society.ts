/** Family, community, religion and housing. */
export const SOCIETY = `
household composition, household structure, household size, living arrangements: people household, live with, live alone, adults household, children household
marriage, marital status, partnership, relationship status, cohabitation: married, divorced, widowed, single, living with partner
infidelity, adultery, unfaithfulness: affair, cheated partner, cheated significant other, extramarital, unfaithful
relationships, romance, love life, dating: partner, married, single, dating, divorce
family, family life, family structure: children, partner, married, household, parents, siblings
fertility, family size, childbearing: number children, how many children, ideal children, pregnant, births
childcare: nursery, daycare, childminder, babysitter, look after children
child-rearing values, parenting values, parenting: children learn, child qualities, obedience, discipline children, bring up
child rearing, raising children, parenting style: children learn, child obey, spanking, bring up children
unpaid care, informal care, caregiving, caring responsibilities, carers, caring, dependants: look after, care for, carer, relative, dependants, looking after, childcare, dependents
division of labour, domestic labour, unpaid work, housework, chores, domestic work: chores, cleaning, cooking, laundry, who does, washing
online dating, dating apps: tinder, bumble, dating site, met online
relationship quality, marital happiness: happy marriage, satisfied relationship, argue, partner
social support, support network: someone to talk, count on, rely on, turn to, confide, emotional support
social isolation, loneliness, social exclusion, isolation: lonely, alone, left out, isolated, companionship, outsider
social life, socialising, social contact, friendship, sociability, social connections: friends, meet socially, spend evening, get together, visit relatives, social activities
community spirit, community cohesion, social cohesion, sense of community, neighbourliness, sense of belonging, community ties, place attachment: belong neighbourhood, neighbours, pull together, get on well, local area, help each other
community involvement, civic engagement, community participation, volunteering: volunteer, community meeting, local group, unpaid help, association
charitable giving, philanthropy, donations, fundraising, good causes: donate, charity, gave money, donor
social trust, generalised trust, interpersonal trust, social capital: most people trusted, too careful, people fair, people helpful, trust strangers, people trusted, trust neighbours
tolerance, prejudice, social distance, intolerance, outgroups, minorities, diversity, multiculturalism: as neighbours, different race, different religion, immigrants, homosexuals, marry, ethnic group, race, discrimination
discrimination, unfair treatment: treated unfairly, discriminated, because of race, harassed, prejudice
religiosity, religious practice, religious observance, devoutness, churchgoing, church attendance: religious services, pray, importance religion, importance god, attend church
religion, faith, spirituality, worship: god, pray, church, mosque, religious
islamophobia: muslims
religious affiliation, denomination, faith: religion, catholic, protestant, muslim, hindu, jewish, buddhist
religious belief, theism, atheism: believe god, heaven, hell, afterlife, bible
interfaith relations, religious tolerance, sectarianism: other religions, different religion, only acceptable religion
social class, class identity, socioeconomic status, social status, social grade: working class, middle class, class, ladder, occupation, income, place society
social mobility, meritocracy, opportunity, american dream, equal opportunity: get ahead, hard work, luck, better than parents, standard living parents, fair chance, talent, effort
work ethic: hard work, work duty, lazy, work comes first
life priorities, personal values: important in life, important to, aims, goals
traditionalism, tradition, conformity: customs, tradition, follow rules, behave properly
individualism, collectivism, self-reliance: own responsibility, provide for themselves, group, independent
fatalism, agency, locus of control: control over life, fate, free choice, destiny
ethnicity, race, ethnic background: white, black, asian, hispanic, ethnic group, indigenous, tribe
origin, ancestry, heritage, roots: born, ethnic, ancestry, nationality
sexual orientation, sexuality: heterosexual, straight, gay, lesbian, bisexual
lgbt, lgbtq, sexuality, homophobia: gay, lesbian, bisexual, transgender, homosexual, same-sex
urbanity, urban or rural, rurality, community size, settlement type, urbanisation: urban, rural, suburb, city, town, village
residential mobility, moving house, length of residence: moved, how long lived, plan move, years address
housing tenure, home ownership, homeownership, renting, tenure: own rent, owned, rented, mortgage, landlord, tenant, homeowner, own home
housing costs, housing affordability, house prices: rent, mortgage, afford home, affordable housing
housing conditions, housing quality, overcrowding: damp, mould, rooms, repairs, roof, leak, condition home
housing, living situation: rent, mortgage, house, flat, homeowner, household, live with
living standards, standard of living: living conditions, income, afford
dwelling type, property type, housing type: detached, apartment, flat, terraced, house, bedrooms
homelessness, housing insecurity, eviction: homeless, evicted, sleeping rough, shelter
poverty, deprivation, hardship, basic needs, material deprivation: gone without, afford, enough money, enough food, poor, living conditions
parenthood, parenting, parents, motherhood, fatherhood: children, baby, childcare
generation, life stage, cohort: age, year of birth
upbringing, childhood: growing up, as a child, parents
corporal punishment, smacking: discipline children, physical force children
harassment, abuse: bullied, harassed, threatened, insulted
ageing, old age, retirement: pension, elderly, retired, older people
community, belonging, neighbourhood: neighbours, local area, volunteer
creationism, evolution: evolved, darwin
divorce, separation, family breakdown: divorced, separated, split up, custody
weddings: wedding, ceremony, engaged, honeymoon
single parents, lone parenthood: single parent, lone parent, raise alone
adoption, fostering: adopt, foster
grandparenting, intergenerational ties: grandchildren, grandparents
filial duty, family obligations, filial piety: duty care parent, make parents proud, respect parents
siblings, birth order: brothers, sisters, only child, eldest
leaving home, transition to adulthood, living with parents: live with parents, moved out, left parental home
child marriage, arranged marriage, polygamy: age first marriage, arranged, co-wives, dowry
women's autonomy, household decision making: who decides, final say, permission, decisions household
family background, social origins: father occupation, mother education, growing up, when 14, raised
sexual morality, sexual attitudes, sexual permissiveness: sex before marriage, casual sex, extramarital, homosexual relations
time use, daily routine: hours spent, minutes, typical day, time spent
time pressure, busyness: rushed, enough time, busy
prayer, religious rituals: pray, grace, fasting, scripture, pilgrimage
religious upbringing, conversion, religious switching: religion raised, brought up, converted, left religion
caste: caste, scheduled tribe, dalit
home language, linguistic background: language home, mother tongue, speak
citizenship, nationality: citizen, passport, nationality
local identity, regional identity: attached town, attached region, close village, local
nostalgia, social change: better in past, 50 years ago, changing too fast, way of life
generational divide, intergenerational fairness: young people, older generation, better off than parents
landlords, private renting, tenants' rights: landlord, tenancy, deposit, letting agent
house buying, first-time buyers, property market: buy home, deposit, estate agent, house prices
home security: alarm, locks, cctv, doorbell camera
furniture, interiors, home decor: furniture, decorating, sofa, interior
laundry, household cleaning, cleaning products: detergent, washing, cleaning, bleach
baby products, baby care: nappies, diapers, formula, pram, baby food
toys: toy, lego, dolls, games children
funerals: funeral, cremation, burial
`;
