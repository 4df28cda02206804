import type { Field } from "../field.js";

/** Schools, universities and learning. */
export const EDUCATION: Field = {
  equivalents: `
high school, secondary school
student, in education, studying, at school, in school, pupil
repeat a year, repeat a grade, held back
mathematics, maths, math
undergraduate, undergrad
postgraduate, postgrad, grad student, graduate student
higher education, tertiary education
skip school, truant, bunk off
drop out, dropout, leave school early
first year, fresher, freshman
second year, sophomore
final year, last year of study
international student, overseas student, foreign student
halls, dorm, dormitory, residence hall, student accommodation, on campus
major, field of study, subject, discipline
grades, marks, results
scholarship, bursary, grant
`,
  kinds: `
student: undergraduate, undergrad, graduate student, postgraduate student, postgrad, taught postgraduate, research postgraduate
`,
  namings: `
student: activity education | doing education
first generation student, first gen student: first in family to attend university
`,
};
