/** Schools and universities. */
export const EDUCATION = `
educational attainment, education level, qualifications, schooling, educational background, academic background: highest level, degree, diploma, school completed, years education, graduate
field of study, degree subject, major: subject, major, study, course, faculty
research, academia: publish, journal, paper, grant, researcher
school subjects, academic subjects: major, mathematics, science, history, geography, languages
academic performance, academic achievement, school performance, grades, attainment, results, achievement: grades, marks, exam, gpa, test score
assessment, exams, testing: exam, test, marking, grading, coursework, feedback
homework, study habits, study time, independent study, revision: homework, hours studying, assignments, revise, library
teaching quality, instruction, pedagogy, teacher support, teaching: teachers, lecturers, explain, lessons, teaching staff, teacher, lesson, lecture, course, classroom
school climate, school belonging, school connectedness, school engagement, school life: belong school, like school, feel safe school, outsider, classmates, teachers care
school safety, school violence: unsafe school, weapon school, fight, bullied, threatened
school discipline, exclusions, behaviour management: suspended, expelled, detention, rules, punished
classroom discipline, classroom climate, disruption: noise, disorder, misbehave
truancy, attendance, absence, skipping school, absenteeism: skipped, absent, missed school, miss lectures, late for school, skip school, skip class, miss school, days off
dropout, dropping out, student retention, early school leaving: drop out, leave course, left school, withdraw
extracurricular activities, after-school activities, student life, campus life: clubs, societies, sports team, volunteering, band, student union
parental involvement, parental support, parental engagement, parental monitoring: parents help, parents know, parents talk, parents encourage, parent meeting
peer pressure, peer influence, peer relationships: friends, classmates, fit in, popular
bullying, peer victimisation: bullied, made fun, teased, picked on, rumours, left out, threatened
cyberbullying, online harassment, online abuse, trolling: bullied online, electronically bullied, hurtful messages, harassed online, nasty messages
educational aspirations, educational expectations, university plans, college plans: expect complete, go university, plan after, continue studying
school choice, school type: private school, public school, state school, charter, homeschool
early years, early childhood education, preschool: nursery, kindergarten, daycare, childminder
higher education, tertiary education: university, college, degree, campus
education, learning: school, university, degree, course, training, teacher, student
vocational education, vocational training: apprenticeship, technical college, trade school
lifelong learning, adult education, continuing education: course, training, evening class, lecture
online learning, e-learning, learning platforms, edtech, moocs, online courses, distance learning: online course, coursera, udemy, edx, khan academy, virtual classroom, remote learning
self-study, self-teaching, self-directed learning, informal learning: self-taught, on my own, tutorials, books, videos
tutoring, private tuition, shadow education: tutor, extra lessons
numeracy, stem: mathematics, science, arithmetic, engineering
literacy, reading habits, reading for pleasure: read, books, write
language skills, multilingualism, bilingualism, mother tongue, language proficiency: speak, language home, fluent, native language, english
skills, expertise, proficiency: experience, ability, training, beginner, expert
academic integrity, plagiarism, cheating: cheat, copied, plagiarise
student support, pastoral care, student services, careers guidance: adviser, counselling, tutor, careers service, support
employability, graduate outcomes, job readiness: prepared for work, job after, skills, employed after
school meals: lunch, canteen, cafeteria, school breakfast
class size: pupils per class, students in class
admissions, enrolment: applied, accepted, enrolled, offer
student accommodation, student housing: halls, dormitory, live term, campus, shared house
school enjoyment, liking school, school satisfaction: like school, feel about school, enjoy lessons, bored
academic pressure, academic stress, exam stress, test anxiety: pressured schoolwork, worry tests, nervous exams, stressed studies
student voice, pupil voice, student representation: pupils say, student council, opinions valued, course representative
teacher-student relationships: teachers care, trust teachers, teachers fair, teachers listen
growth mindset, perseverance, grit, academic confidence: intelligence change, keep trying, give up, good at
curriculum, course content, syllabus: subjects, course, modules, content, relevant
course organisation, timetabling: timetable, well organised, schedule, changes course
first-generation students, parental education: parents university, mother education, father education, first in family
international students, study abroad, student mobility: international student, exchange, erasmus, studied abroad
tuition fees, scholarships, financial aid, cost of study: fees, scholarship, bursary, grant, fund studies
student employment, term-time work, part-time jobs: paid work term, part-time job, hours work study
grade repetition: repeated grade, held back, repeat year
school travel, school run: journey school, get to school, travel school
school uniform: uniform
physical education, school sport: pe lessons, physical education, sports teams
family affluence, home resources, home possessions: own bedroom, family car, books home, computers, holidays abroad, dishwasher
family communication, family support, family relationships: talk mother, talk father, family helps, family meals, get on parents
young carers: look after family, care for ill
teacher workload, teacher retention: marking, lesson planning, leave teaching
delinquency, youth offending: stolen, vandalised, fight, trouble police, gang
postgraduate study, doctoral study: phd, masters, thesis, supervisor
open science, open access, research data sharing: open access, preprint, share data, repository, reproducible
peer review, scholarly publishing: reviewer, journal, manuscript, publish
`;
