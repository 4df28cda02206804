import { sayingOnly } from "./plain-label.js";

/** A whole description, the kinds that it takes (after a bar, those for want of any), and one that it cannot do without. */
type Group = [words: string, kinds: string, needs?: string];

/**
 * Something that most surveys ask, each in its own words. The patterns are for lower-case words with single spaces.
 */
export interface Trait {
  /** The kinds of answer. An answer is of the first kind that fits. */
  kinds: Record<string, RegExp>;
  /** Where the answers alone might be of something else, a word of the question. */
  asks?: RegExp;
  /** A question has answers of at least one kind from each of these lists. */
  marks: string[];
  groups: Group[];
}

const EMPLOYED = "employed manual casual fullTime partTime self";
const WORKERS = "(?:work(?:ers?|ing|s)?|employ(?:ed|ees?|ment)|staff|jobs?|timers?)";
const timed = (time: string): string =>
  `(?:(?:in|with|have|has) )?(?:${WORKERS} )?${time} ?(?:time(?: ${WORKERS})?|timers?)`;

const WORK: Trait = {
  kinds: {
    retired: /retire|pension/,
    student:
      /student|^(?:in |full time |further |higher )*education|^in further|studying|^(?:at |in |going to )?(?:school|college|university)|pupil|^study/,
    homemaker:
      /home ?maker|house ?(?:wife|work|husband|keeping)|keeping house|(?:look\w* after|car\w+ (?:of|for)) (?:the |my )?(?:home|house|family)|stay at home|(?:home|domestic) (?:duties|tasks)|^(?:unpaid )?domestic work$|family care|^full time (?:parent|mum|mom|mother)/,
    carer: /carer|caregiver/,
    trainee: /^(?:vocational |in )?training|^apprentice/,
    longTerm:
      /(?:unemploy|out of work).*(?:\b(?:(?:1|a|one) year|12 months) (?:or (?:more|longer)|\+)|(?:more than|over|at least) (?:(?:1|a|one) year|12 months))|long term unemploy/,
    seeking: /(?<!not (?:actively |currently )?)(?:looking(?! after)|seeking|searching)/,
    unemployed: /unemploy|out of work\b|laid off|jobless/,
    unable: /unable to work|disab|sick/,
    absent:
      /(?:but|with|has|have) (?:a )?job.* not|not .*but (?:has|have) a job|temp\w* not working|\bleave\b|furlough/,
    idle: /\bnot (?:currently )?(?:work|employ|in)|^no\b|^never\b|out of (?:the )?(?:workforce|labou?r)|inactive|unpaid|^without (?:\w+ ){1,2}activity/,
    self: /self employ|freelanc|own (?:business|account)|business owner|contractor|entrepreneur/,
    partTime: /part ?time/,
    fullTime: /full ?time/,
    casual: /casual/,
    manual: /^manual workers?$/,
    employed: /employ|zero hour|^working|^works$|paid (?:work|job)|^(?:in|at) work/,
  },
  marks: [EMPLOYED, "retired student homemaker seeking unemployed idle"],
  groups: [
    [
      "employed|work(?:ers?|ing|s)?|in (?:paid )?(?:work|employment)|(?:with|have|has) (?:paid )?jobs?|workforce",
      EMPLOYED,
    ],
    ["employees|(?:wage|salary) earners", "employed casual fullTime partTime"],
    [`casual ${WORKERS}|casuals`, "casual"],
    [timed("full"), "fullTime"],
    [timed("part"), "partTime"],
    ["self employed(?: workers?)?|work for themselves", "self"],
    ["unemployed|jobless|out of work|out work", "unemployed longTerm seeking"],
    ["long term unemployed|unemployed long term", "longTerm"],
    [
      "job ?(?:seekers?|hunters?|hunting)|(?:actively )?(?:looking for|seeking) (?:work|jobs?|employment)",
      "seeking | unemployed longTerm",
    ],
    ["retire(?:d|es?)|pensioners?|(?:have|has) retired|in retirement", "retired"],
    ["students?|(?:still )?(?:studying|in (?:full time )?education)", "student"],
    ["home ?makers?|stay(?:ing)? at home(?: parents?)?|(?:look|looking) after home", "homemaker"],
    ["(?:unable|too (?:sick|ill)) to work|can not work|long term sick", "unable"],
  ],
};

