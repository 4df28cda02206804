import { phrases } from "./phrases.js";

/** Beside `FILLER`, what may stand around any of the respondent's own details. */
export const OWN_PADDING = phrases(`
  now, today, actual, present, yourself, primary respondent, main respondent, selected respondent, sample adult, sampled adult,
  interviewee, panelist, panellist, constructed, generated, anchor, person, edited, cleaned, confirmed, resolved, allocated, imputed, imputation, variable, var,
  demographic, background, weighting, for weighting, screener, write in, enter a number, give, specify, actuel, actuellement,
  interviewé, actualmente, entrevistada, informante, persona entrevistada, respondente, inquirido, welchem, jetzt, befragte person,
  befragten person, zielperson, intervistato, dell'intervistato, del rispondente, rispondente, quale, che, van, welk, respondenta, respondenten, vastaajan, vad,
  hva, hvad, är, er, mikä, on, pana, pani, ваша, вашу, anda, berapa, nedir, 请问, 您, 你的, 是, 受访者, あなたの, を教えてください, 귀하의`);

export const AGE_PADDING = phrases(`
  years, year, yrs, yr, old, group, groups, grouped, band, bands, banded, bracket, brackets, range, category, categories, cat,
  were you on your last birthday, were you at your last birthday, were you last birthday,
  was your on your last birthday, will you be, on your last birthday, part of, fit, applies, grp, quota, top coded, topcoded, capped,
  screening, gehören, vous, situez, se encuentra, class, classes, level, levels, collapsed, combined, categorised, categorized, categorical, imputed, variable, three, four, five, six, seven, ten, completed, interview, avez vous, ans, années, grupo, rango, tramo, años, tiene, tienes, anos, tem, você, usted,
  jahren, fascia, classe, anni, 您的, net, nets, breaks, decades, intervals, whole, full, continuous, numeric, single year,
  from date of birth, from dob, cumplidos, révolus, completos, gruppiert, kategorisiert, лет, полных`);

export const BIRTH_YEAR = phrases(`
  year of birth, date of birth, birth year, birthyear, birthyr, yob, yearborn, year born, year were you born, when were you born,
  année de naissance, année êtes vous né, año de nacimiento, año nació, ano de nascimento, geburtsjahr, anno di nascita,
  geboortejaar, födelseår, fødselsår, rok urodzenia, год рождения, έτος γέννησης, doğum yılı, سنة الميلاد, 出生年份, 出生年, 生年, yrbrn, birth yr, yr born, year you were born,
  year of your birth, year was r born, anno è nato, jahr sind sie geboren, jahr wurden sie geboren, año naciste, ano nasceu,
  ano você nasceu, jaar bent u geboren, syntymävuosi, rok narození, születési év, рік народження, tahun lahir, 출생연도`);

export const GENDER_PADDING = phrases(`
  were you assigned, registered, binary, quota, by observation, observed, te identificas, se identifica, identity, identifier, identify, identifies, describe, think, consider, yourself, as, with, how, would, most, assigned, birth, biological, male,
  female, man, woman, boy, girl, some other way, un, une, ou, homme, femme, garçon, fille, eres, hombre, mujer, chico, chica,
  bist, ein, eine, oder, mann, frau, junge, mädchen, êtes vous, vous êtes, sind, usted, 您的, transgender, trans, non binary, or other,
  something else, another way, in another way, on your birth certificate, on your original birth certificate, were you born,
  term do you use, terms do you use, option, options, were you listed, were you registered, legal, category, categories, asignado, al nacer, à la naissance`);

/** How a question speaks to the respondent. */
export const YOU = phrases(`
  you, your, yourself, my, vous, votre, tu, ton, usted, su, tiene, tienes, você, sua, seu, sie, ihr, ihre, du, dein, deine,
  suo, tuo, tua, u, uw, je, jouw, din, ваш, вам`);

/** What a survey may call its own respondents, though it may also ask someone else about them. */
export const SURVEYED = phrases(`
  patient, patients, customer, customers, student, students, pupil, pupils, employee, employees, visitor, visitors, user,
  voter, resident, selected adult, selected person, sample person`);

/** Beside `SOMEONE_ELSE`, what shows that a heading with further words is not about the respondent as they are today. */
export const NOT_OWN = phrases(`
  other, others, another, previous, former, next, third, fourth, 1st, 2nd, 3rd, 4th, eldest, elder, older, younger, his, her, their,
  who, whose, whom, they, it, family, members, sibling, brother, sister, relative, grandchild, infant, newborn, teen, twin, boyfriend,
  girlfriend, ex, date, match, friends, neighbour, neighbor, colleague, coworker, supervisor, leader, ceo, landlord, householder,
  hoh, hrp, hhh, cie, chief, earner, breadwinner, reference, proxy, carer, caregiver, guardian, recipient, dependant, dependent,
  contact, companion, alter, ego, gp, physician, provider, therapist, agent, interpreter, translator, moderator, coder,
  offender, perpetrator, attacker, suspect, victim, deceased, politician, mp, president, character, actor, speaker, author,
  vignette, scenario, condition, treatment, stimulus, target, audience, pet, dog, cat, horse, animal, car, vehicle, home, house,
  dwelling, building, property, business, company, firm, tree,
  onset, start, began, begin, became, become, left, leave, quit, stop, end, entry, arrival, debut, diagnosis, death, marriage,
  retire, retirement, pension, education, since, until, before, after, ago, if, then,
  feel, felt, subjective, mental, look, guess, estimate, want, wish, like, preference, attraction, interest, orientation, expectation,
  right, appropriate, acceptable, legal, limit, minimum, maximum, min, max, average, mean, median, typical, majority,
  mostly, gap, difference, ratio, mix, same, opposite, not`);
