/** Leisure and travel. */
export const LEISURE = `
entertainment: film, television, music, video game, concert, theatre
music genres, music taste, musical taste: rock, pop, jazz, classical, hip hop, metal, folk, country music, techno, reggae, opera
film genres, movie genres, film taste: horror, thriller, comedy, romantic, documentary, western, science fiction, action
reading: book, novel, poetry, library
arts, culture, cultural activities: museum, theatre, gallery, exhibition, opera, concert, painting, poetry
hobby, pastime, leisure, free time, spare time, interests, passions: hobby, interested in, leisure, sport, gardening, books, cooking, music, travel
lifestyle: hobby, leisure, exercise, diet, travel, smoking, alcohol, going out, healthy
nightlife, going out, partying: bar, pub, nightclub, party, dancing
outdoors, nature: hiking, camping, countryside, outdoor, fishing, gardening, wildlife
sport, athletics: football, basketball, tennis, cricket, rugby, golf, baseball, hockey, swimming, jogging, cycling
pets, animals: dog, cat, pet, animal, horse
celebrations, festivities, traditions: christmas, easter, thanksgiving, ramadan, diwali, birthday, wedding
electronic music, dance music, edm: techno, house music, trance, disco
weather, forecasts: rain, temperature, snow, storm
extreme sports, adventure sports: skydiving, bungee, climbing, surfing, paragliding
space exploration, space travel: nasa, astronaut, mars, moon
air travel, aviation, flying: flight, plane, airline, airport
accommodation, lodging: hotel, hostel, airbnb, campsite
grammar, punctuation: comma, spelling, apostrophe
holidays, vacations, leisure travel, tourism, travel: holiday, trip, destination, abroad, nights away, hotel, flight, vacation
business travel: business trip, travel for work, purpose trip
trip planning, booking, reservations: book, travel agent, in advance, website
fares, ticket prices, ticketing: fare, ticket, price, pass
luggage, baggage: bag, suitcase, carry-on, overhead
comfort, legroom, seating, crowding: seat, space, comfortable, crowded, recline
punctuality, reliability of service, disruption, delays, lateness: on time, late, delayed, cancelled
catering, in-flight meals, refreshments: food, meal, drinks, snack
attractions, sightseeing, days out: museum, theme park, zoo, tour, landmarks
live events, live entertainment, festivals: concert, gig, festival, theatre, tickets, match
spectator sport, sports fandom, following sport: watch sport, fan, team support, attend match, league
crafts, handicrafts: knitting, sewing, woodwork, making
gardening, horticulture: garden, plants, allotment, grow vegetables
tabletop games: board games, card games, puzzles, chess
visual arts, fine art: painting, gallery, exhibition, sculpture, drawing
performing arts: theatre, dance, opera, ballet, concert
etiquette, manners, social norms, courtesy, politeness: rude, polite, acceptable, appropriate, courteous
rule breaking, non-compliance, violations, disobedience: violation, against rules, illegal, broke, ignored, not allowed
family gatherings, get-togethers: guests, dinner, celebrate, host, family meal
gambling, betting: lottery, casino, bet, poker, slot machine
holiday destinations, travel destinations: countries visited, destination, where holiday, abroad, beach
domestic tourism, staycations, short breaks: weekend away, city break, holiday own country
package holidays, tour operators: package, all-inclusive, tour, travel agent
cruises: cruise, ship, ferry
camping, caravanning: tent, campsite, caravan, motorhome
travel companions, party size, solo travel: travelling with, alone, group, family
length of stay: nights, how long stay, days
hotel rooms, guest experience: room, bed, check-in, housekeeping, reception
airports, airport security: airport, security, check-in, boarding, lounge, passport control
airlines, carriers, cabin class: airline, economy, business class, low-cost carrier
in-flight entertainment, onboard wifi: films on board, wi-fi, screen
car hire, car rental: rent car, hire car
visas, travel documents: visa, passport, entry requirements
souvenirs, duty free: souvenir, gift shop, duty free
overtourism, tourism impact: tourists, overcrowding, visitors
museums, heritage, historic sites: museum, castle, monument, exhibition, historic
playing music, music making: instrument, sing, choir, band
dancing: dance, ballet, salsa
photography: photos, camera
football, soccer: football, premier league, world cup, club support
team sports: football, basketball, rugby, cricket, volleyball, hockey
racket sports: tennis, badminton, squash, padel
water sports, swimming: swim, surf, sail, kayak, diving
winter sports: ski, snowboard, skating
combat sports, martial arts: boxing, judo, karate, wrestling
motorsport: formula one, nascar, racing
major sporting events: olympics, world cup, super bowl
gyms, fitness clubs: gym, membership, classes, personal trainer
yoga, pilates: yoga, pilates, stretching
hunting, fishing, field sports: hunt, fish, shooting, angling
sports betting, fantasy sports: bet sport, bookmaker, odds, fantasy league
problem gambling: chasing losses, bet more than afford, gambling problem
pet care, pet food, veterinary care: vet, pet food, dog walking, grooming
books, book reading, e-books: books, novel, kindle, author, fiction
comics, anime: comic, manga, anime, superhero
collecting: collect, stamps, antiques, cards
christmas, festive season: christmas, presents, tree, festive
halloween: halloween, costume, trick or treat
`;
