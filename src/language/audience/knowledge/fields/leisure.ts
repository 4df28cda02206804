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
museum, gallery
book, novel
magazine, periodical
tv show, tv series, programme
celebrity, famous people, celeb
hobby, hobbyist, for fun, amateur
campsite, campground
holiday rental, vacation rental, self catering
staycation, domestic holiday
diy, do it yourself, home improvement
gardening, gardener
photography, photographer
board game, tabletop game
american football, nfl
athletics, track and field
martial arts, combat sports
`,
  kinds: `
pet: dog, cat, rabbit, hamster, bird, fish, reptile
sport, exercise: football, tennis, golf, basketball, rugby, cricket, baseball, swimming, yoga, running, cycling, gym, hockey, skiing
team sport: football, basketball, rugby, volleyball, hockey, netball, cricket, baseball
racket sport: tennis, badminton, squash, padel
winter sport: skiing, snowboarding, ice skating
water sport: surfing, sailing, kayaking, diving, rowing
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
`,
};
