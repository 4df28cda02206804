import { phrases } from "./phrases.js";

/** Words that a heading may have around its subject without changing it: "What is your age, in years?". */
export const FILLER = phrases(`
  what, whats, which, is, was, are, your, you, the, a, an, of, in, please, enter, select, indicate, state, tell, us, me,
  provide, type, following, these, best, describes, do, does, to, into, fall, belong, and, or, respondent, respondents,
  resp, r, rs, participant, participants, own, current, currently, exact, calculated, computed, derived, recode,
  recoded, rec, pre, post, revised, summary, final, profile, dem, demo, demographics, q, question, optional, self, reported, at, last,
  about, could, can, may, i, ask, dv, hidden, record, harmonised, harmonized, standardised, standardized, welche, welcher, welches, haben, dans, en, con,
  la tua, twoja, twój, jaka, jaki, jest, укажите, birthday, time, survey, quel, quelle, est, votre, du, de, la, le, l, répondant, répondante, enquêté, cuál, qué, recodificada, recodificado, recodé, es, su, tu,
  del, el, entrevistado, entrevistada, encuestado, qual, é, o, sua, seu, ihr, ihre, ist, sie, des, der, befragten,
  befragte, befragter, bitte, dein, deine, ton, jouw, din, dit, ditt, teu, il, suo, tuo, wat, uw, je, ваш, респондента`);

export const AGE = phrases(`
  age, agegroup, agegrp, agecat, ageband, agerange, how old, âge, tranche d'âge, groupe d'âge, classe d'âge, catégorie d'âge,
  fascia d'età, fascia di età, edad, cuántos años tiene, cuántos años tienes, idade,
  faixa etária, quantos anos, alter, altersgruppe, wie alt sind, wie alt bist, età, quanti anni ha, quanti anni hai,
  leeftijd, leeftijdscategorie, leeftijdsgroep, hoe oud bent u, hoe oud ben je, hur gammal är du, hvor gammel er du,
  ile masz lat, сколько вам лет, ålder, alder, ikä, wiek, věk, életkor, vârsta, возраст, вік, ηλικία, yaş, yaşınız, usia, umur,
  العمر, גיל, आयु, उम्र, 年龄, 年齡, 年齢, 나이, 연령, อายุ, tuổi, altersklasse, alterskategorie, lebensalter, grupo etario, grupo etário,
  escalão etário, ikäryhmä, ikäsi, aldersgruppe, åldersgrupp, kaç yaşındasınız, starost, vek, amžius, vecums, vanus, възраст, umri`);

export const GENDER = phrases(`
  gender, sex, sexe, genre, sexo, género, geschlecht, sesso, genere, geslacht, kön, kjønn, køn, sukupuoli, płeć, pohlaví,
  pohlavie, пол, стать, φύλο, cinsiyet, cinsiyetiniz, jenis kelamin, الجنس, מין, लिंग, 性别, 性別, 성별, เพศ, giới tính,
  gndr, sukupuolesi, spol, sexul, lytis, dzimums, sugu, jantina, kasarian, jinsia, جنسیت`);
export const GENERATION = phrases("generation, generations, generational cohort, génération, generación, geração");

/** Whoever else a question may describe, and the moments other than now at which it may ask an age. */
export const SOMEONE_ELSE = phrases(`
  partner, partners, spouse, spouses, husband, wife, child, childs, children, kid, kids, baby, babys, infant, infants, newborn, son, daughter, father,
  fathers, mother, mothers, parent, parents, household, hh, member, person, head, friend, boss, manager, candidate, doctor,
  interviewer, interviewers, enumerator, oldest, youngest, first, second, when, ideal, prefer, preferred, should,
  attracted, conjoint, enfant, ménage, enquêteur, lenquêteur, pareja, hijo, hogar, jefe, entrevistador, encuestador,
  filho, kind, haushalt, époux, épouse, partenaire, père, mère, cónyuge, esposo, esposa, hija, padre, madre, cônjuge, filha, ehepartner,
  partnerin, kindes, vater, mutter, coniuge, figlio`);

/** A heading that is one of these, apart from `FILLER`. */
export const OWN_NAME = phrases(`
  name, names, first name, last name, full name, firstname, lastname, fullname, surname, given name, family name,
  middle name, name first last, first last name, nickname, username, user name, contact name, customer name,
  employee name, recipient first name, recipient last name, initials, signature, nom, prénom, nom et prénom, nombre,
  apellido, apellidos, nombre completo, nome, sobrenome, cognome, vorname, nachname, naam, имя, фамилия, фио, όνομα,
  الاسم, 姓名, 氏名, 名前, 이름`);

