import { keyOf, phrases } from "./phrases.js";

export const MAN = phrases(`
  male, males, man, men, m, boy, homme, un homme, masculin, hombre, masculino, varón, homem, männlich, mann, maschio, uomo,
  mężczyzna, muž, мужской, мужчина, άνδρας, άντρας, erkek, ذكر, पुरुष, 男, 男性, 남성, 남자, a man,
  a boy, garçon, un garçon, chico, niño, menino, junge, jongen, maschile, mannelijk, mand, mies, férfi, bărbat, muški, чоловіча,
  чоловік, мъж, laki laki, pria, lelaki, זכר, ชาย, cis man, cisgender man, cis male, cisgender male`);
export const WOMAN = phrases(`
  female, females, woman, women, f, girl, femme, une femme, féminin, mujer, femenino, mulher, feminino, weiblich, frau,
  femmina, donna, vrouw, kvinna, kvinne, kobieta, žena, женский, женщина, γυναίκα, kadın, أنثى, महिला, 女, 女性, 여성, 여자, a woman,
  a girl, fille, une fille, chica, niña, menina, mädchen, meisje, femminile, vrouwelijk, kvinde, nainen, femeie, ženski, жіноча,
  жінка, жена, perempuan, wanita, נקבה, หญิง, cis woman, cisgender woman, cis female, cisgender female`);

/** Equal for "M", "male", "Man/Boy", "Male gender" and "Male (including trans male)". */
export function genderNamed(label: string): "man" | "woman" | undefined {
  const keys = label
    .replace(/[(,] ?inc(?:l|luding|ludes)?\b.*| (?:gender|sex)$/i, "")
    .split(/\/| or /i)
    .map(keyOf);
  return keys.every(MAN.is) ? "man" : keys.every(WOMAN.is) ? "woman" : undefined;
}

export const OTHER_GENDERS = phrases(
  "non binary, nonbinary, transgender, genderqueer, divers, non binaire, no binario",
);
