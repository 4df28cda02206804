/** Words that say that something is absent, over or shunned. To pass over one would turn a description round. */
export const PRIVATIVE = `free, averse, aversion, shy, avoid, shun, skip, miss, ignore, neglect, abstain, refuse, reject, decline,
  deny, denier, resist, quit, quitter, stop, cease, cancel, drop, dropout, ditch, dump, abandon, desert, lapse, churn, defect,
  switch, leave, leaver, left, lose, lost, loss, fail, forget, forgo, ban, abolish, scrap, eliminate, prohibit, forbid, outlaw,
  block, blocker, boycott, cut, reduce, decrease, slash, shrink, limit, restrict, curb, end, remove, repeal, deprived, short,
  shortage, absent, absence, excluded, barred, denied, die, dead, death, off, out, less, fewer, few, sceptic, doubt, doubter, hesitant, opt out`;

/** Words for what is bad or hard, beside the negative poles. */
export const ADVERSE = `problem, issue, trouble, burden, strain, stress, stretched, pressure, overwhelmed, overworked, overloaded,
  exhausted, fatigue, tired, worn, weary, drained, sick, ill, pain, hurt, harm, damage, suffer, danger, threat, risk, risky,
  crime, criminal, illegal, offence, crisis, mess, chaos, waste, rip, ripoff, scam, fraud, fake, false, lie, corrupt, crooked, biased, wrong, weak, slow, late,
  delay, dirty, noisy, crowded, broken, broke, poor, debt, arrears, cost, costly, pricey, impossible, excessive, annoyed,
  annoying, irritated, angry, upset, sad, down, low, lonely, isolated, depressed, anxious, nervous, guilty, regret, resent,
  complain, complaint, blame, criticise, offended, insulted, abuse, bully, harass, attack, victim, violation, mind, bother,
  nuisance, hassle, confusing, confused, complicated, tedious, stuck, trapped, cheated, exploited, underpaid, undervalued`;