export const CONTACT = phrases(`
  email, e mail, email address, e mail address, phone, phone number, telephone, telephone number, tel, mobile number,
  mobile phone number, cell number, contact number, contact details, address, home address, street, street address,
  postal address, postcode, post code, postal code, zip, zip code, zipcode, ip, ip address, ipaddress, user agent,
  date birth, birth date, birthdate, dob, courriel, adresse, téléphone, code postal, correo, correo electrónico,
  teléfono, dirección, código postal, telefone, endereço, telefon, telefonnummer, plz, postleitzahl, телефон`);

/** "Teacher's name", "Name of your manager". */
export const NAME_OF = /(?:^| )(?:sur)?names?$|^(?:what is the )?names? of /;
/** Names that identify no one. */
export const NAMED_THINGS = phrases(`
  brand, product, country, region, state, province, county, district, city, town, market, store, branch, party, wave,
  segment, group, category, department, team, site, plan, model, programme, program, course, channel, language`);
/** Whose name it may be, besides `SOMEONE_ELSE` and those called after what they do. */
export const PEOPLE = phrases(`
  your, first, last, full, middle, given, family, maiden, legal, preferred, real, own, screen, user, contact, staff, coach,
  nurse, chef, rep, lead, guest, host, pupil, kin, colleague, relative, sibling, gp, adult, individual`);
/** "Stylist", "teachers", "client", "referee". */
export const DOER = /\p{L}{2}(?:er|or|ist|ant|ent|ee|ian|man)s?(?: |$)/u;

export const COORDINATES = phrases(
  "latitude, longitude, lat, lon, lng, gps, coordinates, geolocation, latitud, longitud",
);

export const IDENTIFIER = phrases(`
  id, uuid, guid, identifier, identification number, serial, serial number, respondentid, responseid, respid, caseid,
  userid, panelid, hhid, pid, idno, uniqid, uniqueid, respondent number, respondent no, case number, record number,
  interview number, questionnaire number, participant number, interviewer number, interviewer name,
  token, numéro de l'enquêteur, identifiant, numéro du répondant, identificador,
  folio, lfdn, laufende nummer, befragtennummer`);
/** Ids only when the values are all different. */
export const ROW_NUMBER = phrases(
  "respondent, participant, record, case, index, row, no, nr, number, key, unnamed, unnamed 0, column 1",
);

export const WEIGHT = phrases(`
  weight, weights, weighting, wt, wgt, wght, pweight, pondération, poids de sondage, ponderador, ponderación, ponderação,
  factor de expansión, gewichtung, gewichtungsfaktor, gewicht, peso, poids, weging, weegfactor, вес`);

export const BODY_WEIGHT = phrases("kg, kilo, kilos, kilograms, lb, lbs, pounds, stone, body, birth, you, your");

export const MONEY = phrases(`
  income, salary, wage, wages, pay, earnings, compensation, comp, spend, spent, spending, expenditure, price, cost, amount,
  earning, earn, earned, owe, owed, mortgage, loan, balance, assets, wealth, worth, fees, expenses, money, paid, dollars,
  euros, usd, eur, gbp, value, revenue, turnover, budget, savings, debt, rent, revenu, salaire, ingreso, ingresos, renda, einkommen, reddito`);

/** Units and the like, of which no two people need have the same number. */
export const MEASURE = phrases(`
  miles, mileage, km, kilometres, kilometers, metres, meters, distance, odometer, steps, calories, kcal, kwh, btu, litres,
  liters, gallons, square feet, sq ft, sqft, acres, hectares, grams, tonnes, consumption, followers, kilométrage, kilomètres,
  kilómetros, quilômetros, kilometer, fahrleistung, chilometri`);
/** What is known by its number. */
export const NUMBERED_THING = phrases(`
  card, account, membership, member, reference, ref, ticket, voucher, booking, order, invoice, receipt, badge, licence, license,
  passport, barcode, pin, carte, tarjeta, cartão, kundennummer, mitgliedsnummer, kundenkarte, tessera`);

export const DATE = phrases("date, datum, fecha, data, dato, дата, tarih, 日付, 日期");

export const TIMESTAMP = phrases(`
  timestamp, time stamp, start date, end date, startdate, enddate, start time, end time, starttime, endtime,
  completion time, submitted at, submit date, date submitted, created at, date of interview, interview date,
  time of interview, start of interview, end of interview, day of interview, month of interview, year of interview,
  interview started, interview ended, production date, horodateur, date de l'entretien, début de l'entretien,
  fin de l'entretien, marca temporal, fecha de la entrevista, zeitstempel, interviewdatum`);

/** A heading that holds one. */
export const FREE_TEXT = phrases(`
  verbatim, specify, specified, text, txt, open end, open ended, openend, oe, write in, comment, comments, feedback,
  remarks, notes, explain, own words, précisez, préciser, commentaire, commentaires, especifique, especificar,
  comentarios, kommentar, freitext, anmerkungen`);