/** Asked only of those without work, so it cannot find the students who have some. */
const WHY_NOT_WORKING: Trait = {
  kinds: { ...WORK.kinds, other: /./ },
  marks: ["retired"],
  asks: /\b(?:reason|why)\b.* not (?:\w+ )?(?:work|employed)(?!\w* (?:full|more))/,
  groups: WORK.groups.filter(([, kinds]) => kinds === "retired" || kinds === "homemaker"),
};

const MARITAL: Trait = {
  kinds: {
    remarried: /remarried/,
    former: /^(?:previously|formerly|no longer|once) married$/,
    widowed: /widow|partner died/,
    divorced: /(?<!not )divorce|dissolved/,
    separated: /separated/,
    never: /never (?:(?:been )?married|had a partner)|^none of these|^(?:unmarried|not (?:yet )?married)(?: \d)?$/,
    cohabiting:
      /^(?!married\b).*?(?:(?<!not )liv\w* (?:together|as|w(?:ith)? (?:\w+ )?partner)|cohabit|common law|unmarried couple|domestic partner|de facto|consensual union)/,
    single: /single|^unpartnered/,
    civil: /civil (?:partner|union)|registered partner/,
    married: /(?<!not |to be )\bmarried|^(?:in )?(?:first|second) marriage\b/,
    dating: /relationship|engaged|dating|partner/,
  },
  marks: ["married", "widowed divorced single never"],
  groups: [
    ["married(?: couples?)?", "married remarried"],
    ["singles?|singletons?", "single | never"],
    ["(?:have |has )?never (?:been )?married", "never | single"],
    ["divorce(?:d|es?)", "divorced"],
    ["separated", "separated"],
    ["widowed", "widowed"],
    ["(?:previously|formerly|no longer|used to be) married", "former widowed divorced separated"],
    ["liv(?:e|ing) with (?:their )?(?:spouse or partner|partner or spouse)", "married remarried civil cohabiting"],
    ["cohabit(?:ing|ees?|ers?|ants?)?(?: couples?)?|unmarried couples?|living together", "cohabiting"],
    [
      "partnered|coupled(?: up)?|couples|in (?:relationships?|couples?)|(?:with|have|has) partners?",
      "married remarried civil cohabiting dating",
      "cohabiting",
    ],
  ],
};

const OWNING = "outright mortgage own";
const HOME = "(?:their )?(?:own )?(?:homes?|houses?|property|flat|apartment)";

const housed = (kinds: string): string =>
  `(?:${kinds})(?: housing| house)? (?:renters?|tenants?)|(?:live |living )?in (?:${kinds}) housing`;

const TENURE: Trait = {
  kinds: {
    free: /^neither|\bnot (?:\w+ )?(?:own or rent|rent or own)|rent free|without (?:pay|rent)|with (?:my )?(?:parents|family|relatives)/,
    association: /^(?!.*(?:social|council|authority)).*housing assoc/,
    social: /social|council|public housing|local authority|housing (?:authority|executive|commission)|municipal/,
    private: /rent.*privat|privat.* (?:rent|landlord|tenan)/,
    rent: /\brent|tenant/,
    outright: /outright|free and clear|mortgage free|(?:without|no) (?:a )?mortgage|paid off/,
    mortgage: /mortgage|\bloan/,
    own: /\bown|buying/,
  },
  marks: [OWNING, "rent private social"],
  groups: [
    [`home ?owners?|owner occupiers?|own ${HOME}|home owning`, OWNING],
    [
      `renters?|tenants?|rent(?:ing)?(?: ${HOME})?|(?:live |living )?in rented (?:homes?|housing|accommodation)`,
      "rent private social association",
    ],
    ["private (?:renters?|tenants?)|rent(?:ing)? (?:privately|from private landlords?)", "private"],
    [housed("social|public"), "social association"],
    [housed("council"), "social"],
    [
      "mortgage (?:holders?|payers?)|(?:(?:home ?)?owners? )?(?:with|have|has|paying(?: off)?) mortgages?|mortgaged",
      "mortgage",
    ],
    [`outright (?:home ?)?owners?|own (?:${HOME} )?outright|mortgage free`, "outright"],
  ],
};

