import type { Field } from "../field.js";

/** Shopping, brands and subscriptions. */
export const SHOPPING: Field = {
  equivalents: `
pay more, pay extra, pay higher prices, pay a premium
drive through, drive thru
delivery, shipping, postage
cost, charge, fee
advert, ad, advertising, advertisement, commercial
product, brand, goods
discount, deal, bargain, special offer, coupon, voucher
second hand, pre owned, used goods
luxury, premium, high end, upmarket, designer
clothes, clothing, apparel
groceries, grocery, food shopping
recommend, promoter
loyalty card, loyalty programme, rewards programme, frequent flyer programme, loyalty scheme
complain, complaint
return, send back
review, rating
supermarket, grocery store
shopping centre, mall
high street, in store, physical store
own brand, store brand, private label
impulse, impulsive, on a whim
switch, change provider
value for money, worth the money, worth the price, good value
click and collect, curbside pickup
cosmetics, makeup, make up
skincare, skin care
perfume, fragrance
trainers, sneakers
nappy, diaper
pushchair, stroller, pram
tattoo, tattooed
`,
  kinds: `
food delivery app, delivery app: deliveroo, doordash, uber eats, just eat, grubhub
dating app: tinder, bumble, hinge, grindr
`,
  namings: `
fashionista: interested in fashion
price conscious, price sensitive, bargain hunter: look for discounts | price important
early adopter: first to try new technology | buy new technology first | first to try new products
shopaholic: love shopping
brand loyal, brand loyalist, loyalist: loyal to brands
promoter, nps promoter, enps promoter: recommend 9 or more
passives, nps passive, enps passive: recommend 7 to 8
detractor, nps detractor, enps detractor: recommend 6 or less
`,
};