/** A heading that holds one, and does not speak to the respondent. */
export const FIELDWORK = phrases(`
  interviewer, interviewers, enumerator, enumerators, fieldworker, fieldwork, of interview, of the interview, this interview,
  during interview, during the interview, toward interview, for interview, interview date, interview day, interview length, interview time,
  interview duration, interview mode, interview language, interview number, interview type, interview status, questionnaire version,
  survey mode, to take the survey, to complete the survey, survey language, survey length, survey duration, mode of data collection, sampling stratum, sample point,
  sampling point, sampling probability, inclusion probability, random group, randomisation, randomization, display order,
  filter variable, attention check, speeder, straightliner, page submit, click count, first click, last click,
  duration in seconds, unsuccessful call, call attempts, contact attempts, others present, difficulty answering,
  interview year, interview month, respondent cooperative, respondent cooperation, respondents cooperation, respondents understanding, enquêteur, l'enquêteur, cet entretien,
  entretien infructueux, durée de l'entretien, langue de l'entretien, langue principale de l'entretien,
  durant l'entretien, répondant coopératif, personnes présentes, entrevistador, entrevistadora, encuestador, encuestadora, entrevista,
  inquiridor, intervistatore, intervista, interviewerin, des interviews, interviewdauer, intervjuare, intervjuer,
  haastattelija, ankieter, ankietera, tazatel, anketör, pewawancara, интервьюер, интервьюера, المحاور, 访问员, 調査員, 면접원`);
/** How a questionnaire records which version someone was given. */
export const ALLOCATION = /^administration of .*(?:questions|ballot)/;
/** When a questionnaire was filled in. */
export const FILLING_DATE =
  /^(?:year|month|day|date|hour|minute|start|end)(?: \S+){0,4} questionnaire(?: (?:completed|returned|year|month|day|hour|minute))?$/;
/** A heading that is one. */
export const FIELDWORK_HEADING = phrases(`
  interview, interviewtime, lastpage, startlanguage, duration, loi, length, psu, primary sampling unit, sampling unit, stratum, strata, split ballot, number calls,
  time taken, last page, start language, mode, version, edition, form, ballot, batch,
  quota, progress, finished, completed, browser, user language, distribution channel, collector, supervisor,
  wave, round, consent, dataset, title dataset, durée, duración, dauer`);
export const NOT_FIELDWORK = phrases(`
  you, your, vous, votre, usted, você, job interview, at interview, at time of interview, at the time of interview,
  before interview, before the interview, region of interview, state of interview, country of interview, entrevista de trabajo`);

/** A heading that holds one asks for an amount, however few its values. */
export const HOW_MANY = phrases(`
  how many, number of, combien, nombre de, cuántos, cuántas, número de, quantos, quantas, wie viele, anzahl, quanti,
  quante, numero di, hoeveel, aantal, сколько`);
/** So does one that opens with a unit or a mean, and gives a period: "Hours per day watching TV". */
export const AMOUNT_PER_PERIOD =
  /^(?:hours|hrs|minutes|mins|days|times|avg|average)\b.* (?:per|a|each|last|past) (?:day|week|month|year)\b/;
/** So does one that says what the time went on. */
export const TIME_SPENT = /\b(?:hours|minutes|days|years) (?:spent|worked|working|of (?:\w+ )?experience)\b/;
/** So does a short heading that holds one of these. */
export const QUANTITY = phrases(`
  no of, num, count, size, years, months, weeks, days, hours, minutes, times, visits, children, kids, siblings, rooms,
  bedrooms`);
export const RATING = phrases(
  "scale, rate, rating, agree, satisfied, satisfaction, likely, échelle, escala, skala, scala",
);
/** A heading that is one is of codes that have no order. */
export const NOMINAL = phrases(`
  region, state, province, county, district, city, country code, employment, race, ethnicity, religion, marital, occupation, industry,
  sector, department, party, language, brand, segment, cluster, group, condition, type, category, code, gender, sex`);
export const RANKING = phrases(`
  rank, ranking, ranked, order of preference, order of importance, classez, classement, ordene, rangfolge, ordina`);

export const SMALL_WORDS = phrases(`
  a, an, the, of, in, on, to, for, with, by, at, and, or, is, are, do, does, did, have, has, had, you, your, i, my, am, it,
  how, what, which, who, would, will, can, be, that, this, think, much, many, most, ever, de, du, des, la, le, les, l, à, au, en,
  vous, el, los, las, que, der, die, das, sie, wie`);

export const MENTION = phrases(`
  mention, mentions, response, responses, answer, choice, réponse, citation, mención, respuesta, menção, resposta, nennung,
  risposta, antwoord`);

export const ORDINAL = phrases(`
  1st, 2nd, 3rd, 4th, 5th, 6th, first, second, third, fourth, fifth, sixth, other, première, deuxième, troisième, primera,
  segunda, tercera, primeira, terceira, erste, zweite, dritte, prima, seconda, terza, eerste, tweede, derde`);