const dwelling = (places: string): string =>
  `(?:(?:live|lives|living|based) )?(?:in |from |on )?(?:${places})(?: (?:areas?|communities|dwellers?|residents?|households?))?`;

const SETTLEMENT: Trait = {
  kinds: {
    suburb: /suburb|outskirts|(?:peri|semi) urban/,
    rural:
      /^(?:non ?|not in )metro(?!.*urban)|^no[nt] ?urban|rural|village|country ?side|^(?:open |in the )?country\b|farm|hamlet|^isolated/,
    town: /(?:small|medium|middle|mid)\b.*(?:town|city)|^(?:a )?town|^(?:slightly|hardly|moderately) urban/,
    bigCity: /(?:big|large|major) (?:city|town|urban)|capital|metropol/,
    city: /city|urban/,
  },
  marks: ["rural", "town bigCity city"],
  groups: [
    [dwelling("rural|country ?side|(?<=in )country"), "rural"],
    ["country (?:dwellers?|folk)", "rural"],
    [dwelling("suburb(?:s|an|ia|anites?)?"), "suburb"],
    [dwelling("urban(?:ites?)?|city|cities"), "city bigCity"],
    [dwelling("(?:big|large|major) (?:city|cities)"), "bigCity"],
    [dwelling("(?:small )?towns?"), "town"],
  ],
};

const LEANING = "(?:lean\\w*|near|closer? to|ind\\w*)";
const BACKERS = "(?: (?:party )?(?:supporters?|identifiers?))?";
const party = (name: string, words: string): Group[] => [
  [`(?:${words})${BACKERS}`, `${name} strong${name}`, name],
  // Beside the strong, with nothing between, those who lean are the party's other half.
  [`(?:${words})${BACKERS}`, `strong${name} leans${name}`],
  [`(?:strong|staunch|committed|die ?hard) (?:${words})`, `strong${name}`],
  [
    `(?:${words})(?:(?<=s)|(?: \\()? (?:including|incl|plus|with)) (?:(?:${words}) )?(?:leaners|leaning independents)(?: \\))?`,
    `${name} strong${name} leans${name}`,
    `leans${name}`,
  ],
  [
    `(?:independents )?(?:(?:${words}) lean(?:ers?|ing)|lean(?:ing)? (?:towards? )?(?:${words}))(?: independents)?`,
    `leans${name}`,
  ],
];

const PARTY: Trait = {
  kinds: {
    leansD: new RegExp(`${LEANING}\\W+dem`),
    leansR: new RegExp(`${LEANING}\\W+rep`),
    strongD: /^strong dem/,
    strongR: /^strong rep/,
    D: /^(?:not .*|weak |an? )?dem(?:ocrat(?:ic)?)?(?: party)?$/,
    R: /^(?:not .*|weak |an? )?rep(?:ublican)?(?: party)?$/,
    independent: /independent/,
  },
  marks: ["D strongD", "R strongR"],
  groups: [
    ...party("R", "republicans?|gop"),
    ...party("D", "democrat(?:s|ic)?|dems?"),
    ["(?:political |pure |true )?independents?", "independent"],
  ],
};

/** Asked of independents alone. */
const CLOSER_PARTY: Trait = {
  kinds: { leansD: /\bdem/, leansR: /\brep/ },
  marks: ["leansD", "leansR"],
  asks: /\bcloser\b|\blean/,
  groups: PARTY.groups.filter(([, kinds]) => kinds.startsWith("leans")),
};

const FAR = "(?:very|extremely|far|hard|extreme|strongly|ultra)";
const side = (name: string, words: string): Group[] => [
  [
    `(?:politically )?(?:(?:on|lean|leaning) )?(?:political )?(?:${words})(?: politically)?`,
    `far${name} ${name} mild${name}`,
  ],
  [`(?:on )?${FAR} (?:${words})`, `far${name}`],
];
const wing = (name: string): string => `${name}(?: (?:wing(?:ers?)?|leaning|(?:of )?cent(?:re|er)))?|${name}ists?`;

