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
ruling party, governing party, party in power, incumbent party
court, judiciary, legal system, justice system, court of law
police, cop, police officer, law enforcement, policeman
army, military, armed forces, soldier, troops
leader, chief
media, press
european union, eu
united nations, un
united states, usa, america
protest, demonstration, demo, protester, demonstrator, protest march, rally, demonstrate, street protest
petition, e petition
strike, industrial action, walkout
campaign, canvass
mail in, postal, by mail, absentee, vote by post, postal vote, mail ballot
undecided, swing voter, floating voter
independent, unaffiliated
mayor, head of the council
councillor, council member, alderman
local government, council, municipality, local authority, local council, city council, town council, city hall
rigged, fraudulent, election fraud, voter fraud, electoral fraud, stolen election, vote rigging
candidate, nominee
referendum, plebiscite
early voting, vote early, before election day, advance voting, advance poll, advance polling, early voter
polling station, polling place, ballot box
registered to vote, registered voter, voter registration, electoral roll, electoral register
electoral commission, election commission, election authority, electoral authority
voter id, photo id, identification to vote, id when voting, photo id to vote
primary election, primaries
midterms, midterm election
party identification, party affiliation, party id, partisanship
opposition, opposition party
yard sign, lawn sign, campaign sign
town hall meeting, public meeting, community meeting, town meeting, municipal meeting
official, public official, government official, bureaucrat, civil servant
ordinary people, average person, common people
supreme court, scotus
coup, military takeover, military coup, military take over
military rule, army rule, junta, military government, army govern
one party rule, single party rule, one party state
technocracy, rule by experts, experts make decisions, technocrat
term limit, limit on terms, two term limit
proportional representation, pr voting
compulsory voting, mandatory voting
impeach, impeachment
polarised, polarisation, divided
vote buying, buy votes, sell vote, in exchange for vote, in return for vote
european central bank, ecb
international monetary fund, imf
african union, au
federal government, national government, central government
secession, separatism, separatist, secessionist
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
sat out the election, did not turn out: not vote
cast a ballot, cast a vote, went to the polls, turn out to vote: vote
likely voter: likely to vote | certain to vote
first time voter: voted for first time
swing voter, floating voter, persuadable: undecided | might change mind
party loyalist: close to party | identify with party
nonpartisan, non partisan, politically homeless: not close to party | no party
politically disengaged, politically apathetic, tuned out: not interested in politics
politics junkie, politico, politically interested: very interested in politics
out of touch: not care what people think | not listen | not understand problems
on the take: corrupt
strongman, strongman leader, autocrat: strong leader
how democracy is working, state of democracy: way democracy works | democracy
take to the streets, took to the streets: attend protest
conspiracy theorist, conspiracist: believe conspiracy
election denier: think election rigged | think election not legitimate
`,
};
