import type { Field } from "../field.js";

/** Getting about, and travel. */
export const TRANSPORT: Field = {
  equivalents: `
car, automobile, motor vehicle, vehicle, auto, motorist
electric car, electric vehicle, ev, battery electric
petrol, gasoline
motorbike, motorcycle
public transport, public transit, transit
fly, flyer, flier, flight, air travel, travel by plane, travel by air, plane, airplane
holiday, vacation, holidaymaker
trip, travel, traveller, journey
commute, commuter, travel to work, get to work
seat belt, seatbelt, buckle up
speed, speeding, over the speed limit, above the speed limit
drink drive, drunk driving, drive after drinking
driving licence, driver licence
cab, taxi
ride hailing, rideshare, ride sharing
subway, metro, underground, tube
train, rail, railway
lorry, truck
baggage, luggage, bag, suitcase
lost, missing, mislaid
on board, on a plane, on a flight, in flight
hotel, lodging
carpool, car share, lift share
scooter, e scooter
suv, sport utility vehicle
congestion, traffic jam
layover, stopover, connecting flight
low cost airline, budget airline, low cost carrier
economy class, coach class
package holiday, package tour
`,
  kinds: `
luxury car, luxury vehicle, luxury car brand: audi, bmw, mercedes, lexus, porsche, jaguar, land rover, maserati, bentley, ferrari, cadillac
german car: audi, bmw, mercedes, volkswagen, porsche, opel
japanese car: toyota, honda, nissan, mazda, subaru, suzuki, lexus, mitsubishi
car: suv, truck, van, electric car, hybrid, convertible
public transport: bus, train, tram, metro, subway, underground, rail
ride hailing: uber, lyft, bolt
active travel: walk, cycle, bicycle
`,
  namings: `
can drive: driving licence
globetrotter, jetsetter: travel abroad often
ev: electric car
driver, motorist: drive car | own car
carless, car free: not own car
`,
};