const IDEOLOGY: Trait = {
  kinds: {
    farLeft: new RegExp(`^${FAR} (?:left|liberal|progressive)`),
    farRight: new RegExp(`^${FAR} (?:right|conservative)`),
    mildLeft: /^(?:slightly|cent(?:re|er)) (?:left|liberal)/,
    mildRight: /^(?:slightly|cent(?:re|er)) (?:right|conservative)/,
    Left: /^(?:\w+ )?(?:left|liberal|progressive)(?: wing| of cent\w+)?$/,
    Right: /^(?:\w+ )?(?:right|conservative)(?: wing| of cent\w+)?$/,
    centre: /^(?:moderate|cent(?:re|er|rist)|middle of)/,
  },
  marks: ["Left farLeft", "Right farRight", "centre"],
  groups: [
    ...side("Left", `${wing("left")}|lefties|liberals?|progressives?`),
    ...side("Right", `${wing("right")}|conservatives?`),
    ["(?:politically |political )?(?:moderates?|centrists?)|in (?:political )?cent(?:re|er)|middle road", "centre"],
  ],
};

const classed = (name: string): string => `(?:(?:see|consider|call|describe) themselves )?${name} class(?:es)?`;

const CLASS: Trait = {
  kinds: {
    upperMiddle: /upper middle/,
    lowerMiddle: /lower middle/,
    middle: /middle class/,
    working: /working class/,
    upper: /(?:upper|higher) class/,
    lower: /lower class/,
  },
  marks: ["middle upperMiddle", "working lower"],
  groups: [
    [classed("upper middle"), "upperMiddle"],
    [classed("lower middle"), "lowerMiddle"],
    [classed("middle"), "middle | upperMiddle lowerMiddle"],
    [classed("working"), "working"],
    [classed("upper"), "upper"],
    [classed("lower"), "lower"],
  ],
};

const graded = (grades: string): string => `(?:in )?(?:(?:social )?grades? )?(?:${grades})s?(?: (?:social )?grades?)?`;

const SOCIAL_GRADE: Trait = {
  kinds: { abc1: /^abc1\b/, c2de: /^c2de\b/, ab: /^(?:a|b|ab)\b/, c1: /^c1\b/, c2: /^c2\b/, de: /^(?:d|e|de)\b/ },
  marks: ["c1 abc1", "c2 c2de"],
  asks: /grade|\bseg\b|class|socio/,
  groups: [
    [graded("abc1"), "ab c1 abc1"],
    [graded("c2de"), "c2 de c2de"],
    [graded("ab"), "ab"],
    [graded("de"), "de"],
  ],
};

const ETHNICITY: Trait = {
  kinds: {
    mixed: /mixed|multi(?:ple|racial)|biracial|two or more|white and/,
    hispanic: /(?<!(?:non|not) )hispanic|^latin|^mexican|^puerto rican|^cuban/,
    white: /(?<!non )white|caucasian/,
    black: /black|^african american/,
    southAsian: /south asian|(?<!american |west )indian|pakistani|bangladeshi/,
    asian: /asian|chinese|japanese|korean|filipino|vietnamese/,
    other: /./,
  },
  marks: ["white", "black asian southAsian hispanic"],
  asks: /ethni|\brac(?:e|ial)|background/,
  groups: [
    ["whites?|caucasians?|non hispanic whites?", "white"],
    ["blacks?|african americans?|non hispanic blacks?", "black"],
    ["asians?|asian americans?", "asian southAsian"],
    ["hispanics?|latinos?", "hispanic"],
    ["south asians?", "southAsian"],
    ["mixed(?: race| ethnicity| heritage)?|multiracial|biracial", "mixed"],
  ],
};

const HOUSEHOLD: Trait = {
  kinds: {
    alone:
      /alone(?!.* with (?:\w+ ){0,2}child)|on (?:my|your) own|(?:one|single) person(?!.* with child)|^single$|not in (?:\w+ ){1,2}family/,
    couple: /(?:without|no) (?:\w+ )?(?:children|kids)/,
    grown: /(?:children|kids) (?:\w+ )?(?:left|moved out)|empty nest/,
    loneParent: /(?:single|lone|sole|one) parent|^(?:single|alone)\b.* with (?:\w+ ){0,2}(?:child|kid)/,
    family: /children|kids/,
    other: /./,
  },
  marks: ["alone", "family loneParent"],
  // With whom they travel or shop is not with whom they live.
  asks: /^(?!.*\bwho\b.*(?<!\b(?:live|living|lives))(?<!home) with \?$)(?!with whom(?!.*\bliv))(?!.*\b(?:party|companions?|trip|visit|travel\w*)\b)/,
  groups: [
    ["parents|(?:families |households? )?(?:with|have) (?:children|kids)(?: at home)?", "family loneParent"],
    ["(?:single|lone|sol[eo]) parents", "loneParent"],
    ["empty nesters?", "grown"],
  ],
};

