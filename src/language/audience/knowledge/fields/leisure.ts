import type { Field } from "../field.js";

/** Pastimes, sport, games and pets. */
export const LEISURE: Field = {
  equivalents: `
leisure, leisure time, free time, spare time
fine art, visual art
football, soccer
cycle, cyclist, bike, bicycle, biking
run, runner, jog, jogger
pet, companion animal
cinema, movie theatre, the movies, the pictures
theatre, plays
concert, gig, live music
museum, museum or gallery
book, novel, novels
magazine, periodical
tv show, tv series, programme
celebrity, famous people, celeb
hobby, hobbyist, for fun, amateur, pastime
art gallery, art museum, art exhibition
theme park, amusement park
nightclub, clubbing, night club
stand up comedy, comedy club, comedy show
musical instrument, instrument
sing, singer
hip hop, hiphop, rap
electronic music, edm, electronic dance music, dance music
rhythm and blues, r and b, rnb
k pop, kpop
rom com, romcom, romantic comedy
non fiction, nonfiction
comic, comic book
crime fiction, detective fiction, whodunnit
gardening, gardener
photography, photographer, take photos
fishing, angling, angler
birdwatching, birding, birder, bird watching
board game, tabletop game, boardgame
role playing game, rpg
first person shooter, fps
massively multiplayer, mmo, mmorpg
multiplayer, multi player
esports, e sports, competitive gaming
in game purchase, microtransaction, in app purchase, in game spending
mobile game, phone game, smartphone game
playstation, ps4, ps5
table tennis, ping pong
athletics, track and field
formula 1, f1
mixed martial arts, mma
american football, gridiron
horse riding, horseback riding, equestrian
rock climbing, climber
ski, skier
golf, golfer
live sport, sporting event, sports event, live match
olympics, olympic games
vet, veterinarian, veterinary
neutered, spayed, desexed
rescue centre, animal shelter
pedigree, purebred
dry food, kibble
christmas, xmas
fancy dress, costume
campsite, campground
martial arts, combat sports
`,
  kinds: `
pet: dog, cat, rabbit, hamster, bird, fish, reptile
sport, exercise: football, tennis, golf, basketball, rugby, cricket, baseball, swimming, yoga, running, cycling, gym, hockey, skiing
team sport: football, soccer, basketball, rugby, hockey, volleyball, baseball, cricket, netball, handball
racket sport, racquet sport: tennis, badminton, squash, padel, table tennis, pickleball
winter sport, snow sport: skiing, snowboarding, ice skating
water sport: surfing, sailing, kayaking, canoeing, rowing, diving, paddleboarding
combat sport, martial arts: boxing, judo, karate, taekwondo, wrestling, mma, kickboxing, jiu jitsu
motorsport, motor racing: formula 1, nascar, motogp, indycar
crafts, crafting, crafter: knitting, sewing, crochet, embroidery, pottery, woodworking, quilting
dog: puppy
cat: kitten
`,
  namings: `
cinemagoer, cinema goer, moviegoer, filmgoer: go to cinema
gymgoer, gym goer, gym member: go to gym
concertgoer, gig goer, festivalgoer: go to concerts
bookworm: love reading | love books
cinephile, film buff, movie buff: love movies
foodie: interested in food | love cooking
petrolhead, gearhead: love cars
metalhead: love metal
animal lover: love pets | love animals
trekkie, trekker: star trek fan
theatregoer, theatre goer: go to theatre
museumgoer, museum goer: visit museums
clubber, partygoer, party animal: go to nightclubs | go to parties
musician: play musical instrument
green fingered, green thumb: gardening
dog person, dog parent: own dog | like dogs
cat person, cat parent: own cat | like cats
pet parent: own pet
root for, cheer for: support
`,
};
