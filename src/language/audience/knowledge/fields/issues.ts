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
minimum wage, living wage
redistribution, redistribute
deport, deportation
border wall, wall on the border
gun control, gun laws, gun restrictions
abortion, termination of pregnancy
euthanasia, assisted dying, assisted suicide
monarchy, royal family
dictatorship, one man rule, authoritarian, strongman
inflation, rising prices, cost of living, price rises
standard of living, living conditions, living standards
poverty, the poor
racism, racial discrimination, racist
sexism, gender discrimination, sexist
gender equality, equal rights for women
free trade, trade liberalisation
tariff, import duty
genetically modified, gm, gmo, genetically engineered
organic food, organic produce
animal testing, animal experiments
affirmative action, positive discrimination
scientists, scientific community
`,
  kinds: `
`,
  namings: `
eurosceptic: leave european union | not trust european union
leaver, brexiteer: vote leave
remainer: vote remain
antivaxxer, anti vaxxer, vaccine hesitant: unlikely to get vaccine | not trust vaccine
pro life: oppose abortion | think abortion should be illegal
pro choice: support abortion | think abortion should be legal
vote for brexit, support brexit: vote leave
tougher, stricter, tighter, stronger: more strict | more
looser, laxer, weaker: less strict | less
want more, favour more, support more, want higher: think increase | think too little
want less, want fewer, favour less, want lower, want to cut, want to reduce, support cutting: think decrease | think too much
`,
};
