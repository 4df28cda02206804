import type { Field } from "../field.js";

/** Households, relationships and children. */
export const FAMILY: Field = {
  equivalents: `
child, kid, dependent child, little ones
at home, in household, in the home, in the house, living with them
live alone, one person household, single person household, live on their own, live by themselves
married, wed, marriage
widowed, widow, widower
divorced, divorcee
cohabiting, cohabit, cohabitee, living with partner, living together, living as married, domestic partnership
only child, only children
sibling, brother or sister, brother and sister
childhood, grow up, raised, brought up, upbringing, as a child
unfaithful, cheat on, infidelity, had an affair
pregnant, expecting a baby, expectant
caregiver, carer, caring responsibilities, caring for, care for, look after someone, unpaid carer, caregiving
premarital, before marriage
friend, mate, pal
socialise, meet socially, socially meet, meet up, hang out, see friends, go out with friends
relatives, family, family members
partner, spouse, other half, significant other
separated, split up, broken up
dating app, online dating, dating site
engaged, fiance
toddler, preschooler
baby, infant, newborn
childcare, daycare, nursery
breastfeed, nursing a baby
contraception, birth control, family planning
smack, spank, physical discipline, corporal punishment, physical punishment
formula, bottle fed
`,
  kinds: `
in relationship, partnered, couple: married, cohabiting, living with partner, civil union, civil partnership, engaged, dating
single: never married
sibling: brother, sister
child: son, daughter, baby, toddler, teenager
step parent, stepparent: stepmother, stepfather
grandparent: grandmother, grandfather
`,
  namings: `
parent: have children | live with children | children in household | number of children
with children, with kids, have kids: live with children | children in household
childless, childfree, child free: not have children
empty nester: children left home
newlywed: recently married
unmarried: not married
singleton: single
new parent: have baby
big family, large family: 3 or more children
only child, only children: no siblings
single person household, live alone, living alone, live on their own, live by themselves: household of 1 people
grandparent: have grandchildren
`,
};
