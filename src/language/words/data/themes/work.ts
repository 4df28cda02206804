/** Jobs and workplaces. */
export const WORK = `
employment, employment status, labour force participation, economic activity, work situation, work status, labour market, working life, livelihood: employed, unemployed, working, full-time, part-time, retired, paid job, job, paid work, occupation, main activity
job security, job insecurity: lose job, contract, unemployed, redundancy, temporary
unemployment, job loss, redundancy, layoffs: unemployed, laid off, lost job, looking for work, out of work
occupation, job role, job function, job type, line of work, profession: job title, role, position, kind of work, department
industry, sector, line of business: industry, manufacturing, retail, public sector, private sector
seniority, job level, job grade, rank, career stage, hierarchy: senior, junior, manager, director, level, years experience, years professionally, how long
tenure, length of service, time in role, years of service: how long worked, years with company, years worked, joined
work experience, professional experience, experience level: years experience, how many years, how long, months, professionally
company size, employer size, business size, firm size, organisation size, workplace size, team size, headcount: how many employees, number employees, people employed, people work, staff
contract type, type of employment, precarious work, casual work: permanent, temporary, fixed-term, contract, zero hours, agency
working hours, long hours, working time, work schedule: hours work, hours per week, overtime, shifts, weekends
working conditions, workplace: hours, contract, manager, colleagues, overtime, job
shift work, unsocial hours, rota, scheduling: shifts, nights, weekends, schedule
remote work, working from home, hybrid work, home working, work location, work arrangements, return to office, telework, work from home: remote, hybrid, in-person, on-site, work home, work from home, days on site, days office, home, remotely
flexible working, flexibility, flexitime: flexible, choose hours, start finish times, remote, part-time, schedule
work-life balance, work-family conflict: balance, personal life, time family, switch off, outside working hours, overtime, working hours, flexible working, time work
workload, work pressure, work intensity, job demands, overwork: amount of work, too much work, deadlines, manageable, high speed, overtime
staffing, understaffing, staff shortages, resourcing, labour shortages: enough staff, vacancies, short-staffed, hard to recruit
job satisfaction, happiness at work: satisfied job, enjoy work, like job, satisfied work
employee engagement, staff engagement, morale, motivation, commitment, staff satisfaction: motivated, proud work, enthusiastic, look forward work, extra mile, recommend place work, job satisfaction, recommend employer, valued
staff retention, retention, attrition, staff turnover, turnover, intention to leave, intent to stay, intention to quit, flight risk, quitting, turnover risk, turnover intention, employee turnover, employee retention, job mobility: leaving, looking new job, stay, quit, resign, still working, see myself, leave job, looking job, new job, change jobs, leave company, leaving job, new employer
job search, job hunting, job seeking: looking job, applied, applications, interview, vacancies
recruitment, hiring: interview, candidate, job offer, applicant, recruit
career progression, career development, career growth, career advancement, career prospects, promotion, progression: promoted, opportunities grow, advance, career, develop skills
career: promotion, training, job, skills
training, learning and development, professional development, upskilling, reskilling: training, course, learn new, develop skills, workshop, certification
learning resources, training materials, school facilities: documentation, tutorial, course, video, examples, library, textbooks, laboratories, computers, classrooms
mentoring, coaching: mentor, coach, guidance
onboarding, induction: new starter, first weeks, orientation, when joined
performance management, appraisals, performance reviews, feedback: feedback, review, objectives, goals, evaluation
line management, line managers, supervision, manager support, management quality: my manager, supervisor, boss, team leader
senior leadership, senior management, executives, top management: senior leaders, senior managers, leadership, ceo, board, directors
leadership, management: manager, supervisor, leader, boss, executive
strategy, vision, mission, alignment: goals, direction, objectives, purpose, priorities
organisational culture, workplace culture, company culture, work environment, work climate: values, respect, atmosphere, colleagues, treated fairly
psychological safety, speaking up, employee voice: speak up, raise concerns, safe to, mistakes, opinions count, challenge
health and safety, workplace safety, occupational health: injury, accident, exposed, hazard
empowerment, autonomy, independence, job control: decide how, own decisions, freedom, influence, say in, freedom choice, control life, decide how work
role clarity: know what expected, responsibilities, clear goals
diversity and inclusion, dei, edi, inclusion, inclusivity, equal opportunities: treated fairly, background, belong, be myself, discrimination, respect, diverse
fair pay, pay equity, pay fairness, pay gap, pay satisfaction: paid fairly, salary, pay, equal pay
pay rises, raises, salary negotiation: pay increase, raise, bonus, negotiate
perks, employee benefits, fringe benefits, rewards: benefits, bonus, pension, health insurance, paid leave, gym membership
time off, leave, annual leave, pto: holiday, vacation days, paid leave, days off
parental leave: maternity, paternity
sickness absence, sick leave, absenteeism, presenteeism: off sick, days absent, worked while ill, missed work
workplace bullying, workplace harassment, misconduct, mistreatment, incivility: bullied, harassment, abuse, unwanted, humiliated, discrimination
teamwork, collaboration, peer support, team spirit, workplace relationships: team, colleagues, co-workers, work together, cooperate, collaborate
equipment, tools and resources, workspace, facilities: equipment, tools, materials, desk, office, resources
change management, restructuring, reorganisation: changes, merger, consulted, restructure
productivity, efficiency: productive, get done, output, save time, interruptions
meetings: meeting, calls, video conference
unions, industrial relations, collective bargaining, organised labour, industrial action: trade union, labour union, strike, works council
entrepreneurship, self-employment, business ownership, startups: self-employed, own business, start business, founder, freelance, startup
gig economy, gig work, platform work, side hustle, moonlighting: freelance, second job, extra income, uber, odd jobs, self-employed
informal economy, informal work: cash in hand, unregistered, no contract, street vendor
internships, apprenticeships, placements: intern, apprentice, work placement, trainee
relocation, geographic mobility: relocate, move for, moved, move city
automation, job displacement: robots, replaced, artificial intelligence, machines
career change, career switching: change career, new field, retrain, previous job
career goals, career plans, ambitions, aspirations: want to work, plan after, hope to, interested role, five years, job expect, want become, expect complete
whistleblowing: report unethical, report misconduct, raise concerns
recognition, appreciation: praise, valued, thanked, recognised
internal communication: kept informed, information shared, communicates
pride, organisational pride, organisational commitment: proud work, belong, care about future, loyal
meaningful work, job meaning, intrinsic motivation: accomplishment, meaningful, worthwhile, makes difference, interesting work
skills use, overqualification, skills mismatch, underemployment: talents used, use skills, overqualified, want more hours
one-to-ones, check-ins: one to one, meet manager, regular conversations
exit reasons, reasons for leaving, resignations: why leaving, reason leave, decision leave, left job
wellbeing at work, employee wellbeing, wellness programmes: wellbeing, stress, burned out, employee assistance, health
ethics at work, integrity, compliance culture: honesty, integrity, ethical, violation, code of conduct
survey follow-up, action planning: act on results, results survey, action taken
customer focus, customer orientation: customers needs, customer first, serve customers
cross-team collaboration, silos: other departments, other teams, across organisation, share knowledge
people management, supervisory responsibility, managerial status: supervise, manage others, direct reports, supervisory status
department, business unit, division: department, part of business, function, team
bonuses, incentives, variable pay, equity compensation: bonus, commission, stock options, share plan
dress code, uniforms: wear work, uniform, dress
workplace surveillance, employee monitoring: monitored, tracked, keystrokes
physical demands, manual work, ergonomics: lifting, heavy loads, repetitive, standing, tiring positions
workplace hazards, occupational exposure: chemicals, noise, fumes, dust, vibration, protective equipment
workplace violence, abuse from customers: violence patients, abuse public, threats, aggressive
reasonable adjustments, workplace accommodations: adjustments, accommodate, disability work
retirement age, early retirement, working longer: age retire, plan retire, work past
imposter syndrome, self-doubt: fraud, not good enough, doubt abilities
`;
