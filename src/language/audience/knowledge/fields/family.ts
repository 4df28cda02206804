import type { Field } from "../field.js";

/** Households, relationships and children. */
export const FAMILY: Field = {
  equivalents: `
child, kid, dependent child, little ones, son or daughter
at home, in household, in the home, in the house, living with them
live alone, one person household, single person household, live on their own, live by themselves
married, wed, marriage
widowed, widow, widower
divorced, divorcee
cohabiting, cohabit, cohabitee, living with partner, living together, living as married, domestic partnership, common law, de facto, live in partner
only child, only children
mother and father, mum and dad, mom and dad, own parents
sibling, brother or sister, brother and sister
childhood, grow up, raised, brought up, upbringing, as a child
unfaithful, cheat on, infidelity, had an affair
pregnant, expecting a baby, expectant
caregiver, carer, caring responsibilities, caring for, care for, look after someone, unpaid carer, caregiving
premarital, before marriage
friend, mate, pal
socialise, meet socially, socially meet, meet up, hang out, see friends, go out with friends, get together, meet with friends, spend time with friends
relatives, family, family members
partner, spouse, other half, significant other
separated, split up, broken up
dating app, online dating, dating site, dating website, internet dating
engaged, fiance, fiancee
toddler, tot
baby, infant, newborn
childcare, daycare, nursery, day care, creche, child care
breastfeed, nursing a baby
contraception, birth control, family planning, contraceptive
smack, spank, physical discipline, corporal punishment, physical punishment, hit children, beat children
preschool, pre school, kindergarten, nursery school, pre k
single parent, lone parent, solo parent, one parent family
grandchild, grandkid, grandchildren
stepchild, stepkid, stepchildren
in laws, parents in law
civil partnership, civil union, registered partnership
remarried, married more than once, second marriage
give birth, childbirth, gave birth
caesarean, c section, cesarean
miscarriage, pregnancy loss, miscarried
fertility treatment, assisted reproduction
antenatal, prenatal
postnatal, postpartum
formula, bottle feed, bottle fed
nappy, diaper
pushchair, stroller, buggy, pram
child support, child maintenance
homeschool, home educate, home school, home education, home educated
chores, household tasks, domestic tasks, housework, homemaker, housewife, househusband, stay at home, home duties, keeping house, looking after home, taking care of home, looking after family, domestic duties, home maker
argue, quarrel, bicker, squabble
bereaved, bereavement, death of a loved one
sexually active, had sex, sexual intercourse, sexual activity
obey, obedience, obedient
family meal, family dinner, eat together, meal together
hometown, home town
`,
  kinds: `
in relationship, partnered, couple: married, cohabiting, living with partner, civil union, civil partnership, engaged, dating
single: never married
sibling: brother, sister
child: son, daughter, baby, toddler, teenager
step parent, stepparent: stepmother, stepfather, step mother, step father
grandparent: grandmother, grandfather
previously married, formerly married, once married: divorced, separated, widowed
ever married: married, divorced, separated, widowed
contraception, birth control: pill, condom, iud, implant, injectable, sterilisation
dating app: tinder, bumble, hinge, grindr, okcupid
`,
  namings: `
parent: have children | live with children | children in household | number of children
with children, with kids, have kids: live with children | children in household
childless, childfree, child free: not have children
empty nester: children left home
whose husband, whose wife: whose spouse | whose partner
newlywed: recently married
unmarried: not married
singleton: single
new parent: have baby
big family, large family: 3 or more children
only child, only children: no siblings
grandparent: have grandchildren
unattached, not seeing anyone: single | not in relationship
coupled up, seeing someone: in relationship
happily married, happy marriage: marriage happy | satisfied with marriage
unhappily married, unhappy marriage: marriage not happy | dissatisfied with marriage
mum to be, mother to be: pregnant
trying for a baby, trying to conceive: trying to get pregnant | plan to have child
friendless: no close friends
no one to turn to, nobody to turn to, no one to lean on: no one to count on | no one to rely on | no support
someone to turn to, someone to lean on: someone to count on | someone to rely on
get on with, get along with: good relationship with
keep in touch with, stay in touch with: contact
mum, mom, mummy: mother
dad, daddy: father
`,
};
