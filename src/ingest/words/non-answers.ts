import { phrases } from "./phrases.js";

/** Whole labels, or whole parts of a label such as "Don't know / Refused". */
export const DONT_KNOW = phrases(`
  don't know, do not know, does not know, doesn't know, didn't know, dk, d k, dkna, dk na, dk ref, dk rf, dnk, unknown,
  not known, not sure, unsure, can't say, cannot say, can't choose, cannot choose, can't tell, can't determine,
  could not tell, couldn't say, unable to say, not able to say, unable to rate, unable to judge, can't judge, won't say, would not say,
  hard to say, difficult to say, difficult to answer, no opinion, no idea,
  can't remember, cannot remember, don't remember, do not remember, don't recall, can't recall,
  don't understand the question, don't understand this question, do not understand the question,
  do not understand question, ne comprend pas la question, je ne comprends pas la question, no entiende la pregunta,
  refused, refusal, refuse, refuses, ref, rf, declined, decline, prefer not, prefer not to, rather not,
  don't want, do not want, don't wish, do not wish, choose not, not disclosed, undisclosed,
  ne sait pas, ne sais pas, je ne sais pas, nsp, sans opinion, ne se prononce pas, ne peut déterminer, refus, a refusé,
  refus de répondre, a refusé de répondre, refuse de répondre, je préfère ne pas répondre, préfère ne pas répondre,
  ne souhaite pas répondre, je ne souhaite pas répondre, nspp,
  no sabe, no sé, no lo sé, ns, ns nc, ns nr, n s, n c, no contesta, no responde, nc, prefiero no decirlo, prefiero no decir,
  prefiero no responder, prefiero no contestar, rehúsa, se niega, no recuerda,
  não sabe, não sei, não respondeu, não responde, recusa, recusou, prefiro não dizer, prefiro não responder,
  weiß nicht, weiss nicht, ich weiß nicht, weiß ich nicht, ich weiß es nicht, kann ich nicht sagen, verweigert,
  antwort verweigert, angabe verweigert, möchte ich nicht sagen, keine meinung,
  non so, non sa, non saprei, non risponde, rifiuta, preferisco non rispondere,
  weet niet, weet ik niet, ik weet het niet, geen mening, wil niet zeggen, wil ik niet zeggen, weigering,
  vet ikke, ved ikke, vet inte, vet ej, vill inte svara, ønsker ikke å svare, en osaa sanoa, en tiedä,
  nie wiem, trudno powiedzieć, odmowa, odmowa odpowiedzi, nevím, neví, neviem, nem tudja, nem tudom, nu știu, nu știe,
  не знаю, затрудняюсь ответить, отказ, отказ от ответа, важко сказати, δεν ξέρω, δεν γνωρίζω, δεν απαντώ, δξ, δγ, δα,
  bilmiyorum, fikrim yok, tidak tahu, sijui, không biết, لا أعرف, لا أعلم, رفض, رفض الإجابة, לא יודע, पता नहीं,
  不知道, 不清楚, 拒绝回答, 拒答, わからない, 分からない, 答えたくない, 모름, 모르겠다, 잘 모르겠다, ไม่ทราบ`);

/** Words around a "don't know" that leave it one: "I'd rather not say", "Don't know enough to say". */
export const DONT_KNOW_PADDING = phrases(`
  i, id, im, am, would, really, to say, say, to answer, answer, to respond, respond, to disclose, disclose, to state, state,
  to specify, specify, to share, share, to tell, tell, enough, about it, yet, this question, vol, volunteered, spontaneous, spont, web blank`);

/** Labels that begin so. */
export const NOT_ASKED = phrases(`
  not applicable, non applicable, inapplicable, inap, iap, nap, does not apply, doesn't apply, not asked, not in universe,
  niu, out of universe, question not asked, not in wave, legitimate skip, appropriate skip, valid skip, logical skip, routed out,
  filtered out, item not applicable, schedule not applicable, not administered, not shown, not displayed,
  non demandé, non demandée, non posé, non posée, question non posée, pas demandé, pas posée, sans objet, non concerné,
  ne s'applique pas, no aplica, n p, no aplicable, no procede, no corresponde, no preguntada, no preguntado, no se preguntó,
  não se aplica, não aplicável, não perguntado, não perguntada, nicht zutreffend nicht gefragt, nicht gefragt,
  nicht erhoben, tnz, entfällt, non applicabile, non pertinente, non chiesto, niet van toepassing, nvt, n v t,
  niet gevraagd, ikke relevant, ej tillämpligt, nie dotyczy, netýká se, не применимо, неприменимо, не задавался,
  δεν ισχύει, δεν ρωτήθηκε, uygulanamaz, tidak berlaku, لا ينطبق, लागू नहीं, 不适用, 不適用, 非該当, 해당 없음, 비해당`);

