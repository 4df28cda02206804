/** Politics, justice and world affairs. */
export const POLITICS = `
partisanship, party identification, party affiliation, party loyalty, party preference, political affiliation, party allegiance, party support: party id, party identification, closer party, democrat, republican, which party, party close, party voted, political party
ideology, political leaning, political orientation, political spectrum, political views, conservatism, liberalism: left right, liberal, conservative, moderate, party
vote choice, voting intention, voting behaviour, electoral preference, horse race, past vote: vote for, voted for, candidate, party vote, election
turnout, abstention, electoral participation, voter turnout: voted, did vote, likely vote, registered vote, vote election
voting methods, postal voting, early voting, absentee voting: mail ballot, vote by mail, in person, polling station
voter suppression, voter id, ballot access, voting rights: photo id, identification vote, registration, difficult vote
electoral integrity, election integrity, election fraud, voter fraud, vote rigging, clean elections: votes counted, free fair, fraud, rigged, trust elections, ballot secret, free fair election, electoral commission
vote buying, clientelism, patronage: offered gift vote, favour vote, exchange vote, bribe voters
campaigns, campaigning, canvassing, political donations: campaign, rally, contacted party, contribute candidate, yard sign
political interest, political apathy, political engagement, political attention, political awareness: interested politics, interest politics, follow politics, attention politics, discuss politics
political efficacy, political alienation, political voice, disaffection: say in government, people like me, officials care, understand politics, influence politics, voice counts
political knowledge, civic knowledge: know name, how many years term, which party majority, quiz
politics, political: political party, vote, election, government, parliament, politicians, president
political trust, institutional trust, trust in institutions, confidence in institutions: trust parliament, trust government, confidence government, trust courts, trust police, confidence congress, trust parties
leader approval, presidential approval, approval ratings, job approval, government approval, leader ratings, favourability, government performance: approve, job performance, president, prime minister, handling, thermometer, favourable, performance president, satisfied government
head of state, head of government, executive, incumbent: president, prime minister, chancellor, king, queen
monarchy, royals: king, queen, royal family, republic
national mood, direction of the country: right direction, wrong track, things going, country heading
most important issue, top issues, national priorities, issue salience, public concerns, national problems: most important problem, important issues facing, biggest problem, most serious problem, priority
democratic values, support for democracy, regime preference, democratic backsliding: democracy preferable, democratic system, strong leader, army rule, democracy works
civil liberties, human rights, civil rights: freedom, free speech, say what think, rights
democracy, democratic: elections, multiparty, free speech
authoritarianism, autocracy, dictatorship, strongman rule, strongman: strong leader, army rule, military rule, one-party, obedience, not bother parliament, one-party rule, one-man rule, strong government, army govern
coups, military rule, military takeover: coup, army rule, military take power
checks and balances, separation of powers, executive power, oversight: president parliament, president courts, president congress, supreme court, accountable
populism, anti-elitism, anti-establishment: elites, ordinary people, politicians care, will of people, few big interests
polarisation, partisan animosity, political division: other party, divided, thermometer, opponents, compromise, elites, ordinary people
political violence, civil unrest: violence political, riots, use of force, justified violence
violence, aggression: fight, attacked, assault, weapon, threatened, violent
domestic abuse, domestic violence, gender-based violence, intimate partner violence: beat wife, violence women, physical force wife, husband beat, partner violence
terrorism, extremism, radicalisation: terrorist, extremist, armed groups
protest, activism, collective action, dissent, political participation, civic participation: demonstration, march, petition, boycott, strike, rally, protest, campaign, contacted politician, volunteer, community meeting
conspiracy theories, conspiracy beliefs: secret, cover up, hoax, plot, conspiracy
corruption, bribery, graft, sleaze, kickbacks: bribe, corrupt, gift official, dishonest officials
accountability, transparency, governance: corruption, officials, information government, monitor
local government, municipal government, local authority, local politics: council, mayor, municipality, councillor
council services, municipal services, local services, city services, public services: rubbish collection, street lighting, roads, libraries, parks, schools, water supply, health services, water, electricity, police
devolution, federalism, decentralisation, separatism, secession: independence, regional government, state government, autonomy
role of government, size of government, state intervention, big government: government responsibility, government should provide, government spending, regulation, government ownership
institutions, public institutions, state institutions: parliament, courts, legal system, police, government, president, army, political parties
public spending, government spending, austerity, spending priorities, budget priorities: spending on, spend more, too little, federal budget, cuts
taxation, tax policy, fiscal policy: taxes, tax rich, income tax, vat, tax, government spending, deficit
tax evasion, tax morale, tax compliance: cheating taxes, avoid tax, undeclared, pay taxes
inequality, redistribution, wealth gap, income gap, economic justice: income differences, rich poor, incomes equal, tax rich, reduce differences, differences wealth, income gaps
welfare dependency, benefit fraud, welfare abuse, scroungers, deservingness: benefits lazy, claiming benefits, not entitled, benefits
welfare, welfare state, safety net, social protection: benefits, pension, unemployed, social services, childcare
healthcare reform, health policy, universal healthcare: government insurance, health care law, public health system, private insurance
immigration, migration policy, border control, border security, xenophobia: immigrants, border, wall, deport, asylum, refugees, foreigners
integration, assimilation: immigrants adapt, customs, learn language, way of life
emigration, brain drain, migration intentions: live abroad, move another country, work another country, leave country, emigrate
migrant background, immigration status, migration background, nativity, country of origin: born country, born abroad, citizen, parents born, country of birth
race relations, racial justice, racial inequality, racial attitudes, racial resentment: blacks, whites, race, racial, discrimination, slavery
racism, racial: race, ethnic, discrimination, skin colour
affirmative action, positive discrimination, quotas: preference hiring, preferential, quota, reserved seats
ageism: age discrimination, discrimination age, too old, older workers
gender roles, sexism, gender equality, patriarchy, gender norms, feminism, women's empowerment, women's rights: men better, men women, working mother, housewife, women rights, equal pay, wife husband, women equal, women same chance, women should
transgender rights, trans rights, gender identity: transgender, non-binary, trans
gay rights, lgbt rights, marriage equality, same-sex marriage: gay, lesbian, homosexual, same-sex, adopt
free speech, freedom of expression, censorship: free say, freedom say, media free, publish
moral issues, social issues, permissiveness, social conservatism, moral values, culture wars: justifiable, abortion, homosexuality, divorce, euthanasia, premarital sex
secularism, church and state: religious leaders, religion politics, religious law, prayer schools
antisemitism: jews, jewish
gun ownership, firearms, guns: gun, rifle, pistol, handgun, firearm
gun control, gun laws, gun policy, gun rights, second amendment: gun permit, background checks, assault weapons, buy gun, ban guns, gun, firearm, weapon, rifle
weapons: gun, knife, rifle, pistol, handgun
policing, law enforcement, police reform: police, officers, stopped, arrest
police brutality, police misconduct, police violence: police force, police abuse, excessive force
criminal justice, justice system, sentencing, punitiveness, incarceration, punishment: courts, prison, sentences, death penalty, criminals, fair trial, offenders
capital punishment: death penalty, execution
rule of law, justice, impunity: courts, law, unpunished, legal system
victimisation, experience of crime, crime victims: victim, robbed, burglary, stolen, assaulted, attacked
fear of crime, personal safety, public safety, perceived safety, neighbourhood safety, insecurity, personal security, feeling safe: afraid walk, safe walking, feel safe, unsafe, after dark, at night, walk alone, walking alone, burglary, mugged
organised crime, gangs: gang, drug trafficking, extortion, mafia, cartel
crime, law and order: theft, stolen, burglary, assault, attacked, safe walking, unsafe, victim
antisocial behaviour, disorder, nuisance: vandalism, graffiti, noise, litter, loitering
surveillance, state monitoring: cctv, monitor, wiretap, collect information, facial recognition
foreign policy, international affairs, foreign relations, world affairs, diplomacy, isolationism, international relations, geopolitics, foreign influence: other countries, china, russia, united states, united nations, nato, world problems, foreign
international organisations, multilateralism, global governance: united nations, nato, world bank, imf, world health organization
foreign aid, development aid, overseas aid: aid, assistance countries, poor countries
defence, military, national security, war, conflict: armed forces, army, defence spending, troops, war, fight for country, military, terrorism, nato, armed
european integration, euroscepticism, eu membership, eurosceptic, brexit: european union, eu, membership, european parliament, european commission, european unification, leave eu
single currency, monetary union: euro, common currency
enlargement: new members, join eu, other countries join
free movement, open borders: live work anywhere, schengen, cross borders
regional integration: free movement, regional community, union, common market
national identity, patriotism, nationalism, national pride: proud, attached country, flag, citizen of, nationality, proud country, national identity
cosmopolitanism, global identity: world citizen, close world, attached europe
civil society, associations, group membership, voluntary organisations: member organisation, club, association, volunteer, community group
science, trust in science, scientific literacy: scientists, scientific, research, experts, physics, chemistry, biology, mathematics, engineering
press freedom, media freedom: media free, media publish, censorship, journalists
drug policy, legalisation: marijuana, cannabis, drugs legal
veterans, military service: armed forces, served military, active duty
abortion, pro-life, pro-choice: abortion, terminate pregnancy
euthanasia, assisted dying, right to die: end life, assisted suicide, incurable
term limits: two terms, limit terms, third term
constitution, constitutional reform: constitution, amendment, referendum
electoral reform, electoral system: proportional representation, electoral college, first past post, voting age, compulsory voting
primaries, nominations: primary, caucus, nominee
direct democracy, referendums: referendum, ballot initiative, citizens decide
money in politics, lobbying, campaign finance: lobbyists, donors, special interests, campaign spending
legislature, parliament, representatives: congress, parliament, senate, mp, national assembly
judiciary, supreme court, judicial independence: courts, judges, supreme court
contacting officials, constituency contact: contacted politician, contact mp, contact councillor, wrote to
political discussion, talking politics: discuss politics, political discussion, talk politics, persuade
candidate traits, leadership qualities: honest, competent, strong leader, cares about people
system support, legitimacy, political support: pride political system, respect institutions, obey government, satisfaction democracy
traditional leaders, customary authority: chiefs, traditional leader, elders
political cynicism, distrust of government: trust government, crooked, waste money, run by few
civil service, public administration: civil servants, officials, government offices, documents
open government, freedom of information: access information, public information, budget information, transparent
freedom of association, freedom of assembly: join organisation, hold meetings, protest allowed, ban organisations
religious freedom: practise religion, free worship, headscarf
hate speech, political correctness, cancel culture: offensive, allow speak, racist speak, offended, self-censor
social security, entitlements, state pensions: social security, medicare, state pension, old age
education policy, school funding: spending schools, public schools, vouchers, tuition free
housing policy, rent control: build homes, social housing, rent cap, affordable housing
public debt, deficit, fiscal responsibility: national debt, deficit, balanced budget
nationalisation, public ownership: state owned, public ownership, privatise
refugees, asylum policy, displacement: refugees, asylum, fleeing war, displaced
illegal immigration, undocumented migrants, deportation: illegal, unauthorised, deport, path citizenship
indigenous rights, first nations: indigenous, aboriginal, native, land claims
colonial legacy, reparations: colonial, empire, slavery, statues
war in ukraine, support for ukraine: ukraine, russia, sanctions, invasion, military equipment
middle east, arab-israeli conflict: israel, palestinians, gaza, iran
great powers, superpowers, foreign powers: china, united states, russia
sanctions, embargoes: sanctions, ban imports, freeze assets
nuclear weapons, disarmament: nuclear weapons, deterrent, missiles
military intervention, use of force, pacifism: send troops, military force, air strikes, war justified
conscription, national service: draft, compulsory military, fight for country
alliances, collective defence: nato, allies, common defence
peace, reconciliation, post-conflict: peace agreement, forgive, former combatants, truth commission
threat perception, security threats: threat, war, terrorist attack, worried
prostitution, sex work: prostitution, pay for sex
pornography: porn, adult content, explicit
sexual harassment, sexual violence, sexual assault: unwanted sexual, touched, rape, forced sex
child abuse, child protection, child welfare: abused children, neglected, mistreated, child labour
human trafficking, modern slavery: trafficking, forced labour
crime reporting: reported police, report crime, why not report
property crime, theft: burglary, stolen, car theft, shoplifting, break-in
violent crime: assault, robbery, murder, knife, attacked
vigilantism, mob justice: take law own hands, lynching
legal problems, access to justice, legal aid: lawyer, dispute, court case, legal advice
`;
