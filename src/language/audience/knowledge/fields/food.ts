import type { Field } from "../field.js";

/** Food, diets and soft drinks. */
export const FOOD: Field = {
  equivalents: `
vegetable, veg, veggies, greens
soft drink, sugary drink, soda, fizzy drink, pop drink, sugar sweetened beverage, carbonated drink, sugary beverage
takeaway, takeout, food delivery
eat out, dine out, restaurant, eating out, go out to eat, go out for a meal
food, cuisine
cook, cooking, prepare meals
sweets, candy, confectionery
crisps, potato chips
biscuit, cookie
dinner, evening meal, supper
decaf, decaffeinated, caffeine free
plant based, meat free, meatless
fast food, quick service restaurant, qsr
junk food, unhealthy food
coeliac, celiac
plant milk, plant based milk, non dairy milk, dairy free milk, alt milk, vegan milk
meat substitute, meat alternative, fake meat, plant based meat, mock meat, vegan meat, imitation meat
lab grown meat, cultured meat, cultivated meat
pescatarian, pescetarian
keto, ketogenic
low carb, low carbohydrate
sugar free, zero sugar
whole milk, full fat milk, full cream milk
skimmed, skim, fat free, nonfat
wholegrain, whole grain, wholemeal, whole wheat
ready meal, ready made meal, microwave meal, tv dinner, pre prepared meal, convenience meal
meal kit, recipe box, meal box
homemade, home made, from scratch, home cooked, make their own
shop bought, store bought, ready made, premade
canned, tinned
barbecue, bbq, barbeque, cookout
dessert, pudding
fries, french fries
mac and cheese, macaroni and cheese, macaroni cheese
burger, hamburger
mince, ground beef, minced beef
prawn, shrimp
aubergine, eggplant
courgette, zucchini
coriander, cilantro
porridge, oatmeal
pulses, legumes
sweetener, sugar substitute
sparkling water, fizzy water, carbonated water, seltzer
cafe, coffee shop, coffeehouse, coffee house
filter coffee, drip coffee
cafetiere, french press, plunger
pod, capsule
canteen, cafeteria
packed lunch, bring lunch, lunchbox
food waste, throw away food, throw food away, waste food, throw out food, bin food
use by date, expiry date, expiration date
nutrition label, food label, nutritional information, nutrition facts
locally produced, locally grown, locally sourced, local produce, local food
genetically modified, gmo, gm, genetically engineered
fair trade, fairtrade
free range, cage free
spicy, spiciness
taste, flavour
portion, serving
picky, fussy, choosy
mashed potato, mash
seafood, shellfish
wine, vino
takeaway coffee, coffee to go
`,
  kinds: `
hot drink: coffee, tea
meat: beef, pork, chicken, lamb, steak, turkey, bacon
plant milk, plant based milk, non dairy milk, dairy free milk, milk alternative, alt milk, vegan milk, dairy alternative: oat milk, almond milk, soy milk, soya milk, coconut milk, rice milk, cashew milk
dairy milk, cow milk: whole milk, skim milk, skimmed milk, semi skimmed
red meat: beef, pork, lamb, steak, veal, mutton, venison
poultry: chicken, turkey, duck, goose
processed meat: bacon, sausage, ham, salami, hot dog
seafood: fish, shellfish, prawn, shrimp, crab, lobster, mussels, oysters, salmon, tuna
meat free diet, plant based diet, meat free: vegan, vegetarian
food delivery app, delivery app: uber eats, deliveroo, doordash, just eat, grubhub, glovo, foodpanda, postmates
dairy product: milk, cheese, yogurt, butter
fruit: apple, banana, orange, berries, grapes
`,
  namings: `
vegetarian, veggie: not eat meat
meat eater, carnivore: eat meat
flexitarian: reduce meat
omnivore: eat meat | no dietary restrictions
gluten free, gluten intolerant: avoid gluten | gluten intolerance | coeliac
dairy free, lactose intolerant: avoid dairy | lactose intolerance | no dairy
sweet tooth: like sweet foods | like sweets
chocoholic: love chocolate
breakfast skipper: never eat breakfast | skip breakfast
snacker, grazer: snack
home cook, keen cook: cook at home | enjoy cooking
batch cook, meal prep: prepare meals in advance
order in: order takeaway
five a day: 5 or more portions
adventurous eater: try new foods
say grace: pray before meal | pray
grow their own: grow vegetables | grow food
`,
};
