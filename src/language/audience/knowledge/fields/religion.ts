import type { Field } from "../field.js";

/** Faith and worship. */
export const RELIGION: Field = {
  equivalents: `
muslim, islam, islamic, moslem
jew, jewish, judaism
christian, christianity
catholic, catholicism, roman catholic
hindu, hinduism
buddhist, buddhism
sikh, sikhism
anglican, church of england, episcopalian
mormon, latter day saints, lds
atheist, atheism
evangelical, born again
religious, devout, pious, religiosity
religious service, church, place of worship, worship, mass, churchgoer, religious attendance, mosque or church
pray, prayer
astrology, horoscope
superstitious, superstition
afterlife, life after death
bible, scripture
religion, faith, religious preference, religious affiliation, denomination
god, deity, higher power
say grace, pray before meals
fasting, fast for religious reasons
`,
  kinds: `
christian: catholic, protestant, orthodox, anglican, church of england, baptist, methodist, lutheran, presbyterian, pentecostal, evangelical, adventist, calvinist, reformed, coptic, quaker, mennonite, mormon, jehovah, church of christ
protestant: anglican, church of england, baptist, methodist, lutheran, presbyterian, pentecostal, evangelical, adventist, calvinist, reformed
muslim: sunni, shia, shiite, ismaeli, ismaili, sufi, ahmadi, ibadi
nonreligious, irreligious: atheist, agnostic, no religion, nothing in particular
`,
  namings: `
atheist, nonbeliever, non believer, unbeliever: not believe in god | no religion
nonreligious, irreligious, secular, unaffiliated, religious none: no religion | not religious
believer: believe in god
churchgoer, church goer, worshipper: attend religious services
religious: have religion
`,
};
