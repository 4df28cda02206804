import type { Field } from "../field.js";

/** Crime, safety and mistreatment. */
export const CRIME: Field = {
  equivalents: `
tax evasion, cheat on taxes, evade tax, dodge tax, tax fraud
cyberbullied, cyberbullying, electronic bullying, bullied online, online bullying
bribe, backhander, kickback, bribery, bung, payoff, under the table
corrupt, corruption, crooked
victim, victimised, been targeted
burglary, burgled, break in, broken into
assault, attacked, mugged
discriminated, discrimination, treated unfairly, unfair treatment
harassed, harassment, bullied, bullying
after dark, at night, night time, nighttime, in the dark
domestic violence, domestic abuse, partner violence
robbed, robbery, mugging
stolen, theft
scam, fraud, scammed, defrauded
arrested, detained
prison, jail, incarcerated, behind bars
stopped by police, pulled over
weapon, armed
antisocial behaviour, anti social behaviour, nuisance behaviour
cctv, video surveillance, surveillance cameras
terrorism, terrorist attack
sexual assault, rape
shoplifting, stealing from shops
`,
  kinds: `
crime: burglary, theft, robbery, assault, fraud
`,
  namings: `
`,
};
