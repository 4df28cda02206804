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
meal kit, recipe box
ready meal, microwave meal, frozen dinner
homemade, home made, from scratch, home cooked
canned, tinned
macaroni and cheese, mac and cheese
chips, french fries, fries
mashed potato, mash
seafood, shellfish
sweetener, sugar substitute
cafe, coffee shop
french press, cafetiere
pub, bar
wine, vino
spirits, liquor, hard liquor
alcohol free, non alcoholic
takeaway coffee, coffee to go
`,
  kinds: `
hot drink: coffee, tea
meat: beef, pork, chicken, lamb, steak, turkey, bacon
plant based milk, plant milk, non dairy milk, milk alternative, dairy alternative: oat milk, soy milk, soya milk, almond milk, coconut milk, rice milk
dairy product: milk, cheese, yogurt, butter
red meat: beef, pork, lamb, steak
poultry: chicken, turkey, duck
fruit: apple, banana, orange, berries, grapes
`,
  namings: `
vegetarian, veggie: not eat meat
meat eater, carnivore: eat meat
flexitarian: reduce meat
`,
};
