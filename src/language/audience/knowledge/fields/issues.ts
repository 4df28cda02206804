import type { Field } from "../field.js";

/** Positions on public issues. */
export const ISSUES: Field = {
  equivalents: `
death penalty, capital punishment
gun, firearm
same sex marriage, gay marriage, marriage equality
legalise, legal, legalisation, decriminalise
income differences, differences in income, income gap, inequality, income inequality, wealth gap
economy, economic, economic condition, economic situation
country, nation, national
free speech, freedom of speech, freedom of expression, say what you think
censorship, censor
tax, taxation
minimum wage, wage floor
redistribution, redistribute
deport, deportation, expel immigrants
border wall, wall on the border
gun control, gun laws, gun restrictions, gun regulation, firearm laws, firearm restrictions
abortion, termination of pregnancy
euthanasia, assisted dying, assisted suicide, assisted death, right to die, medically assisted dying
monarchy, royal family
dictatorship, one man rule, authoritarian, strongman
inflation, rising prices, cost of living, price rises
standard of living, living conditions, living standards
poverty, the poor
racism, racial discrimination, racist
sexism, gender discrimination, sexist
gender equality, equal rights for women
defence spending, military spending, military budget, defence budget, spending on defence, military expenditure, defence expenditure
public spending, government spending, state spending, public expenditure
foreign aid, overseas aid, development aid, international aid, development assistance
national debt, public debt, government debt
tariff, import tax, import duty, tax on imports
free trade, trade liberalisation
wealth tax, tax on wealth
rich people, wealthy people, millionaires
inheritance tax, estate tax, death duty
public ownership, state ownership, government ownership
universal healthcare, single payer, universal health care, universal health coverage
affordable care act, obamacare, aca
rent control, rent cap, rent freeze
debt forgiveness, loan forgiveness, debt cancellation, debt relief
affirmative action, positive discrimination, preferential hiring, racial preferences
illegal immigrant, undocumented immigrant, unauthorised immigrant, irregular migrant, illegal alien, undocumented migrant, illegal immigration
path to citizenship, pathway to citizenship, route to citizenship, amnesty
border security, border control, border patrol, border enforcement
assault weapon, assault rifle, assault style rifle, assault style weapon
conscription, national service, compulsory military service, military draft
nuclear weapons, nukes, nuclear arms
military aid, military equipment, military assistance, send weapons, supply weapons, send arms
ceasefire, truce
enlargement, expansion, more countries joining
single currency, common currency, the euro
surveillance, spying, snooping
cctv, security cameras, surveillance cameras, video surveillance
sex work, prostitution
pornography, porn
animal testing, animal experiments, testing on animals
animal welfare, animal rights
black lives matter, blm
political correctness, politically correct
pension age, retirement age
ban, prohibit, outlaw, forbid, prohibition
abolish, scrap, get rid of, do away with, eliminate, repeal
mandatory, compulsory, obligatory
allow, permit
subsidy, subsidise
sentence, punishment, penalty
organic food, organic produce
scientists, scientific community
`,
  kinds: `
`,
  namings: `
eurosceptic: leave european union | not trust european union
leaver, brexiteer: vote leave
remainer: vote remain
antivaxxer, anti vaxxer, vaccine hesitant: unlikely to get vaccine | not trust vaccine
pro life: oppose abortion | think abortion should be illegal | think abortion never permitted | think abortion never justifiable
pro choice: support abortion | think abortion should be legal | think abortion personal choice | think abortion for any reason
vote for brexit, support brexit: vote leave
tougher, stricter, tighter, stronger: more strict | more
looser, laxer, weaker: less strict | less
want more, favour more, support more, want higher: think increase | think too little
want less, want fewer, favour less, want lower, want to cut, want to reduce, support cutting: think decrease | think too much
anti immigration, anti immigrant, immigration sceptic, restrictionist: think immigration decrease | think immigration bad | allow few immigrants
pro immigration, pro immigrant: think immigration good | think immigration increase | allow many immigrants
europhile, pro european, pro eu: european union good | support european union | remain in european union
protectionist: support tariffs | support limits on imports | oppose free trade
tough on crime, law and order: support harsher sentences | think courts not harsh enough
defund: decrease funding for | decrease spending on
soak the rich, tax the rich: raise taxes on the rich | higher taxes on high incomes
anti monarchist, anti royalist: oppose monarchy | abolish monarchy
harsher, stiffer: more severe | more strict
drain on, burden on: bad for
take jobs, steal jobs: take jobs away
spend more on, more money for, boost spending on: increase spending on | spending too little on
spend less on: decrease spending on | spending too much on
nationalise, nationalisation, renationalise: public ownership | government ownership
privatise, privatisation: private ownership
`,
};
