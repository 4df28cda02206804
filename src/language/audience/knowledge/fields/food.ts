import type { Field } from "../field.js";

/** Food, diets and soft drinks. */
export const FOOD: Field = {
  equivalents: `
vegetable, veg, veggies, greens
soft drink, sugary drink, soda, fizzy drink, pop drink
fast food, junk food
takeaway, takeout, food delivery
eat out, dine out, restaurant
food, cuisine
cook, cooking, prepare meals
sweets, candy, confectionery
crisps, potato chips
biscuit, cookie
dinner, evening meal, supper
decaf, decaffeinated
plant based, meat free
`,
  kinds: `
hot drink: coffee, tea
meat: beef, pork, chicken, lamb, steak, turkey, bacon
`,
  namings: `
vegetarian, veggie: not eat meat
meat eater, carnivore: eat meat
flexitarian: reduce meat
`,
};