const upFrom = (rank: string): string =>
  `(?:at least )?${rank}s?(?: level)?(?: or)? (?:above|higher|up|\\+)(?: level)?`;

const SENIORITY: Trait = {
  kinds: {
    staff: /\bnon (?:manage|supervis)|individual contributor/,
    executive: /^executive|\bc (?:level|suite)|\bs?vp\b|president|\bceo\b|chief/,
    director: /director|head of/,
    manager: /manage/,
    other: /./,
  },
  marks: ["manager", "director executive"],
  asks: /senior|level|supervis|position|grade|rank/,
  groups: [
    [upFrom("manager"), "manager director executive"],
    [upFrom("director"), "director executive"],
    ["senior (?:leaders?|leadership|management)", "director executive"],
  ],
};

const SMOKES = "(?:cigarette |tobacco )?smok(?:ers?|es?|ing)(?: cigarettes| tobacco)?";

const SMOKING: Trait = {
  kinds: {
    former:
      /^(?:past|in the past)$|\b(?:ex|former\w*|quit|used to|gave up|given up|stopped|no longer|previous\w*)\b|not (?:now|any ?more)/,
    tried: /\btried|passive/,
    never: /never/,
    non: /^(?:no|non|not at all)\b|\b(?:do|does) not smoke/,
    current: /current|smoke(?!d)|daily|every day|occasional|some days|^yes/,
  },
  marks: ["former", "never non", "current"],
  asks: new RegExp(
    `${sayingOnly("smok\\w+|cigarettes?|tobacco|status|habits?|behaviou?r|ever|never|reg|occ|statements?")}.*smok`,
  ),
  groups: [
    [SMOKES, "current"],
    [`current ${SMOKES}`, "current"],
    [`(?:ex|former|past) ${SMOKES}|used to smoke|(?:have |has )?(?:quit|stopped|gave up|given up) smoking`, "former"],
    [`never ${SMOKES}|(?:have |has )?never smoked`, "never | non"],
  ],
};

const VETERANS = "(?:military |army )?veterans?|ex (?:military|forces|servicemen)";
const FORCES = "\\b(?:armed (?:forces|services)|military)";

const SERVICE: Trait = {
  kinds: {
    never: /never|^no\b|\bnon\b|\bnot an?\b/,
    past: /previous|in the past|former|not now|veteran|retired|discharged/,
    now: /\bnow\b|current|reserves?\b|training/,
  },
  marks: ["never", "past"],
  asks: new RegExp(`\\bveteran|${FORCES}`),
  groups: [[VETERANS, "past"]],
};

const EVER_SERVED: Trait = {
  kinds: { yes: /^yes$/, no: /^no$/ },
  marks: ["yes", "no"],
  asks: new RegExp(`\\bever served?\\b.*${FORCES}`),
  groups: [[VETERANS, "yes"]],
};

/** Asked only of those with work. */
const HOURS: Trait = {
  kinds: { partTime: /^part ?time/, fullTime: /^full ?time/ },
  marks: ["partTime", "fullTime"],
  asks: /^(?!.*\b(?:look|seek|search|last|was|were)).*\b(?:employ|work|job)/,
  groups: WORK.groups.filter(([, kinds]) => kinds === "partTime" || kinds === "fullTime"),
};

const BIRTHPLACE: Trait = {
  kinds: {
    native: /^yes$|^native|this country|^country of (?:test|interview|residence)$/,
    foreign: /^no$|other (?:\w+ ){0,2}(?:country|state)|non \w+ country|abroad|overseas|outside|foreign/,
    local: /^born in /,
  },
  marks: ["foreign", "native local"],
  asks: /^(?:(?:were you|was r|respondent) )?born in (?:the |this )?(?:country|united \w+|u ?[sk]a?)\W*$|^(?:nativity|citizenship status|(?:country|place) of birth|where were you born\W*)$/,
  groups: [
    ["immigrants?|(?:foreign|overseas) born|born (?:abroad|overseas)", "foreign"],
    ["native born|natives", "native local"],
  ],
};

