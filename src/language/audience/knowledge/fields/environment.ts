import type { Field } from "../field.js";

/** Climate, energy and waste. */
export const ENVIRONMENT: Field = {
  equivalents: `
climate change, global warming, climate crisis, climate emergency, climate
human activity, man made, manmade, caused by humans, human caused, anthropogenic, human made, human actions, caused by people
environment, environmental, the planet, eco, green issues
sustainable, eco friendly, environmentally friendly, sustainability, environmentally responsible, eco conscious
electricity, electric, power, electrical
mains, grid
rubbish, garbage, trash, waste
recycle, recycling, separate waste, sort waste
plastic bags, carrier bags
solar panels, photovoltaic, rooftop solar, solar pv, pv panels
power cut, blackout, outage, load shedding, power failure, power interruption
heating, heat
air conditioning, aircon, air conditioner, air con
fridge, refrigerator
air quality, air pollution
renewable, green energy, clean energy, renewable energy, green electricity, renewables
wind power, wind energy
nuclear power, nuclear energy, nuclear plant, atomic energy
fracking, hydraulic fracturing, shale gas
hydropower, hydroelectric, hydro
emissions, greenhouse gas, carbon emissions, co2
net zero, carbon neutral, climate neutral
carbon tax, carbon price, tax on fossil fuels, taxes on fossil fuels, tax on carbon
carbon offset, offset emissions, offset flights
carbon footprint, environmental footprint, climate impact
energy bills, energy costs, energy prices, fuel bills
energy supplier, energy provider, energy company, utility company
save energy, reduce energy, conserve energy, use less energy, energy saving, cut energy
save water, conserve water, use less water, reduce water
insulation, insulated
double glazing, double glazed, double pane
boiler, furnace
wood burner, wood stove, log burner, wood burning stove
home battery, battery storage
compost, composting
single use, disposable, throwaway
reusable, refillable
flood, flooded, inundation
wildfire, bushfire, forest fire
heatwave, heat wave, extreme heat
hurricane, cyclone, typhoon
extreme weather, severe weather
sea level rise, rising sea levels, rising seas
biodiversity loss, species loss, extinction, loss of species
deforestation, forest loss
pollution, polluted, contamination, contaminated
smog, dirty air, polluted air, air pollution
wind farm, wind turbine
`,
  kinds: `
renewable, renewable energy: solar, wind, hydroelectric, biomass, geothermal
fossil fuel: coal, oil, natural gas
extreme weather, natural disaster: flood, drought, wildfire, heatwave, hurricane, storm, tornado
low carbon heating: heat pump, solar thermal
`,
  namings: `
environmentalist, eco conscious, environmentally conscious: concerned about environment | worry about climate change | environment important | interested in environment
climate sceptic, climate denier, climate change denier, climate change sceptic: think climate not changing | not believe climate change
climate anxious, climate anxiety, eco anxious, eco anxiety, climate concerned: worry about climate change
overblown, overhyped, hyped up: exaggerated
turn down the heating, turn the heating down, turn down the thermostat: reduce heating | lower temperature
`,
};
