/** Health and care. */
export const HEALTH = `
general health, self-rated health, health status, subjective health: health in general, state of health, physical health, healthy days
chronic illness, chronic conditions, chronic disease, long-term conditions, long-term illness, comorbidities, morbidity, medical history, diagnoses, underlying conditions, medical conditions: diabetes, asthma, cancer, heart disease, blood pressure, arthritis, ever told, diagnosed, long-standing illness, heart, health problems
health, physical health: illness, disease, pain, doctor, hospital, medical, disability
heart health, heart disease, heart problems, cardiovascular, cardiac: heart attack, blood pressure, cholesterol, stroke, coronary, angina
hypertension: blood pressure
diabetes, diabetic: blood sugar, insulin, glucose
cancer, oncology: tumour, chemotherapy, mammogram, melanoma
respiratory, lung health, lung disease, breathing problems: asthma, breathing, cough, bronchitis, copd, emphysema
musculoskeletal, joint problems, aches: back pain, arthritis, neck pain, joint pain, muscular
infectious disease, infections, communicable disease: hiv, malaria, tuberculosis, flu, covid, hepatitis
symptoms, ailments: pain, fever, cough, headache, nausea, fatigue, dizziness
allergies, dietary restrictions, dietary requirements, special diets: allergic, gluten, lactose, nuts, vegetarian, vegan, halal, kosher
injuries, accidents: injured, hurt, fall, fracture, concussion
dementia, cognition, cognitive decline, cognitive function: memory, remembering, concentrating, confusion, alzheimer
disability, functional limitations, impairments, activities of daily living, frailty, accessibility: difficulty walking, difficulty dressing, limited activities, hampered, blind, deaf, wheelchair, disabled, impairment, long-standing illness
mobility problems, mobility issues, physical mobility, reduced mobility: difficulty walking, climbing stairs, wheelchair, getting around
sensory impairment, hearing loss, eyesight, vision, eye health: deaf, difficulty hearing, blind, difficulty seeing, glasses, hearing aid, contact lenses, optician
neurodiversity, special educational needs, learning difficulties: autism, adhd, dyslexia
access to healthcare, healthcare access, access to care, unmet need, barriers to care: could not see doctor, appointment, health insurance, personal doctor, waiting list, delayed care, medical cost
patient experience, quality of care: doctor, nurse, waiting time, appointment, hospital staff
healthcare, health care, medical care, health system: doctor, hospital, clinic, nurse, medicine, medical, health services, health insurance, treatment
healthcare costs, medical costs, medical bills, cost of care, out-of-pocket: afford doctor, doctor cost, pay treatment, prescription cost
health insurance, health coverage, medical cover, uninsured: health plan, medicare, medicaid, insured, coverage
healthcare use, healthcare utilisation, health service use, primary care: visit doctor, gp, hospital, check-up, clinic, emergency room
waiting times, queues, delays, backlog: wait, how long, waiting list, delayed, on time
bedside manner, doctor communication, patient communication, person-centred care: listened, explained, respect, dignity, involved decisions
telehealth, telemedicine, digital health, virtual care, remote consultations: video consultation, phone appointment, online doctor, health app
emergency care, urgent care: ambulance, emergency department, emergency room, out of hours
hospital stays, hospitalisation, inpatient care: admitted, overnight hospital, ward, discharge, surgery
medication, prescriptions, pharmaceuticals, adherence: medicine, pills, tablets, pharmacy, prescribed, dose
opioids, painkillers: pain medicine, heroin, fentanyl, codeine
alternative medicine, complementary medicine, holistic: acupuncture, homeopathy, herbal, chiropractic, osteopathy, reflexology, traditional healer
supplements: vitamins, minerals, protein powder
screening, cancer screening, preventive care, preventative care, health checks, prevention: check-up, mammogram, pap test, smear, colonoscopy, cholesterol checked, tested, test, vaccine
immunisation, vaccination, vaccine uptake, inoculation: flu shot, jab, vaccine, booster, dose
vaccine hesitancy, anti-vax: vaccine, vaccinated
sexual health, safe sex, sexual behaviour, sexual activity, stis, stds, sex life, intimacy: condom, intercourse, sexual partners, hiv, contraception, sexual, partners
contraception, birth control, family planning: condom, pill, iud, prevent pregnancy
maternal health, maternity care, antenatal care, prenatal care, childbirth: pregnant, midwife, gave birth, delivery, caesarean
reproductive health, reproductive rights: contraception, pregnancy, abortion, birth control
infant feeding: breastfeeding, formula, weaning
women's health: menopause, menstrual, period, pregnancy, mammogram, cervical
obesity, body weight, bmi, body mass, overweight, body size, physique: weight, weigh, height, body mass index
dieting, weight loss, weight management, weight control, slimming: lose weight, on diet, calories
eating disorders, disordered eating: anorexia, bulimia, binge eating, vomit, fasting
body image, appearance, looks: own weight, appearance, too fat, too thin, way look, weight, attractive, looks, cosmetic surgery
physical activity, exercise, fitness, working out, keeping fit, active lifestyle: physically active, vigorous, gym, sport, running, walking, swimming, yoga, jogging, cycling
sedentary, inactivity: sitting, exercise, physically active
sleep, sleep quality, sleep problems, insomnia, rest: hours sleep, asleep, restless, bedtime, wake up, insomnia, tired, getting up
fatigue, tiredness, exhaustion, vitality: tired, energy, worn out, drained
smoking, nicotine, tobacco: cigarettes, smoke, cigar, vape, snuff
vaping, e-cigarettes: vape, electronic cigarette, vapor
smoking cessation, quitting smoking: stop smoking, quit smoking, give up smoking, nicotine patch
passive smoking, second-hand smoke: smoke home, smoke around, exposed smoke
binge drinking, heavy drinking, problem drinking, alcohol abuse, alcohol misuse: drinks one occasion, five more drinks, units
alcohol, drinking habits, alcohol consumption: alcoholic, beer, wine, alcohol, binge drinking, liquor
sobriety, abstinence, teetotal: never drink, alcohol-free, non-alcoholic
substance use, substance abuse, substance misuse, addiction, vices: alcohol, drugs, cannabis, marijuana, smoking, opioids, gambling
drug use, illegal drugs, illicit drugs, recreational drugs, narcotics: marijuana, cannabis, cocaine, heroin, ecstasy, methamphetamine
risky behaviour, risk behaviours, unhealthy habits, health behaviours: smoking, drinking, drugs, seat belt, condom, exercise
mental health, psychological distress, emotional health, emotional problems, mental wellbeing, mental illness, psychological, emotional wellbeing, distress: depressed, anxious, nervous, hopeless, stress, worrying, mental, lonely, sad, psychotherapy, mood
therapy, counselling, psychotherapy: therapist, psychologist, psychiatrist, mental health professional, treatment
depression, depressive symptoms, low mood: depressed, sad, hopeless, feeling down, little interest, worthless
stress, burnout, overload, strain, pressure: burned out, overwhelmed, exhausted, drained, pressure, tense, cope, burnt out, burnout, anxious, nervous
trauma, ptsd, adverse experiences: abuse, nightmares, flashbacks, assault, neglect
resilience, coping: cope, bounce back, recover, handle difficulties, unexpected, setback
help-seeking, mental health support, mental health care, mental health services: sought treatment, counsellor, therapist, professional help, talk to someone
mindfulness, self-care, relaxation: meditation, yoga, relax, time for myself
wellbeing, subjective wellbeing, happiness, life satisfaction, quality of life, contentment, flourishing, wellness: happy, satisfied life, worthwhile, enjoy life, cheerful, ladder, health, stress
purpose, meaning in life, fulfilment: worthwhile, meaningful, sense of purpose, accomplishment
bereavement, grief, mortality: died, death, funeral, widowed
end-of-life care, palliative care: hospice, dying, terminal
social care, long-term care, elder care, eldercare: care home, nursing home, home help, carer, elderly relative
health literacy, health information: understand medical, information health, leaflet, health advice
organ donation, blood donation: donor, donate blood, transplant
hygiene, handwashing: wash hands, soap, sanitiser, brush teeth
oral health, dental care, dental health: dentist, teeth, toothache
pandemic, covid: coronavirus, lockdown, mask, social distancing, quarantine
pandemic measures, covid restrictions, lockdown: mask, social distancing, quarantine, curfew, pandemic
sun safety, sun protection, sun exposure, skin cancer: sunburn, sunscreen, tanning
kidney disease, renal health: kidney, dialysis
liver disease: liver, cirrhosis, hepatitis
digestive health, gut health: stomach, bowel, constipation, indigestion, heartburn
skin conditions, dermatology: eczema, acne, psoriasis, rash
neurological conditions: epilepsy, migraine, parkinson, multiple sclerosis, stroke
chronic pain, pain management: pain, painkillers, ache
psychosomatic symptoms, somatic complaints, health complaints: headache, stomach ache, backache, dizzy, irritable
bone health: osteoporosis, fracture, calcium
men's health: prostate, psa test, testicular, erectile
child health, paediatrics: child ill, child diarrhoea, child fever, child vaccinated, child asthma
malnutrition, stunting, undernutrition: underweight, child height, anaemia, dietary diversity
malaria, malaria prevention: mosquito net, bed net, fever, spraying
hiv, aids, sti testing: hiv, tested, sexually transmitted, antiretroviral
infertility, assisted reproduction: ivf, conceive, fertility treatment
pregnancy: pregnant, expecting, due date, trimester
puberty, sex education: periods, taught sex, relationships education
antibiotics, antimicrobial resistance: antibiotic, superbug, finish course
clinical trials, medical research: trial, take part research, experimental treatment
side effects, adverse events, patient safety: side effect, reaction, harm, medical error
rehabilitation, physiotherapy: physio, occupational therapy, recovery, exercises
continuity of care, usual source of care, family doctor: same doctor, personal doctor, preferred gp, regular doctor, registered
appointment booking, getting appointments: book appointment, get through phone, receptionist, appointment times
specialist care, secondary care: specialist, consultant, referred, outpatient
hospital discharge, aftercare, follow-up care: leaving hospital, discharged, follow-up, after left
nursing care: nurses, nursing staff, ward
shared decision making, informed consent, patient involvement: involved decisions, options explained, care plan
private healthcare: private hospital, private doctor, paid privately, private medical insurance
pharmacies: pharmacist, chemist, prescription, over the counter
family medical history, heredity, genetics: family history, inherited, genetic test
assistive technology, mobility aids: wheelchair, walking stick, hearing aid, adaptations, grab rails
falls, fall risk: fallen, fell, balance, unsteady
strength training, weightlifting: weights, muscle strengthening, resistance
running, jogging: run, marathon, parkrun
walking, step count: walk, steps, on foot
drink driving, impaired driving, drunk driving: drive after drinking, driven alcohol, driver had been drinking
overdose, harm reduction: overdose, naloxone, needle, injecting
first aid, cpr: first aid, resuscitation, defibrillator
health policy, sin taxes, public health measures: sugar tax, smoking ban, minimum price, warning labels
`;
