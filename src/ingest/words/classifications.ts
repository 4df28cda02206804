import { phrases } from "./phrases.js";

/** The answers of questions that most surveys ask. In a list of its kind, each was listed, however few chose it. */
export const CLASSIFICATIONS = [
  `single, married, divorced, separated, widowed, widow, widower, engaged, dating, in a relationship, it's complicated,
  complicated, cohabiting, living together, living with partner, living with a partner, civil partnership, partnered,
  in a civil partnership, domestic partnership, never married, célibataire, marié, mariée, divorcé, divorcée, veuf, veuve,
  pacsé, en couple, soltero, soltera, casado, casada, divorciado, divorciada, separado, separada, viudo, viuda, solteiro,
  solteira, viúvo, viúva, ledig, verheiratet, geschieden, verwitwet, getrennt`,
  `employed, employed full time, employed part time, full time, part time, working, self employed, freelancer, unemployed,
  not working, student, retired, homemaker, housewife, unable to work, étudiant, salarié, retraité, sans emploi,
  estudiante, empleado, desempleado, jubilado, estudante, aposentado, desempregado, angestellt, selbstständig,
  arbeitslos, rentner`,
  `no formal education, primary, primary school, secondary, secondary school, middle school, high school, some high school,
  college, some college, diploma, vocational, associate degree, undergraduate, graduate, postgraduate, post graduate,
  bachelor, bachelors, bachelor's degree, master, masters, master's degree, doctorate, doctoral degree, phd, ph d`,
  `christian, catholic, protestant, orthodox, muslim, jewish, hindu, buddhist, sikh, atheist, agnostic, no religion,
  christianity, islam, judaism, hinduism, buddhism`,
  `white, black, asian, hispanic, latino, hispanic or latino, black or african american, mixed, multiracial, arab,
  middle eastern, native american, pacific islander`,
  "africa, asia, europe, oceania, north america, south america, central america, latin america, middle east",
  "urban, suburban, rural, city, town, village",
].map(phrases);
