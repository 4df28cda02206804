import type { Field } from "../field.js";

/** Climate, energy and waste. */
export const ENVIRONMENT: Field = {
  equivalents: `
climate change, global warming, climate crisis, climate emergency, climate
human activity, man made, manmade, caused by humans, human caused, anthropogenic
environment, environmental, the planet, eco, green issues
sustainable, eco friendly, environmentally friendly, sustainability
electricity, electric, power, electrical
mains, grid
rubbish, garbage, trash, waste
recycle, recycling, separate waste, sort waste
plastic bags, carrier bags
solar panels, photovoltaic, rooftop solar
power cut, blackout, outage, load shedding
heating, heat
air conditioning, aircon
fridge, refrigerator
air quality, air pollution
nuclear power, nuclear energy, atomic energy
renewables, renewable energy, green energy, clean energy
wind power, wind energy, wind farm, wind turbine
carbon tax, tax on fossil fuels, fuel tax
carbon footprint, carbon emissions
`,
  kinds: `
renewable, renewable energy: solar, wind, hydroelectric, biomass, geothermal
fossil fuel: coal, oil, natural gas
`,
  namings: `
environmentalist, eco conscious, environmentally conscious: concerned about environment | worry about climate change | environment important | interested in environment
climate sceptic, climate denier, climate change denier, climate change sceptic: think climate not changing | not believe climate change
`,
};
