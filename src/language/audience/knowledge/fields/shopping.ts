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
second hand, pre owned, used goods, secondhand, preloved, pre loved, thrifted, resale
luxury, premium, high end, upmarket, designer
clothes, clothing, apparel
groceries, grocery, food shopping
recommend, promoter
loyalty card, loyalty programme, rewards programme, frequent flyer programme, loyalty scheme, rewards card, rewards scheme, reward programme
complain, complaint
review, rating
supermarket, grocery store
shopping centre, mall
high street, in store, physical store, brick and mortar, bricks and mortar, physical shop
own brand, store brand, private label, own label, supermarket brand, generic brand
impulse, impulsive, on a whim, spur of the moment, unplanned purchase, act without thinking
switch, change provider, switcher, change supplier
name brand, branded, big brand, national brand, well known brand
shop online, buy online, online shopping, e commerce, ecommerce, order online, online purchase, purchase online
click and collect, curbside pickup, kerbside pickup, pick up in store, collect in store, bopis
self checkout, self service checkout, self scan, self service till
checkout, till, cash register
basket, cart, trolley
out of stock, sold out, unavailable
convenience store, corner shop, bodega
charity shop, thrift store, thrift shop, op shop
discounter, discount store, discount supermarket, discount retailer
retailer, store
compare prices, shop around, price comparison
word of mouth, recommendation from friends, recommended by a friend, friend recommendation
free trial, trial period
cancel, unsubscribe, cancellation
renew, renewal
warranty, guarantee
faulty, defective
resolved, solved, sorted out, resolution
live chat, web chat, online chat
helpline, hotline
gift card, gift voucher, gift certificate
buy in bulk, bulk buy, stock up
refurbished, reconditioned
buy again, repurchase, repeat purchase, purchase again
makeup, make up products, cosmetics, make up
skincare, skin care
perfume, fragrance, cologne, aftershave
hair dye, hair colour, colour hair, dye hair
trainers, sneakers
shoes, footwear
sportswear, activewear, athleisure
cruelty free, not tested on animals
detergent, washing powder
appliance, white goods
billboard, outdoor advertising, poster
tattoo, tattooed
value for money, worth the money, worth the price, good value
`,
  kinds: `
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
churned, churner, ex subscriber: formerly subscribe | formerly use
at risk of churn, churn risk, likely to churn, about to churn: likely to cancel | likely to switch | unlikely to renew
rejector, rejecter: would not consider | never consider
trialist, triallist: tried
in the market for, in market for, shopping for: plan to buy | likely to buy
repeat customer, returning customer, repeat buyer: bought before | bought more than once
brand advocate, evangelist: would recommend | likely to recommend
deal seeker, deal hunter, couponer: look for discounts | use coupons
main shopper, primary shopper, do the shopping, do the food shop: responsible for grocery shopping
ethical shopper, ethical consumer, conscious consumer: buy ethical | buy sustainable
abandon cart, abandon basket: not complete purchase
remember the ad, recall the ad, ad aware: seen advertising
send back: return
rip off, ripoff, waste of money: not good value | too expensive
worth it, money well spent: good value
`,
};
