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
high blood pressure, hypertension, hypertensive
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
`,
  kinds: `
mental illness: depression, anxiety, bipolar, ptsd, ocd, schizophrenia
healthcare worker, health worker: doctor, nurse, midwife, paramedic, pharmacist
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
