/** Each line names a theme of public life, and after the colon the things that it covers. */
export const SOCIETY_THEMES = `
institutions, public institutions, state institutions: parliament, courts, legal system, police, government, president, army, political parties
politics, political: party, vote, election, government, parliament, politicians, president
ideology, political leaning, political orientation, political spectrum, political views: left right, liberal, conservative, party
partisanship, party affiliation, party identification, party support: party close, party voted, democrat, republican, political party
turnout, voter turnout, electoral participation: voted, vote election
electoral integrity, election fraud, vote rigging: free fair election, electoral commission, ballot secret, votes counted
activism, political participation, civic engagement, political engagement, civic participation: protest, demonstration, petition, boycott, campaign, contacted politician, volunteer, community meeting
democracy, democratic: elections, multiparty, free speech
authoritarianism, dictatorship, autocracy, strongman: military rule, one-party rule, one-man rule, strong leader, strong government, army govern
civil liberties, human rights, civil rights: freedom, free speech, say what think, rights
free speech, freedom of expression, censorship: free say, freedom say, media free, publish
press freedom, media freedom: media free, media publish, censorship, journalists
rule of law, justice, impunity: courts, law, unpunished, legal system
accountability, transparency, governance: corruption, officials, information government, monitor
government performance, government approval, job approval: handling, performance president, satisfied government, approve
public services: schools, health services, water, electricity, police, roads
infrastructure: roads, bridges, electricity, water supply, sewage, grid
power cuts, blackouts, power outages, load shedding: electricity, electric supply
economy, economic outlook, consumer confidence: economic, jobs, prices, unemployment, recession
redistribution, inequality, wealth gap: income differences, rich poor, differences wealth, income gaps
welfare, welfare state, safety net, social protection: benefits, pension, unemployed, social services, childcare
trade, globalisation, protectionism: tariffs, imported, foreign goods, free trade
foreign policy, international relations, geopolitics, foreign influence: china, russia, united states, united nations, nato, foreign, other countries
euroscepticism, eurosceptic, european integration, brexit: european union, european unification, european parliament, leave eu
defence, national security, war, conflict: army, military, terrorism, nato, armed
terrorism, extremism, radicalisation: terrorist, extremist, armed groups
crime, law and order, public safety, victimisation, insecurity: theft, stolen, burglary, assault, attacked, safe walking, unsafe, victim
police brutality, police misconduct, police violence: police force, police abuse, excessive force
domestic abuse, domestic violence, gender-based violence, intimate partner violence: beat wife, violence women, physical force wife, husband beat, partner violence
corporal punishment, smacking: discipline children, physical force children
harassment, bullying, abuse: bullied, harassed, threatened, insulted
immigration, xenophobia: immigrants, refugees, asylum, foreigners, border
tolerance, minorities, diversity, multiculturalism, inclusion: ethnic group, different religion, immigrants, homosexuals, race, discrimination
antisemitism: jews, jewish
islamophobia: muslims
racism, racial: race, ethnic, discrimination, skin colour
lgbt, lgbtq, sexuality, sexual orientation, homophobia: gay, lesbian, bisexual, transgender, homosexual, same-sex
gender equality, feminism, sexism, women's rights, gender roles: men women, women rights, women equal, women same chance, women should
patriotism, nationalism, national identity, national pride: proud country, attached country, national identity
social trust, interpersonal trust, social capital, social cohesion: people trusted, trust neighbours, people helpful, people fair
community, belonging, neighbourhood: neighbours, local area, volunteer
social class, socioeconomic status, social status, social grade: class, income, occupation, place society
religion, religiosity, faith, spirituality, worship: god, pray, church, mosque, religious
values, morals, morality, ethics: important to, right wrong, tradition, honest, justified
altruism, generosity, giving: charity, donate, volunteer, help others
environment, sustainability, green, eco-friendly, environmentalism: climate, recycle, pollution, emissions, renewable, nature, plastic, energy
climate, climate change, global warming: carbon, emissions, greenhouse, fossil fuels
extreme weather, natural disasters: flood, drought, storm, heatwave, wildfire, earthquake, cyclone
renewables, clean energy, clean power, green energy: solar, wind power, hydroelectric, biomass, renewable
energy, power generation: electricity, gas, coal, nuclear, solar, fuel, heating
fossil fuels: coal, oil, natural gas, petrol
natural resources, extractive industries: mining, oil, minerals, forest, logging
farming, agriculture: crops, livestock, land, farmer
water, sanitation, hygiene: toilet, latrine, sewage, clean water, washing hands
ageing, old age, retirement: pension, elderly, retired, older people
urbanisation, urbanity, settlement type: urban, rural, city, town, village
geography, location, place of residence, where live: region, state, province, city, county, district
origin, ancestry, heritage, roots: born, ethnic, ancestry, nationality
generation, life stage, cohort: age, year of birth
upbringing, childhood: growing up, as a child, parents
`;
