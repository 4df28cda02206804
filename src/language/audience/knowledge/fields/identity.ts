import type { Field } from "../field.js";

/** Migration, ethnicity, sexuality and class. */
export const IDENTITY: Field = {
  equivalents: `
lower class, underclass
lower middle, lower middle class
abroad, overseas, another country, other country, foreign country, outside country, internationally
citizen, citizenship, national of
immigrant, migrant, foreigner, immigration, migration, newcomer
emigrate, move abroad, live abroad, live or work abroad, live in another country, live or work in another country, move to another country, leave the country, emigration
refugee, asylum seeker
black, african american
white, caucasian
hispanic, latino, latina, latinx
native american, american indian, indigenous
mixed race, multiracial, biracial, two or more races
ethnic minority, minority ethnic, racial minority, minority group
gay, homosexual, same sex
bisexual, bi
straight, heterosexual
lgbt, lgbtq, lgbtqia, queer
trans, transgender
non binary, nonbinary, genderqueer, enby
`,
  kinds: `
middle class: upper middle, lower middle
lgbt, lgbtq, lgb, queer: gay, lesbian, bisexual, pansexual, transgender
`,
  namings: `
immigrant, migrant, foreign born, born abroad, born overseas, born outside the country, born in another country, born elsewhere: not born in country
native born, locally born, born here: born in country
foreign national, foreigner: not citizen
patriot, patriotic: proud of nationality | proud of country
ethnic minority, ethnic minorities, racial minority, bame, people of colour, person of colour, non white, poc: not white
sexual minority: not heterosexual
`,
};
