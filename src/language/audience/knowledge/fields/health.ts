import type { Field } from "../field.js";

/** Illness, disability, mental health and care. */
export const HEALTH: Field = {
  equivalents: `
healthcare, health care, medical care, medical treatment, health services, medical attention, medical help, medical consultation
treatment, treated, therapy
seek, sought, look for, ask for, request
mental health, mental illness, psychological, mental disorder
illness, disease, condition, disorder, sickness, health problem
ill, sick, unwell
chronic, long term, long standing, longstanding
disability, disabled, handicap, impairment
limited, hampered, restricted, impaired
diabetes, diabetic
asthma, asthmatic
high blood pressure, blood pressure high, hypertension, hypertensive
heart disease, heart problem, heart condition, cardiac, cardiovascular
allergy, allergic
headache, migraine
pain, ache, bad back
depressed, depression, depressive disorder, feeling down
anxious, anxiety
stressed, stress, under pressure
burnout, burnt out, burned out
lonely, loneliness
tired, exhausted, fatigue
restless sleep, sleep was restless, sleep badly, sleep poorly, trouble sleeping, insomnia, trouble falling or staying asleep, poor sleep, sleep problems
vaccine, vaccination, vaccinated, jab, jabbed, immunised, vaxxed, inoculated, flu shot
covid, covid 19, coronavirus, corona
flu, influenza
tested positive, caught, infected, contracted
medicine, medication, meds, prescription drugs
check up, checkup, physical exam, health check
dentist, dental
hospital, hospitalised, inpatient
emergency room, emergency department, accident and emergency
screening, screened
therapist, counsellor, counselling, psychotherapy, mental health professional
physiotherapy, physio, physical therapy
alternative medicine, complementary medicine
supplements, vitamins
diet to lose weight, dieting, trying to lose weight, slimming
cholesterol, high cholesterol
hearing loss, deaf, hard of hearing, difficulty hearing
blind, visually impaired, difficulty seeing, sight loss
mobility, walking, getting around
glasses, spectacles, eyeglasses
autism, autistic
adhd, attention deficit
suicidal, suicide
self harm, self injury
allergy, intolerance, intolerant
lactose, dairy, milk
gluten, coeliac, celiac, wheat
heart attack, myocardial infarction
copd, chronic obstructive pulmonary disease, emphysema
prediabetes, pre diabetes, prediabetic, borderline diabetes
obese, obesity
arthritis, arthritic
epilepsy, epileptic
dementia, alzheimer
dyslexia, dyslexic
ptsd, post traumatic stress
std, sti, sexually transmitted infection, sexually transmitted disease
hiv, h i v
pap test, smear test, pap smear, cervical screening
mammogram, mammography, breast screening
smokeless tobacco, chewing tobacco, snuff
painkiller, pain reliever, pain medication, analgesic
sleeping pills, sleep medication, sleep aid
stomach ache, tummy ache, stomachache, abdominal pain
back pain, backache, bad back
telehealth, telemedicine, virtual appointment, online consultation
sunscreen, sun cream, sunblock
face mask, mask, face covering
lockdown, stay at home order
condom, sheath
sexually active, had sex, sexual intercourse
menopause, menopausal
caesarean, c section
`,
  kinds: `
mental illness: depression, anxiety, bipolar, ptsd, ocd, schizophrenia
healthcare worker, health worker: doctor, nurse, midwife, paramedic, pharmacist
respiratory condition, lung disease: asthma, copd, bronchitis
`,
  namings: `
health conscious: health important | interested in health | healthy lifestyle
healthy, in good shape: good health
unhealthy: bad health
cancer survivor: had cancer
couch potato, inactive, sedentary: never exercise
insomniac: trouble sleeping
obese: bmi 30 or more
overweight: bmi 25 or more
underweight: bmi under 18.5
disabled, with disability, have disability: limited by disability | limited by health problem
without disability, no disability, non disabled, able bodied: not limited by disability
`,
};
