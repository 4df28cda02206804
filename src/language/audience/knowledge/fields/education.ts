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
phd, doctoral, doctorate, dphil
masters, msc, master degree
computer science, cs, computing, informatics
bootcamp, boot camp
mooc, online course
free school meals, free school dinners, free lunch
homework, schoolwork
suspended, excluded from school
private school, independent school, fee paying school
homeschool, home school, home educated
tutor, private tuition
student loan, student debt
tuition, tuition fees, course fees
study abroad, exchange programme, year abroad
distance learning, online learning, remote learning, e learning
`,
  kinds: `
student: undergraduate, undergrad, graduate student, postgraduate student, postgrad, taught postgraduate, research postgraduate
stem: mathematics, physics, chemistry, biology, engineering, computer science
humanities: history, philosophy, literature, languages, classics
social science: economics, sociology, psychology, political science, anthropology
`,
  namings: `
student: activity education | doing education
first generation student, first gen student: first in family to attend university
`,
};
