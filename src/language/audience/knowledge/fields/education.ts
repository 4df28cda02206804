import type { Field } from "../field.js";

/** Schools, universities and learning. */
export const EDUCATION: Field = {
  equivalents: `
high school, secondary school
student, in education, studying, at school, in school, pupil
repeat a year, repeat a grade, held back, grade repetition, repeat a class
mathematics, maths, math
undergraduate, undergrad
postgraduate, postgrad, grad student, graduate student
higher education, tertiary education
skip school, truant, bunk off, truancy, skip class, cut class, ditch school, play hooky, skive
drop out, dropout, leave school early, quit school, withdraw from course, leave course
first year, fresher, freshman
second year, sophomore
final year, last year of study
international student, overseas student, foreign student
halls, dorm, dormitory, residence hall, student accommodation, on campus
major, field of study, subject, discipline
grades, marks, results, gpa, grade point average
scholarship, bursary, grant
primary school, elementary school, grade school
middle school, junior high
private school, independent school, fee paying school
state school, government school
faith school, religious school, parochial school
vocational, trade school, technical college
phd, doctorate, doctoral, dphil
graduate, grad, alumni, alumnus
university, uni
tuition, tuition fees, course fees
tutor, tutoring, private lessons, extra lessons, private tuition
homework, schoolwork, school work
exam, examination
revise, revision, cram
assignment, coursework
dissertation, thesis
class, lesson
classmate, schoolmate, fellow student
head teacher, headteacher, principal, headmaster
extracurricular, after school activities, after school clubs
school lunch, school meals, school dinners
suspended, suspension
expelled, expulsion
plagiarise, plagiarism
online course, mooc, e learning, online learning, online class
distance learning, remote learning, distance education
study abroad, exchange programme, year abroad, semester abroad
adult education, lifelong learning, evening class, adult learning
special needs, special educational needs, additional needs, special education
dyslexia, dyslexic
literacy, read and write, literate
native language, mother tongue, first language, native tongue
pta, parent teacher association, parents association, parent association
computer science, comp sci, cs, informatics
financial aid, student aid, student finance
careers service, careers advice, career guidance, career counselling
student union, students union, student association
fraternity or sorority, greek life
masters, msc, master degree
free school meals, free school dinners, free lunch
thesis supervisor, thesis advisor, doctoral supervisor, phd advisor, phd supervisor
`,
  kinds: `
student: undergraduate, undergrad, graduate student, postgraduate student, postgrad, taught postgraduate, research postgraduate
stem: science, technology, engineering, mathematics, maths, physics, chemistry, biology, computer science, computing, statistics, natural sciences
humanities: history, philosophy, literature, languages, classics, theology
social sciences: sociology, economics, psychology, political science, anthropology
postgraduate, postgrad: masters, phd, doctoral, doctorate, mba
online course, mooc: coursera, edx, udemy, udacity, futurelearn
social science: economics, sociology, psychology, political science, anthropology
`,
  namings: `
student: activity education | doing education
first generation student, first gen student: first in family to attend university
fit in: belong
left out: outsider
illiterate: not read and write
bilingual: speak 2 or more languages
monolingual: speak 1 language
native speaker: native language
privately educated: private school
state educated: state school
unschooled, never went to school: no formal schooling | no education
test anxiety, exam stress, exam nerves: anxious about test | nervous about exam | stressed about exams
maths anxiety, math anxiety: anxious about mathematics | nervous mathematics | worry mathematics
pressured by schoolwork, academic pressure: pressure schoolwork | stressed by studies
`,
};
