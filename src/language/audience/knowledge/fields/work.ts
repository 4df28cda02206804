import type { Field } from "../field.js";

/** Jobs, careers and workplaces. */
export const WORK: Field = {
  equivalents: `
retired, retiree, pensioner, in retirement, oap
unemployed, jobless, out of work
looking for job, looking for work, seeking work, job hunting, seeking employment, searching for job, job search, job seeking, looking for employment, searching for work, trying to find work, applying for jobs
self employed, freelance, freelancer, independent contractor, own account, work for themselves, sole trader
full time, fulltime, ft
part time, parttime
job, work, employment, paid work
employer, company, organisation, firm, workplace, business
employee, staff, worker, headcount
manager, management, managerial
supervise, supervisor, supervising, manage people, manage staff, manage others, line manager, direct reports, people manager, manage a team, lead a team, supervisory, people management
remote, remotely, work from home, wfh, telework, telecommute, home working, home based, from home, teleworker, homeworker, home office, work at home
on site, in person, in office, office based
trade union, union, labour union, unionised
public sector, civil servant, civil service, government employee, state sector, public institution
private sector, private business, private company, private firm, for profit
big business, major companies, large companies, big companies, corporations
breadwinner, chief wage earner, main earner, chief income earner, main income earner
non profit, nonprofit, not for profit, ngo, third sector, charity sector
academia, academic, university staff
professor, faculty, lecturer
teacher, teaching, educator
farmer, farming, agriculture, agricultural
trader, vendor, hawker, street seller
doctor, physician, medic
general practitioner, gp, family doctor, primary care doctor
lawyer, attorney, solicitor, legal profession
developer, dev, programmer, coder, software engineer
code, program, programming, coding
served in the military, military service, served in armed forces
laid off, made redundant, redundancy, layoff, lost job, retrenched, job loss, let go
colleague, coworker, co worker, workmate
boss, supervisor, manager, line manager
blue collar, manual
white collar, office worker, clerical
shift work, work shifts, shift worker, shift pattern
overtime, extra hours, beyond contracted hours, more than contracted hours, additional hours
promoted, promotion
pay rise, pay raise, a raise, raise in pay, salary increase, wage increase, salary rise, wage rise
fired, sacked, dismissed
resign, quit job, leave job, hand in notice, resignation
job security, secure job
perks, employee benefits, fringe benefits, benefits package, staff benefits
training, course, upskilling
mentor, coach
intern, internship, placement
temporary, temp, fixed term, limited duration
permanent, open ended, unlimited duration
gig work, gig economy, side hustle, side job
startup, start up
small business, sme, small company
tech, technology, information technology
finance, financial services, banking
hospitality, hotels and restaurants, accommodation and food
manufacturing, factory
construction, building trade, builder
retail, shop worker
workplace, at work, on the job
professional, by profession, for a living
night shift, work nights, work at night, night work, night worker
weekend work, work weekends, work at weekends, work on weekends
workload, amount of work, volume of work, work load
work life balance, balance work and personal life, balance between work and home, balance work and family, balance between work and personal life, balance work and life
flexible working, flexible hours, flexitime, flextime, flexible schedule, flexible work
one to one, one on one, 1 to 1, 1 on 1
appraisal, performance review, annual review, performance evaluation
senior leadership, senior management, senior leaders, top management, leadership team, executive team, top brass, senior managers
career progression, career development, career growth, career advancement, career prospects, climb the ladder
professional development, learning and development, cpd, continuing education
recognition, recognised, praise, acknowledged
onboarding, induction
whistleblowing, blow the whistle, whistleblower, report wrongdoing, report misconduct, report unethical
speak up, speak out, speak their mind
autonomy, freedom to decide, independence at work
sick leave, off sick, sickness absence, sick days, call in sick, absent due to illness, time off sick
parental leave, family leave
annual leave, paid time off, pto, vacation days, holiday entitlement, paid holiday, paid vacation
furlough, temporarily laid off, temporary layoff, furloughed
second job, more than one job, multiple jobs, additional job, moonlight, other paid job
zero hours, no guaranteed hours
agency worker, temp agency, temporary employment agency, employment agency
apprentice, apprenticeship
individual contributor, ic
entry level, junior
chief executive, ceo, managing director
founder, cofounder, co founder
human resources, hr, people team
customer service, customer support, customer care
call centre, contact centre
front line, frontline, shop floor
head office, headquarters, hq
recruit, hire, hiring, recruitment
vacancy, job opening, unfilled position, open position
staff turnover, attrition
revenue, turnover
profit, profitable, profitability
export, exporter, sell abroad, sell overseas
supplier, vendor
understaffed, short staffed, staff shortage, labour shortage
work accident, workplace injury, accident at work, injured at work, hurt at work, occupational injury
protective equipment, ppe, safety gear, protective gear
heavy lifting, heavy loads, lift heavy
repetitive, monotonous
job offer, offered a job, offer of employment
land a job, get a job, find employment
cv, resume, curriculum vitae
career change, change career, switch career, career switcher, career changer
change job, switch job, move job, change employer, job switcher
start a business, set up a business, start own business, launch a business
automation, automated, replaced by machines, replaced by robots
diversity and inclusion, dei, edi, diversity equity and inclusion
four day week, four day work week, four day working week
return to office, rto, back to the office, back in the office
hybrid, mix of both, partly remote
underemployed, under employed
exec, c suite, c level
`,
  kinds: `
weekend: saturday, sunday
employed, in work, in employment, in paid work, working, worker: full time, part time, self employed, paid work, employee, freelancer
health professional, clinician, medical professional, medical staff: doctor, physician, nurse, midwife, paramedic, pharmacist, dentist, surgeon, physiotherapist
tradesperson, tradespeople, tradesman, skilled trades: plumber, electrician, carpenter, joiner, bricklayer, roofer, welder, craft and related trades
emergency services, first responder: police officer, firefighter, paramedic
`,
  namings: `
experience: how long used | how long worked | years of
jobseeker, job seeker, job hunter: looking for job | unemployed looking | employment looking
unemployed, jobless, out of work: employment looking
worker, working, in work, in employment, who work, have a job, with a job: employed | have job | employment
full time worker, full timer, full time employee, work full time, working full time, employed full time: full time job | full time employment | full time
part time worker, part timer, part time employee, work part time, working part time, employed part time: part time job | part time employment | part time
business owner, entrepreneur: own business | self employed
boss, manager: supervise employees
served in the military, served in armed forces: veteran
veteran, military veteran, ex military, ex forces: formerly served in armed forces | have served in armed forces
tenure, service, length of service: how long been | how long worked
shopkeeper: shop owner
workaholic: work in spare time | work long hours
employee, staff: job
new hire, new joiner, new starter, recent hire: how long been less than 1 year
overworked, overloaded, swamped, snowed under, stretched too thin, overstretched: workload not manageable | too much work | workload too high | workload not reasonable
thinking of quitting, thinking about quitting, thinking of leaving, thinking about leaving, flight risk, one foot out the door: intend to leave | likely to leave | think about leaving | consider leaving
quit job, leave job, jump ship, resign: leave organisation | look for new job | leave employer
job hunting, on the job market, looking elsewhere: looking for another job | looking for new job
undervalued, unappreciated, underappreciated, taken for granted: not valued | not recognised | not appreciated
appreciated: valued | recognised
disengaged, demotivated: not engaged | not motivated
fear for their job, job insecure, job insecurity, insecure job: worry about losing job | likely to lose job | job not secure
hybrid, hybrid worker, hybrid working, work hybrid: partly remote | mix of home and office | both home and office | some days at home
office worker, work in the office: on site
well paid, paid well, decently paid: paid fairly | satisfied with pay
overqualified, overskilled, overeducated: skills more demanding duties | more qualified than job requires
underqualified, underskilled: need further training
underemployed: want to work more hours
presenteeism, work through illness: work when sick
go the extra mile, go above and beyond: extra effort
have a voice, have a say: opinions count | views heard | involved in decisions | influence decisions
solopreneur, one man band: self employed without employees
family business, family firm: family owned
neet: not in education employment or training
key worker: essential worker
on maternity leave, on paternity leave: parental leave
got the sack, got the boot: fired
long term unemployed: unemployed more than a year | unemployed 1 year or more
`,
};
