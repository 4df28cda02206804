/** Each line names a theme of work, study, care or technology, and after the colon the things that it covers. */
export const WORK_THEMES = `
compensation, remuneration, pay package: salary, wage, bonus, income, paid
employee engagement, morale, staff satisfaction: job satisfaction, motivated, proud work, recommend employer, valued
attrition, staff turnover, quitting, job hunting, job search: leave job, looking job, new job, resign, change jobs
recruitment, hiring: interview, candidate, job offer, applicant, recruit
leadership, management: manager, supervisor, leader, boss, executive
teamwork, collaboration: team, colleagues, collaborate, work together
company size, firm size, organisation size, headcount: number employees, how many employees, people employed
hybrid work, flexible work, flexible working: remote, work from home, office
workload, overwork, burnout: hours, overtime, exhausted, stress, deadlines
health and safety, workplace safety, occupational health: injury, accident, exposed, hazard
stigma, taboo: ashamed, embarrassed, negative consequences, comfortable discussing, judged
therapy, counselling, psychotherapy: therapist, psychologist, psychiatrist, mental health professional, treatment
patient experience, quality of care: doctor, nurse, waiting time, appointment, hospital staff
screening, preventive care, prevention: check-up, mammogram, test, vaccine
pandemic measures, covid restrictions, lockdown: mask, social distancing, quarantine, curfew, pandemic
sexual health, sex life, intimacy: sexual, condom, contraception, partners
academic performance, achievement, attainment: grades, marks, exam, gpa, test score
school subjects, academic subjects, field of study, discipline: major, mathematics, science, history, geography, languages
teaching, pedagogy, instruction: teacher, lesson, lecture, course, classroom
online learning, e-learning, distance learning, moocs: online course, coursera, udemy, remote learning
student finance, cost of education: tuition, student loan, scholarship, fees
research, scholarship, academia: publish, journal, paper, grant, researcher
open source, foss, oss: open source, github, free software, contribute
machine learning, ml, data science: deep learning, neural network, tensorflow, pytorch, scikit-learn, model training
data visualisation, charts: plot, graph, dashboard, tableau
databases, data storage: sql, postgresql, mysql, mongodb, stored, storage
devops, containers, deployment: docker, kubernetes, deploy, continuous integration
monitoring, observability: metrics, logs, dashboard, alerts, diagnostics
developer tools, tooling, editors, ide: editor, visual studio, vim, intellij, jupyter, git
web development, front end: javascript, react, html, css, framework
hardware, computing power: cpu, gpu, processor, memory, server, laptop
browsers: chrome, firefox, safari
wearables: smartwatch, fitness tracker
smart home, internet of things, iot: smart speaker, voice assistant, thermostat
telecoms, mobile network: mobile provider, carrier, broadband, data plan
help, support channels, getting help: support, helpdesk, forum, documentation
insurance, cover: insured, insurer, premium
subscriptions, memberships: subscribe, member, monthly plan
gig economy, side hustle: freelance, second job, self-employed
honesty, integrity, dishonesty: lie, cheat, truth, honest, promise
extraversion, introversion, shyness: outgoing, shy, talkative, meeting people, party, reserved
conscientiousness, self-discipline, procrastination: organised, tidy, tasks, last minute, reliable
empathy, compassion, kindness: care others, help others, sympathy, suffering
etiquette, manners, politeness: rude, polite, courteous
masculinity, femininity: manly, masculine, feminine
celebrations, festivities, traditions: christmas, easter, thanksgiving, ramadan, diwali, birthday, wedding
desserts, sweet treats: cake, pie, ice cream, chocolate, biscuits, cookies
meat: beef, steak, pork, chicken, lamb
caffeine, hot drinks: coffee, tea, energy drink
electronic music, dance music, edm: techno, house music, trance, disco
abortion, pro-life, pro-choice: abortion, terminate pregnancy
gun control, gun rights, second amendment: gun, firearm, weapon, rifle
euthanasia, assisted dying, right to die: end life, assisted suicide, incurable
drug policy, legalisation: marijuana, cannabis, drugs legal
polarisation, populism: elites, ordinary people, divided, other party
meritocracy, social mobility, equal opportunity: hard work, get ahead, fair chance, talent, effort
afterlife, life after death: heaven, hell, reincarnation, soul
weather, forecasts: rain, temperature, snow, storm
`;
