import type { Field } from "../field.js";

/** Jobs, careers and workplaces. */
export const WORK: Field = {
  equivalents: `
housework, homemaker, housewife, househusband, stay at home, home duties, keeping house, looking after home, taking care of home, looking after family, domestic duties, home maker
retired, retiree, pensioner, in retirement, oap
unemployed, jobless, out of work
looking for job, looking for work, seeking work, job hunting, seeking employment, searching for job
self employed, freelance, freelancer, independent contractor, own account, work for themselves, sole trader
full time, fulltime, ft
part time, parttime
job, work, employment, paid work
employer, company, organisation, firm, workplace, business
employee, staff, worker, headcount
manager, management, managerial
supervise, supervisor, supervising, manage people, manage staff, manage others, line manager, direct reports
remote, remotely, work from home, wfh, telework, telecommute, home working, home based, from home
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
veteran, served in the military, military service, served in armed forces
laid off, made redundant, redundancy, layoff, lost job
colleague, coworker, co worker, workmate
boss, supervisor, manager, line manager
blue collar, manual
white collar, office worker, clerical
shift work, work shifts, night shift
overtime, extra hours, beyond contracted hours
promoted, promotion
pay rise, pay raise, a raise, raise in pay, salary increase
fired, sacked, dismissed
resign, quit job, leave job
job security, secure job
perks, employee benefits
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
hospitality, hotels and restaurants
manufacturing, factory
construction, building trade, builder
retail, shop worker
workplace, at work, on the job
professional, by profession, for a living
human resources, hr, personnel
one to one, 1 on 1, one on one
performance review, appraisal
work life balance, balance work and life, balance work and personal life
sick leave, sick days, off sick, sickness absence
parental leave, maternity leave, paternity leave
annual leave, paid time off, pto, holiday entitlement
whistleblower, blow the whistle
hybrid, mix of both, partly remote
zero hours, casual contract
second job, side job, more than one job, multiple jobs, moonlight
underemployed, under employed
furlough, furloughed, temporarily laid off
apprentice, apprenticeship
`,
  kinds: `
employed, in work, in employment, in paid work, working, worker: full time, part time, self employed, paid work, employee, freelancer
`,
  namings: `
experience: how long used | how long worked | years of
long term unemployed: unemployed more than a year | unemployed 1 year or more
jobseeker, job seeker, job hunter: looking for job | unemployed looking | employment looking
unemployed, jobless, out of work: employment looking
worker, working, in work, in employment, who work, have a job, with a job: employed | have job | employment
full time worker, full timer, full time employee, work full time, working full time, employed full time: full time job | full time employment | full time
part time worker, part timer, part time employee, work part time, working part time, employed part time: part time job | part time employment | part time
business owner, entrepreneur: own business | self employed
boss, manager: supervise employees
veteran, military veteran, ex military, ex forces: have served in armed forces
tenure, service, length of service: how long been | how long worked
shopkeeper: shop owner
workaholic: work in spare time | work long hours
employee, staff: job
new hire, new joiner, new starter, recent hire: how long been less than 1 year
overworked: workload not reasonable | workload not manageable | too much work
`,
};
