/** Neighbourhoods, transport and the environment. */
export const PLACES = `
neighbourhood satisfaction, liveability, quality of place: place to live, local area, neighbourhood
local amenities, local facilities: shops, library, parks, leisure centre, playground, post office
utilities, amenities: electricity, water, gas, sewage, broadband
green spaces, open spaces, outdoor spaces, urban nature, greenery: park, garden, playground, trees, woods, nature
urban planning, development, regeneration, gentrification, zoning: new housing, building, construction, planning, town centre
street cleanliness, littering, fly-tipping: litter, street cleaning, rubbish, graffiti, dog fouling
waste, waste management, refuse, recycling: rubbish collection, garbage, bins, recycle, compost, separate waste, rubbish, reuse
public transport, transit, mass transit: bus, train, tram, metro, subway, underground, rail
transport, mobility, getting around: car, bus, train, bicycle, taxi, motorcycle, public transport
active travel, active transport, micromobility: walk, cycle, bicycle, scooter, on foot
travel mode, mode of transport, modal choice: get to work, travel to work, car, bus, train, walk, bicycle, journey
traffic, congestion, traffic policy, traffic management: traffic, roads, speed limit, congestion charge, parking
road maintenance, road conditions, road quality: potholes, roads, pavements, repairs
car ownership, vehicle ownership, car access: own car, cars household, have car, vehicle, driving licence
cars, automotive, motoring: vehicle, drive, toyota, ford, volkswagen, bmw, tesla
electric vehicles, evs, e-mobility: electric car, hybrid, charging, plug-in, tesla
autonomous cars, autonomous vehicles, self-driving: driverless, self-driving
ride-hailing, ridesharing, shared mobility, carpooling: uber, lyft, taxi, car share, bike share
pollution, air quality, environmental quality: pollution, smog, emissions, noise, contaminated, air
fossil fuels: coal, oil, natural gas, petrol
environment, sustainability, green, eco-friendly, environmentalism, carbon footprint, environmental impact: climate, recycle, pollution, emissions, renewable, nature, plastic, energy, carbon, offset, recyclable, reusable, organic, environmentally
climate scepticism, climate denial, climate beliefs: climate change caused, human activity, climate changing, exaggerated, global warming
extreme weather, natural disasters: flood, drought, storm, heatwave, wildfire, earthquake, cyclone
climate policy, climate action, net zero, decarbonisation: emissions, carbon tax, fossil fuels, renewable, climate neutral
climate, climate change, global warming: carbon, emissions, greenhouse, fossil fuels
green behaviour, pro-environmental behaviour, sustainable living, eco-friendly habits, sustainable lifestyle: recycle, reduce energy, reusable, less meat, plastic, public transport
home energy, energy efficiency, energy saving, retrofit: insulation, heating, heat pump, solar panels, boiler, thermostat, reduce energy
energy, power generation: electricity, gas, coal, nuclear, solar, fuel, heating
renewables, clean energy, clean power, green energy: solar, wind power, hydroelectric, biomass, renewable
biodiversity, conservation, wildlife: species, nature, habitat, forests, protected areas
animal welfare, animal rights: cruelty, animal testing, free range, factory farming, hunting
drinking water, water access, water supply, water quality: tap water, piped, source water, clean water, borehole
electrification, energy access, cooking fuel: electricity, grid, firewood, charcoal, generator
power cuts, blackouts, power outages, load shedding: electricity, electric supply
natural resources, extractive industries: mining, oil, minerals, forest, logging
water: toilet, latrine, sewage, clean water, washing hands
geography, location, place of residence: region, state, province, city, county, district
road safety, traffic safety, driving safety, dangerous driving, risky driving: seat belt, seatbelt, helmet, speed limit, speeding, drink drive, driving alcohol, text driving, phone driving, road accident
emergency preparedness, disaster preparedness: first aid, evacuation, emergency kit, emergency plan, supplies
natural hazards: flood, earthquake, hurricane, wildfire, tornado
commute, commuting, journey to work: get to work, travel to work, journey work
cycling, bike use: bicycle, bike, cycle, cycle lanes
parking: park car, parking space, car park
driving, driving habits, car use, mileage: drive, driving licence, miles, kilometres, car journeys
car buying, vehicle purchase: new car, used car, dealer, next car
fuel prices, petrol prices: petrol, diesel, gasoline, fuel cost
rail travel: train, railway, station, rail
bus services, buses: bus, bus stop, coach
motorcycles, two-wheelers: motorbike, moped, scooter
journey times, travel time, trip length: how long journey, minutes travel, distance, commute time
trip purpose: purpose journey, reason trip, business, leisure
transport accessibility, step-free access: wheelchair, lift, ramp, accessible, step-free
passenger information, wayfinding: announcements, signs, timetable, real-time information
walkability, pedestrians: pavements, sidewalks, crossings, walk
road pricing, clean air zones: congestion charge, toll, low emission zone
noise pollution, noise nuisance: noise, noisy, quiet
street lighting: street lights, lit, dark
town centres, high streets, downtown: town centre, high street, shops, market
libraries: library, borrow books, library card
leisure facilities, sports facilities, recreation: swimming pool, leisure centre, sports ground, playground
flooding, flood risk: flood, flooded, drainage, sea level
drought, water scarcity, water conservation: drought, water shortage, save water, rainfall
heatwaves, cooling: extreme heat, air conditioning, hot weather
home heating: heating, boiler, heat pump, radiator, stove
solar power, rooftop solar: solar panels, photovoltaic, solar
wind power, wind farms: wind turbines, wind, offshore
nuclear power, nuclear energy: nuclear, reactor, radioactive
fracking, drilling: shale gas, fracking, offshore drilling
energy suppliers, tariffs, smart meters: energy supplier, tariff, smart meter, switch supplier
energy security, energy independence: energy supply, dependent imports, shortages
plastic waste, single-use plastics, reusables: plastic bags, reusable, bottles, straws, refill
carbon offsetting: offset, carbon credits
climate anxiety, climate concern, eco-anxiety: worried climate, climate serious, threat climate
climate adaptation, climate resilience: adapt, prepare, drought, flood, changed practices
deforestation, forests: trees, logging, forest, planting
oceans, marine environment, coasts: sea, ocean, beach, coral, overfishing
sanitation, toilets, sewerage: toilet, latrine, sewage, open defecation
postal services, mail: post office, letters, parcels, stamps
fire safety: smoke alarm, fire, extinguisher
`;
