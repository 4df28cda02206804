/**
 * Each line names a group and, after the colon, answers that put someone in it. The group takes in all of them; one of
 * them never stands for the group, nor for another.
 */
export const KINDS = `
christian: catholic, protestant, orthodox, anglican, church of england, baptist, methodist, lutheran, presbyterian, pentecostal, evangelical, adventist, calvinist, reformed, coptic, quaker, mennonite, mormon, jehovah, church of christ
protestant: anglican, church of england, baptist, methodist, lutheran, presbyterian, pentecostal, evangelical, adventist, calvinist, reformed
muslim: sunni, shia, shiite, ismaeli, ismaili, sufi, ahmadi, ibadi
rural, countryside: village, farm, hamlet
urban, city: big city, large city, capital, suburb
employed, in work, in employment, in paid work, working, worker: full time, part time, self employed, paid work, employee, freelancer
in relationship, partnered, couple: married, cohabiting, living with partner, civil union, civil partnership, engaged, dating
single: never married
midwest, midwestern, midwesterner: east north central, west north central
northeast, northeastern, northeasterner: new england, middle atlantic
southern states, southerner, the south: south atlantic, east south central, west south central
west coast: pacific
middle class: upper middle, lower middle
homeowner, own home, own house: own outright, owned, mortgage, owner occupier
lgbt, lgbtq, lgb, queer: gay, lesbian, bisexual, pansexual, transgender
student: undergraduate, undergrad, graduate student, postgraduate student, postgrad, taught postgraduate, research postgraduate
nonreligious, irreligious: atheist, agnostic, no religion, nothing in particular
phone: smartphone, iphone, feature phone, landline
smartphone: iphone, android
computer: laptop, desktop, macbook, chromebook
games console, console: playstation, xbox, nintendo
social media: facebook, instagram, tiktok, twitter, snapchat, linkedin, pinterest, reddit
messaging app: whatsapp, telegram, messenger, signal, wechat, viber
streaming service, video streaming, tv streaming: netflix, disney, prime video, hulu, hbo, paramount, apple tv
music streaming: spotify, apple music, deezer, tidal, youtube music
cloud, cloud provider, public cloud: aws, azure, gcp
linux: ubuntu, debian, fedora, red hat, centos, arch
luxury car, luxury vehicle, luxury car brand: audi, bmw, mercedes, lexus, porsche, jaguar, land rover, maserati, bentley, ferrari, cadillac
german car: audi, bmw, mercedes, volkswagen, porsche, opel
japanese car: toyota, honda, nissan, mazda, subaru, suzuki, lexus, mitsubishi
car: suv, truck, van, electric car, hybrid, convertible
public transport: bus, train, tram, metro, subway, underground, rail
pet: dog, cat, rabbit, hamster, bird, fish, reptile
alcohol: beer, wine, spirits, cider, cocktail, whisky, vodka, gin, rum, liquor
hot drink: coffee, tea
meat: beef, pork, chicken, lamb, steak, turkey, bacon
sport, exercise: football, tennis, golf, basketball, rugby, cricket, baseball, swimming, yoga, running, cycling, gym, hockey, skiing
tobacco: cigar, pipe, shisha, vape
sibling: brother, sister
child: son, daughter, baby, toddler, teenager
crime: burglary, theft, robbery, assault, fraud
renewable, renewable energy: solar, wind, hydroelectric, biomass, geothermal
fossil fuel: coal, oil, natural gas
cryptocurrency: bitcoin, ethereum
mental illness: depression, anxiety, bipolar, ptsd, ocd, schizophrenia
healthcare worker, health worker: doctor, nurse, midwife, paramedic, pharmacist
`;
