/** Each line names a theme of daily life, and after the colon the things that it covers. */
export const LIFE_THEMES = `
media, media consumption, media diet, news sources, news consumption: television, radio, newspaper, magazine, podcast, news, social media, streaming
traditional media, broadcast media: television, radio, newspaper, magazine
print media: newspaper, magazine
social media, social network, social platform: facebook, instagram, tiktok, twitter, snapchat, linkedin, pinterest, reddit, youtube, whatsapp
messaging, chat apps: whatsapp, telegram, messenger, wechat, text message, sms
streaming, video on demand, svod, ott: netflix, disney, prime video, hulu, hbo, spotify, youtube, twitch
audio: radio, podcast, music, audiobook
entertainment: film, television, music, video game, concert, theatre
gaming, video game: console, playstation, xbox, nintendo, esports
music genres, music taste, musical taste: rock, pop, jazz, classical, hip hop, metal, folk, country music, techno, reggae, opera
film genres, movie genres, film taste: horror, thriller, comedy, romantic, documentary, western, science fiction, action
reading: book, novel, magazine, newspaper, poetry, library
arts, culture, cultural activities: museum, theatre, gallery, exhibition, opera, concert, painting, poetry
creativity, creative: painting, drawing, writing, crafts, photography, musical instrument
hobby, pastime, leisure, free time, spare time, interests, passions: hobby, interested in, leisure, sport, gardening, books, cooking, music, travel
lifestyle: hobby, leisure, exercise, diet, travel, smoking, alcohol, going out, healthy
nightlife, going out, partying: bar, pub, nightclub, party, dancing
social life, socialising, sociability, social connections: friends, meet socially, social activities
outdoors, nature: hiking, camping, countryside, outdoor, fishing, gardening, wildlife
sport, athletics: football, basketball, tennis, cricket, rugby, golf, baseball, hockey, swimming, jogging, cycling
fitness, exercise, physical activity, active lifestyle: gym, sport, jogging, walking, yoga, swimming, cycling
science, stem: physics, chemistry, biology, mathematics, engineering
pets, animals: dog, cat, pet, animal, horse
digital, connectivity, digital divide, digital access: internet, online, mobile phone, smartphone, computer, broadband, wifi
technology, tech, devices, gadgets, electronics: smartphone, computer, tablet, laptop, smartwatch, smart speaker, console, internet
screen time: time online, time internet, watching television, hours online
privacy, cybersecurity, data protection: personal data, password, tracking, surveillance, hacked, encryption
misinformation, disinformation: fake news, false information, rumour, conspiracy
artificial intelligence, ai, automation: chatgpt, chatbot, machine learning, robot, language model
cloud: aws, azure, google cloud, gcp
programming languages: python, java, javascript, rust, sql
operating system, os: windows, macos, linux, android, ios
shopping, retail, purchasing, consumer behaviour, consumerism: buy, store, spend, brand, supermarket, shopping centre
purchase drivers, buying motivations, purchase motivations, purchase decisions, decision factors, purchase criteria: reasons buy, important buying, influence purchase, likely buy, important choosing, matters buy, factors, encourage buy, consider buying, matters choosing
spending, expenditure, outgoings: spend, pay, budget, bills, expenses
price sensitivity, frugality, thrift, bargain hunting: discount, price, cheap, coupon, save money, value for money
luxury, premium: designer, high-end, branded, expensive
loyalty, retention, churn: loyal, switch, renew, cancel, rewards, buy again
advocacy, word of mouth: recommend, review, referral
marketing, advertising, marketing channels, brand discovery, touchpoints: ads, discover brands, influencer, sponsorship, billboard, search engine, hear about
customer service, customer support, customer experience: staff, helpful, complaint, waiting time, service
beauty, personal care, grooming, skincare: cosmetics, make-up, skin, shampoo, fragrance, hair care
appearance, looks, body image: weight, attractive, looks, cosmetic surgery
fashion: clothing, shoes, accessories, jewellery
personal finance, money management, financial planning: savings, debt, budget, pension, invest, bank account, credit card
banking, financial inclusion, financial services, unbanked, fintech: bank, mobile money, credit card, loan
payments, payment methods: cash, credit card, debit card, paypal, contactless, mobile wallet
investing, investment, wealth: shares, stocks, bonds, funds, cryptocurrency, assets
debt, credit, borrowing: loan, mortgage, credit card, overdraft
money worries, financial hardship, financial stress, financial security, financial wellbeing, financial strain, making ends meet: enough money, afford, feeling income, pay bills, financial difficulties, debt, without income
poverty, deprivation, hardship, basic needs, material deprivation: gone without, afford, enough money, enough food, poor, living conditions
living standards, standard of living: living conditions, income, afford
inflation, cost of living: prices, afford, bills
assets, possessions, belongings: own, ownership
housing, living situation, living arrangements, tenure: rent, mortgage, house, flat, homeowner, household, live with
home improvement, diy: renovation, decorating, repairs, furniture
utilities, amenities: electricity, water, gas, sewage, broadband
housework, chores, domestic work: cleaning, cooking, laundry, washing
food, diet, nutrition, eating, healthy eating: fruit, vegetables, meat, meal, snack, fast food, sugar, vegetarian, breakfast
plant-based, meat-free, veganism, vegetarianism: vegan, vegetarian, meat
cooking, cuisine: recipe, meal, bake, kitchen
drinks, beverages: coffee, tea, juice, soft drink, beer, wine
alcohol, drinking: beer, wine, alcohol, binge drinking, drunk
substance use, substance abuse, addiction, vices: alcohol, smoking, drugs, cannabis, gambling
nicotine, tobacco: cigarette, vape, smoke
health, physical health: illness, disease, pain, doctor, hospital, medical, disability
healthcare, health care, medical care, health system: doctor, hospital, clinic, nurse, medicine, medical, health services, health insurance, treatment
chronic illness, chronic conditions, medical conditions: diabetes, asthma, cancer, heart, blood pressure, arthritis, health problems
mental health, mental wellbeing, mental illness, psychological, emotional wellbeing, distress: depressed, anxious, stress, lonely, sad, psychotherapy, mental, mood
wellbeing, wellness, quality of life: happy, satisfied life, health, stress
emotions, feelings, mood: happy, sad, angry, anxious, calm, cry
sleep, rest: insomnia, tired, bedtime, getting up
alternative medicine, complementary medicine, holistic: acupuncture, homeopathy, herbal, chiropractic, osteopathy, reflexology, traditional healer
body size, bmi, obesity, physique: weight, height
reproductive health, family planning, reproductive rights: contraception, pregnancy, abortion, birth control
vaccine hesitancy, anti-vax: vaccine, vaccinated
disability, accessibility: disabled, hampered, impairment, wheelchair, long-standing illness
personality, temperament, character traits: shy, outgoing, reliable, patient, organised, assertive, curious
phobias, fears: afraid, scared, fear, heights, spiders, snakes, darkness
superstition, paranormal, supernatural: horoscope, astrology, ghosts, luck, witchcraft
risk appetite, risk taking, thrill seeking: risk, adventure, adrenaline, excitement
family, family life, household composition, family structure: children, partner, married, household, parents, siblings
parenthood, parenting, parents, motherhood, fatherhood, fertility: children, baby, childcare
relationships, romance, love life, dating: partner, married, single, dating, divorce
caregiving, carers, caring: looking after, care for, childcare
travel, tourism, holidays: trip, abroad, hotel, flight, destination, vacation
transport, mobility, getting around, commuting: car, bus, train, bicycle, taxi, motorcycle, public transport
cars, automotive, motoring: vehicle, drive, toyota, ford, volkswagen, bmw, tesla
employment, employment status, work status, labour market, working life, livelihood: job, paid work, employed, unemployed, full-time, part-time, occupation, main activity
working conditions, workplace: hours, contract, manager, colleagues, overtime, job
work-life balance: working hours, time family, overtime, flexible working, time work
job security, precarious work: lose job, contract, unemployed, redundancy, temporary
career, professional development: promotion, training, job, skills
entrepreneurship: self-employed, own business, start business, startup
seniority, experience level, tenure: years experience, how long, senior, junior
perks, employee benefits: bonus, pension, health insurance, paid leave
education, learning: school, university, degree, course, training, teacher, student
literacy: read, write
skills, expertise, proficiency: experience, ability, training, beginner, expert
learning resources, training materials: documentation, tutorial, course, video, examples
usability, user experience, ux: easy use, ease, interface, intuitive, difficult
pain points, frustrations, complaints: problem, difficult, issue, barrier, dislike
feature requests, wish list, roadmap: improve, feature, would like, priority
reliability, stability: crash, outage, error, stable
performance, speed: fast, slow, latency
`;
