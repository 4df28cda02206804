import type { Field } from "../field.js";

/** Homes and the places around them. */
export const HOUSING: Field = {
  equivalents: `
rent, renter, tenant, rented, rental
home, house, dwelling, accommodation, property, housing
flat, apartment, condo
city, urban, urbanite, metropolitan, metro
countryside, rural, rural area, the sticks
suburb, suburban, suburbanite, outskirts
neighbourhood, local area, their area, locally, where they live
evicted, eviction
homeless, sleeping rough, homelessness
social housing, council housing, public housing, council house
move house, moved home, relocate
roommate, flatmate, housemate
rubbish collection, bin collection, refuse collection, waste collection, garbage collection
street lighting, street lights, streetlights
pavement, sidewalk
green space, park
washing machine, washer
tumble dryer, clothes dryer
cooker, stove
`,
  kinds: `
rural, countryside: village, farm, hamlet
urban, city: big city, large city, capital, suburb
midwest, midwestern, midwesterner: east north central, west north central
northeast, northeastern, northeasterner: new england, middle atlantic
southern states, southerner, the south: south atlantic, east south central, west south central
west coast: pacific
homeowner, own home, own house: own outright, owned, mortgage, owner occupier
`,
  namings: `
homeowner, home owner, owner occupier: own home
first time buyer: buy first home
`,
};