/** Whom they voted for at some earlier election says less of who votes. */
const TURNOUT: Trait = {
  kinds: { other: /eligible|registered|too young/, no: /^no\b|\bnot\b|\bbut\b/, yes: /^yes|\bvoted\b/ },
  marks: ["yes", "no"],
  asks: /^(?!.*\b(?:vote for|voted for|previous|local|municipal|state|provincial|european|referendum|primary|ever|usually|would|will)\b).*(?:\bdid you vote\b|\bvoted\b.*\belection|\b(?:turnout|participation)\b.*\belection)/,
  groups: [["voters", "yes"]],
};

const SHOPPING: Trait = {
  kinds: {
    other: /else|other|less than|little|none|^no\b|\bnot\b|each|^(?:my )?(?:partner|spouse|parent)/,
    shared: /share|half|joint|equal/,
    main: /\b(?:all|most|main\w*|primar\w+|sole\w*|me|myself|i do|i am|yes)\b/,
  },
  marks: ["main", "other"],
  asks: /(?:\bwho\b.*\bdoes|how much of|responsib|\b(?:main|primary)).*\b(?:food|grocery|household) shop(?:ping|per)/,
  groups: [
    [
      "(?:main|primary|principal) (?:(?:grocery|food|household) )?(?:shoppers?|buyers)|do (?:most|main)(?: of)? (?:grocery|food) shop(?:ping)?",
      "main",
    ],
  ],
};

const FAITH: Trait = {
  kinds: {
    none: /^(?:no |none|not |nothing)|\bnon (?:christian|muslim)|atheist|agnostic/,
    jewish: /jew|judaism/,
    muslim: /muslim|islam|sunni|\bshi ?(?:a|i|')|isma[ei]li|sufi|ahmadi|ibadi/,
    protestant:
      /protestant|anglican|church of (?:england|ireland|scotland)|episcopal|baptist|methodist|lutheran|presbyterian|pentecostal|evangelical|adventist|calvinist|reformed/,
    christian: /christ|catholic|orthodox|coptic|quaker|mennonite|mormon|latter day|jehovah/,
    other: /./,
  },
  marks: ["muslim jewish none", "protestant christian"],
  asks: /^(?!.*\b(?:past|ever|marry|trust|most)\b).*(?:religio|denomination|faith)/,
  groups: [
    ["muslims?", "muslim"],
    ["christians?", "protestant christian"],
  ],
};

const inSector = (name: string): string =>
  `${name} sector (?:workers?|employees?|staff)|(?:work(?:s|ing)?|employed) in ${name} sector`;

const SECTOR: Trait = {
  kinds: {
    other: /non ?profit|not for profit|\bngo\b|charit|household|self employ|public limited|\bplc\b|\bnon gov/,
    private: /private/,
    public: /public|\bstate\b|government|municipal|regional|local authority|federal|civil serv/,
  },
  marks: ["public", "private"],
  asks: /sector|employer|(?:type|kind) of (?:business|enterprise|organi[sz]ation)|workplace/,
  groups: [
    [inSector("public"), "public"],
    [inSector("private"), "private"],
  ],
};

/** Asked apart from race, often with the places of origin for answers. */
const HISPANIC: Trait = {
  kinds: { no: /^(?:no|not|non)\b/, yes: /./ },
  marks: ["yes", "no"],
  asks: /^(?!.*\brace\b).*\b(?:hispanic|latin[oax])\b.*\b(?:origin|descent)\b/,
  groups: [["hispanics?|latin(?:os?|x)", "yes"]],
};

export const TRAITS = [
  FAITH,
  SECTOR,
  HISPANIC,
  SHOPPING,
  SMOKING,
  SERVICE,
  EVER_SERVED,
  WORK,
  WHY_NOT_WORKING,
  HOURS,
  BIRTHPLACE,
  TURNOUT,
  MARITAL,
  TENURE,
  SETTLEMENT,
  PARTY,
  CLOSER_PARTY,
  IDEOLOGY,
  CLASS,
  SOCIAL_GRADE,
  ETHNICITY,
  HOUSEHOLD,
  SENIORITY,
];