export const WHOLE_SAMPLE = phrases(
  "country, survey, wave, round, year, ballot, form, version, pays, vague, país, ola, land, welle",
);

/** Whole labels. */
export const MISSING = phrases(`
  nav, missing, missing data, missing value, missing values, system missing, sysmis, user missing, other missing,
  no answer, no response, no reply, not answered, unanswered, not stated, not provided, not ascertained, not reported, no data,
  did not answer, not recorded, respondent skipped, routing error,
  omitted, omitted or invalid, skipped, skip, item skipped, question skipped, skipped on web, web blank, blank, left blank, nonresponse, non response, item nonresponse,
  seen but unanswered, interview breakoff, breakoff, null, nan,
  manquant, manquante, valeur manquante, données manquantes, sans réponse, pas de réponse, non réponse, non renseigné,
  perdido, perdidos, valor perdido, sin respuesta, sin dato, sin datos, sin información, omitido, sem resposta,
  em falta, fehlend, fehlender wert, keine angabe, k a, keine antwort, übersprungen, mancante, nessuna risposta,
  ontbrekend, geen antwoord, ubesvart, uoplyst, ej svar, brak danych, brak odpowiedzi, нет ответа, нет данных,
  пропущено, cevap yok, مفقود, 缺失, 未回答, 無回答, 欠損, 무응답`);

/** Missing only on a code set apart from the answers, since each can also be a real answer. */
export const MISSING_IF_SET_APART = phrases(`
  not available, unavailable, not eligible for question, error, uncodeable, filtered, deleted, restricted,
  incomplete, no data, not asked, not applicable, missing,
  unanswered, not imputable, trifft nicht zu, nicht zutreffend, non disponible, no disponible, non disponibile, ausente`);

/** On a negative code, these say that the respondent was not there to be asked. */
export const MISSING_IF_NEGATIVE = phrases("interview, interviewed, proxy");

/** Missing in a cell of text, but among a question's labels a kind of vote or a thing that people do. */
export const MISSING_UNLESS_LISTED = phrases("blank, null, skip");

/** The points of a scale that ends in "Does not apply". */
export const APPLIES = phrases("applies, applicable, aplica, s'applique, applica, van toepassing, dotyczy, 当てはまる");

/** The neighbours that show "NA" to be a place. */
export const WORLD_REGIONS = phrases(`
  emea, apac, apj, latam, mena, eu, sa, as, af, oc, anz, asia, europe, africa, oceania, za, ng, ke, bw, zm, zw`);

export const OTHER = phrases(`
  other, others, something else, autre, autres, otro, otra, otros, outro, outra, outros, sonstiges, sonstige, andere,
  altro, anders, inne, другое, άλλο, diğer, أخرى, 其他, その他, 기타`);

export const YES = phrases(
  "yes, y, oui, sí, sim, ja, tak, ano, igen, da, да, так, ναι, evet, kyllä, نعم, 是, はい, 예",
);
export const NO = phrases(
  "no, n, non, não, nein, nee, nej, nei, nie, ne, nem, nu, нет, ні, όχι, hayır, ei, لا, 否, いいえ, 아니오",
);

export const TICKED = phrases(`
  marked, selected, checked, ticked, mentioned, quoted, chosen, true, x, cité, coché, sélectionné, mentionné,
  mencionado, menciona, seleccionado, marcado, selecionado, genannt, ausgewählt, gewählt, selezionato, citato, genoemd`);

/** Labels that begin so. */
export const UNTICKED = phrases(`
  not marked, unmarked, not selected, unselected, not checked, unchecked, not ticked, unticked, not mentioned,
  not quoted, not chosen, false, no to, non cité, non coché, non sélectionné, non mentionné, no mencionado, no menciona,
  no seleccionado, no marcado, não mencionado, não selecionado, nicht genannt, nicht ausgewählt, nicht gewählt,
  non selezionato, non citato, niet genoemd`);

export const TICK_ALL = phrases(`
  all that apply, as many as apply, all which apply, multiple answers, multiple response, multiple responses, multicode,
  select up to, choose up to, plusieurs réponses, respuesta múltiple, todas las que, mehrfachnennungen, mehrfachnennung,
  mehrfachantworten, più risposte, meerdere antwoorden, múltipla escolha`);
