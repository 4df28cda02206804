import type { Field } from "../field.js";

/** Crime, safety and mistreatment. */
export const CRIME: Field = {
  equivalents: `
tax evasion, cheat on taxes, evade tax, dodge tax, tax fraud
cyberbullied, cyberbullying, electronic bullying, bullied online, online bullying
bribe, backhander, kickback, bribery, bung, payoff, under the table, shaken down, shake down, grease palms, informal payment, unofficial payment
corrupt, corruption, crooked
victim, victimised, been targeted
burglary, burgled, break in, broken into, home invasion, housebreaking
assault, attacked, mugged, beaten up, physically attacked, physical attack
discriminated, discrimination, treated unfairly, unfair treatment
harassed, harassment, bullied, bullying
after dark, at night, night time, nighttime, in the dark
domestic violence, domestic abuse, partner violence, intimate partner violence, spousal abuse, abusive partner
robbed, robbery, mugging
stolen, theft, nicked, thief
scam, fraud, scammed, defrauded, con artist, conned, swindled, fraudster
arrested, detained
prison, jail, incarcerated, behind bars, imprisoned, locked up, served time
stopped by police, pulled over, stop and search, police stop
weapon, armed
pickpocket, pickpocketed, pocket picked
shoplift, steal from a shop, steal from a store
vandalism, vandalised, criminal damage, property damage
identity theft, identity fraud, id theft, identity stolen
phishing, scam email, fraudulent email
extortion, blackmail, protection money, extorted
kidnap, abduct, abduction
murder, homicide
sexual assault, sexual violence, sexually assaulted
sexual harassment, unwanted sexual attention, unwanted sexual advances
verbal abuse, insulted, called names, name calling, verbally abused
threatened, intimidated, threats, intimidation
stalked, stalking, stalker
hate speech, hateful content
trolled, online abuse, online harassment, harassed online, abused online
antisocial behaviour, anti social behaviour, nuisance behaviour
gang, gang member
drug dealing, drug trafficking, drug sales, sell drugs
fight, physical fight, brawl
convicted, conviction, criminal record
police brutality, excessive force, police violence
burglar alarm, security alarm, alarm system, home security system
neighbourhood watch, crime watch
fare dodging, dodge fares, avoid a fare, fare evasion, ride without a ticket
benefit fraud, welfare fraud, cheat on benefits
terrorism, terrorist, terror attack, terrorist attack
witness, witnessed, bystander
vigilante, take the law into own hands, mob justice
shoplifting, stealing from shops
`,
  kinds: `
crime: burglary, theft, robbery, assault, fraud
violent crime: assault, robbery, rape, murder, mugging
property crime: burglary, theft, vandalism, arson
cybercrime: hacking, phishing, identity theft, malware, ransomware, online fraud
gun, firearm: handgun, pistol, revolver, rifle, shotgun
`,
  namings: `
picked on: bullied
fell for, fallen for, taken in by: victim of
go to the police, went to the police, call the police, tell the police: report to police
scared to walk, afraid to walk: feel unsafe walking
fear of crime, fear crime: worry about crime | feel unsafe
ex offender, ex con, ex prisoner: been in prison | convicted
`,
};
