import type { Field } from "../field.js";

/** Voting, parties and institutions. */
export const POLITICS: Field = {
  equivalents: `
government, govt, gov, the state
politics, political, public affairs, current affairs
direction of country, state of country, how things are going, way things are going, country is heading
left, left wing, left winger, leftist, lefty, leftie, left leaning, left of centre
right, right wing, right winger, rightist, right leaning, right of centre
centrist, moderate, middle of the road
liberal, progressive
conservative, tory
republican, gop
democrat, democratic, dem
election, poll, ballot
president, head of state
prime minister, pm, premier
parliament, national assembly, legislature, congress
mp, member of parliament, legislator, lawmaker
politician, political leader
ruling party, governing party, party in power
court, judiciary, legal system, justice system, court of law
police, cop, police officer, law enforcement, policeman
army, military, armed forces, soldier, troops
leader, chief
media, press
european union, eu
united nations, un
united states, usa, america
protest, demonstration, demo, protester, demonstrator, protest march, rally
petition, e petition
strike, industrial action, walkout
campaign, canvass
mail in, postal, by mail, absentee
undecided, swing voter, floating voter
independent, unaffiliated
mayor, head of the council
councillor, council member, alderman
local government, council, municipality, local authority
rigged, fraudulent
voter id, id when voting, photo id to vote
primary election, primaries
single currency, the euro
enlargement, expansion
coup, military takeover, military take over
conscription, military draft, national service
defence spending, military spending, military budget, defence budget
foreign aid, overseas aid, development aid
supreme court, scotus
town hall meeting, municipal meeting, council meeting, community meeting
parent association, pta, parent teacher association
yard sign, lawn sign
`,
  kinds: `
`,
  namings: `
abstainer, nonvoter, non voter, abstained: not vote
turned out: voted
politically engaged, political junkie: interested in politics
apolitical: not interested in politics
activist: attend protest
royalist, monarchist: support monarchy
feminist: support gender equality
far right, hard right: very right
far left, hard left: very left
centrist: neutral left right
`,
};
