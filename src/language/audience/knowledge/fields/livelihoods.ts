import type { Field } from "../field.js";

/** Basic needs, farming and services in poorer countries. */
export const LIVELIHOODS: Field = {
  equivalents: `
running water, piped water, tap water, pipe borne water, water piped
toilet, latrine, loo, bathroom, lavatory, restroom
bed net, mosquito net, bednet, insecticide treated net, itn
remittances, money from abroad, money from overseas, money sent from abroad, money from relatives abroad
clean water, safe water, potable water, safe drinking water
borehole, tubewell, tube well
standpipe, public tap, communal tap
fetch water, collect water, carry water, get water
water shortage, water scarcity
flush toilet, water closet, wc
open defecation, defecate in the open
sewer, sewage, sewerage
firewood, fuelwood, wood fuel
kerosene, paraffin
lpg, bottled gas, cooking gas, liquefied petroleum gas
cooking fuel, fuel to cook, fuel for cooking
dirt floor, earth floor, mud floor, earthen floor
metal roof, tin roof, iron sheets, corrugated iron, zinc roof
thatch, thatched, grass roof
slum, informal settlement, shanty town, shack, squatter settlement
paved road, tarred road, tarmac road, asphalt road
clinic, health centre, health facility, health post, dispensary
community health worker, village health worker, chw
birth attendant, traditional midwife
diarrhoea, diarrhea
smallholder, small scale farmer, subsistence farmer, peasant
livestock, farm animals, herd
cattle, cows
pastoralist, herder, herdsman
fisherman, fisher, fisherfolk
farmland, agricultural land, arable land
title deed, land title, land certificate
crop failure, failed harvest, harvest failure, crop loss, lost crops, poor harvest
irrigation, irrigate, irrigated
extension officer, extension worker, agricultural extension, extension services, agricultural adviser
cooperative, co op, coop
savings group, savings club, rosca, village savings, stokvel, tontine
microfinance, microcredit, microloan
informal sector, informal economy, informal work
day labourer, casual labourer, casual labour, daily wage
domestic worker, maid, house help, domestic help
traditional leader, village chief, traditional chief, village head, headman, traditional authority
id card, identity card, national id, identity document
birth certificate, birth registration, birth registered
airtime, phone credit, mobile credit
motorcycle taxi, boda boda, okada, moto taxi
food aid, food relief, food distribution
dowry, marriage payment
female genital mutilation, fgm, female circumcision, genital cutting
polygamy, polygamous, polygyny, more than one wife
wife beating, beat his wife, hit his wife
`,
  kinds: `
livestock, farm animals: cattle, cow, goat, sheep, pig, chicken, camel, donkey, goats, pigs, poultry
solid fuel, dirty fuel, polluting fuel: wood, firewood, charcoal, coal, dung, crop residue, straw
clean fuel, clean cooking fuel: electricity, lpg, natural gas, biogas
mobile money: m pesa, mpesa, airtel money, orange money, bkash, gcash
cereal crop, grain: wheat, maize, barley, rice, oats, sorghum, millet
`,
  namings: `
off grid: no electricity grid
hungry, hunger, food insecure, short of food: without food | not enough food
thirsty: without water
go hungry, went hungry, go to bed hungry, run out of food: without food | not enough food | hungry
water insecure, short of water: without water | not enough water
short of cash: without cash income
electrified, on the grid: electricity connection | have electricity
unelectrified: no electricity
landless: not own land
send money home: send remittances | send money to relatives
landowner, land owner: own land
no toilet, without toilet: toilet no facility
`,
};
