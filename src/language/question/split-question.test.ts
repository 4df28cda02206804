import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chatSurvey } from "../../../test/support/chat-survey.js";
import { readScope } from "../scope/read-scope.js";
import { splitQuestion } from "./split-question.js";

const { dataset } = chatSurvey();
const split = (prompt, hints?) => splitQuestion(prompt, dataset, readScope(prompt, dataset), hints);

describe("whom a question is about", () => {
  test.each([
    ["What do women who own a boat think about tea?", ["women who own a boat"], "tea"],
    ["What do people who like to watch films drink?", ["people who like to watch films"], "drink"],
    ["What is the age distribution of boat owners?", ["boat owners"], "age"],
    ["How do Gen Z consumers buy tea differently?", ["Gen Z consumers"], "buy tea"],
    [
      "Do young nurses drink more tea than older ones?",
      ["young nurses", "older nurses"],
      expect.stringContaining("tea"),
    ],
    ["Female vegans vs their male counterparts on tea", ["Female vegans", "male vegans"], "tea"],
    ["Do nurses like tea more than their peers?", ["nurses"], expect.stringContaining("tea")],
    ["What do moon farmers drink?", ["moon farmers"], "drink"],
    ["Are the lonely less healthy?", ["lonely"], "healthy"],
    ["How happy are left-handed?", ["left-handed"], "happy"],
    ["Tea drinking for divorced", ["divorced"], "Tea drinking"],
    ["married vs divorced on tea", ["married", "divorced"], "tea"],
    ["Are organic and local foods dear?", [], "organic and local foods dear"],
    ["Are electric cars popular?", [], "electric cars"],
    ["Which tea is the best?", [], expect.stringContaining("tea")],
    ["divorced happiness", ["divorced"], "happiness"],
    ["Tea for low income", ["people with a low income"], "Tea"],
    ["Tea for 25 to 34", ["people aged 25 to 34"], "Tea"],
    ["Happiness at age 70", ["people aged 70"], "Happiness"],
    ["Started smoking at age 16", [], "Started smoking at age 16"],
    ["What are the main reasons vegans gave up tea?", ["vegans"], expect.stringContaining("tea")],
    ["What would make nurses leave?", ["nurses"], "leave"],
    ["What stops nurses from cycling?", ["nurses"], "barriers to cycling"],
    ["What do Black and Hispanic voters drink?", ["Black voters", "Hispanic voters"], "drink"],
    ["What do Smith and Jones shoppers drink?", ["Smith and Jones shoppers"], "drink"],
    ["What do people in East Anglia drink?", ["people in East Anglia"], "drink"],
    ["Is pay lower in the arts than in banking?", ["people in the arts", "people in banking"], "pay"],
    ["What do nurses and doctors disagree on?", ["nurses", "doctors"], ""],
    ["I write about smokers. How is their sleep compared with vegans?", ["smokers", "vegans"], "sleep"],
    ["Of those who asked for a refund, how many got it?", ["people who asked for a refund"], "got a refund"],
    ["Who is ahead in the Senate race?", [], "vote for Senate"],
    ["How is the US seen?", [], expect.stringContaining("United States")],
    ["How interested in politics are nurses?", ["nurses"], "interested in politics"],
    ["What are the top 3 makes among nurses?", ["nurses"], "brands"],
    ["Compare nurses and vegans on spending on tea", ["nurses", "vegans"], "spending on tea"],
    ["Do nurses like tea less than everyone else?", ["nurses"], "tea"],
    ["What would nurses most like improved?", ["nurses"], expect.stringContaining("improvements")],
    ["What do zorgs drink?", ["zorgs"], "drink"],
    ["Tea among the unemployed", ["unemployed"], "Tea"],
    ["Which arguments convince men over 50?", ["men over 50"], "arguments convince"],
    ["How satisfied are people who live alone with their jobs?", ["people who live alone"], "satisfied with jobs"],
    ["What share of people in villages voted?", ["people in villages"], "voted"],
    ["Do only children cycle?", ["only children"], "cycle"],
    ["What does a typical boat owner drink?", ["boat owners"], "drink"],
    ["If someone owns a boat, what tea do they like?", ["people who own a boat"], "tea"],
    ["vegan tea preferences", ["vegan"], "tea preferences"],
    ["millennial shopping habits", ["millennials"], "shopping habits"],
    ["Women's views on tea", ["Women"], "tea"],
    ["Differences between smokers and non-smokers in health", ["smokers", "non-smokers"], "health"],
    ["Compare cat, dog and horse owners on tea", ["cat owners", "dog owners", "horse owners"], "tea"],
    ["male and female cyclists' drinks", ["male cyclists", "female cyclists"], "drinks"],
    ["Compare people who cycle with those who don't", ["people who cycle", "people who don't cycle"], ""],
    ["Compare French women and Spanish men on tea", ["women in France", "men in Spain"], "tea"],
    ["Compare men and women on trust in banks", ["men", "women"], "trust in banks"],
    ["Is tea more popular with women than with men?", ["women", "men"], "tea"],
    ["Tell me which drinks young fathers in France buy", ["young fathers"], "drinks buy"],
    ["I'd like to know whether retired people cycle more than students", ["retired people", "students"], "cycle"],
    ["My customers are mothers with a dog. Where should I advertise?", ["mothers with a dog"], "where advertise"],
    ["What do people in Spain and men in France drink?", ["people in Spain", "men in France"], "drink"],
    ["Percentage of parents with a cat", ["parents"], "cat"],
    ["How many boat owners are there?", ["boat owners"], "audience size"],
    ["What do people think of immigrants?", [], "immigrants"],
    ["Trust in doctors", [], "Trust in doctors"],
    ["How many children do people have?", [], "children"],
    ["Do the French trust teachers?", [], "trust teachers"],
    ["What do public sector workers drink?", ["public sector workers"], "drink"],
    ["Rating of public transport", [], "Rating of public transport"],
    ["How many cups does the typical plumber drink?", ["plumbers"], "cups drink"],
    ["How satisfied are people who rent with their life?", ["people who rent"], "satisfied with life"],
    ["How worried are jobseekers about prices?", ["jobseekers"], "worried about prices"],
    [
      "Are club members keener on tea than non-members?",
      ["club members", "people who are not club members"],
      "keener on tea",
    ],
    ["Compare men with a boat and those without on tea", ["men with a boat", "men without a boat"], "tea"],
    [
      "Compare people who go to mass weekly with those who never go",
      ["people who go to mass weekly", "people who never go to mass"],
      "",
    ],
    [
      "Compare people who often eat fish with those who rarely do",
      ["people who often eat fish", "people who rarely eat fish"],
      "",
    ],
    ["Which task managers do nurses use?", ["nurses"], expect.stringContaining("task managers")],
    ["Compare women who cycle with those who don't", ["women who cycle", "women who don't cycle"], ""],
    ["Is cycling higher in cities than in villages?", ["people in cities", "people in villages"], "cycling"],
    ["Is cycling higher in the North or the South?", ["people in the North", "people in the South"], "cycling"],
    ["Do more people buy tea or coffee?", [], expect.stringContaining("tea or coffee")],
  ])("%s", (prompt, groups, topic) => {
    expect(split(prompt)).toMatchObject({ groups, topic });
  });

  test.each([
    ["Cycling in rural areas", [], ["people in rural areas"]],
    ["Cycling with kids at home", [], ["people with kids at home"]],
    ["Cycling of women, among parents", ["women"], ["parents"]],
    ["Cycling in Narnia", [], ["people in Narnia"]],
    ["Among parents, do women cycle more than men?", ["women", "men"], ["parents"]],
    ["What do women drink, excluding students?", ["women"], ["people who are not students"]],
    ["What do women drink if they own a dog?", ["women"], ["people who own a dog"]],
  ])("what narrows every group: %s", (prompt, groups, within) => {
    expect(split(prompt)).toMatchObject({ groups, within });
  });

  test("no part of a description is lost, wherever it stands", () => {
    const description = fc
      .tuple(
        fc.constantFrom("", "young ", "left-handed ", "Gen Z "),
        fc.constantFrom("women", "nurses", "boat owners", "parents"),
        fc.constantFrom(
          "",
          " who own a boat",
          " with three cats",
          " aged 30 to 40",
          " living on islands",
          " who never travel by train",
          " who have been on a cruise",
          " who think the tax is unfair",
          " who spend more than they earn",
          " who read their children's books",
          " working more than 40 hours",
          " vaccinated against flu",
          " unhappy with their landlord",
          " in favour of a sugar tax",
        ),
      )
      .map((parts) => parts.join(""));
    const frame = fc.constantFrom(
      "What do # think about tea?",
      "What percentage of # buy tea?",
      "Do # buy tea?",
      "Are # more likely to buy tea?",
      "Favourite drinks among #",
      "Drinking habits of #",
      "How has cycling changed for #?",
      "Tell me about #",
      "What makes # different?",
    );
    const keepsAll = (words, template) => {
      expect(split(template.replace("#", words)).groups).toEqual([words]);
    };
    fc.assert(fc.property(description, frame, keepsAll), { seed: 1, numRuns: 600 });
  });

  test("an audience may be called by its name", () => {
    expect(split("What does Spring Campaign drink?", { names: ["Spring Campaign"] }).groups).toEqual([
      "Spring Campaign",
    ]);
  });

  test("any text can be split", () => {
    const word = fc.constantFrom(
      ..."do who are of in and vs , ? 's the women people France Gen Z than by 18 to “ ” how many with \ue000".split(
        " ",
      ),
    );
    const splits = (words) => {
      expect(split(words.join(" ")).groups.length).toBeLessThanOrEqual(words.length);
    };
    fc.assert(fc.property(fc.array(word, { maxLength: 12 }), splits), { seed: 1, numRuns: 1000 });
  });
});

test.each([
  ["Are men more likely than women to buy tea?", { intent: "share", behaviour: "buy tea" }],
  ["Are people who smoke more likely to cycle?", { intent: "share", groups: ["people who smoke"] }],
  ["Among women, how many have children?", { intent: "share", behaviour: "have children" }],
  ["Who is happier, men or women?", { intent: "share", behaviour: "are happy" }],
  ["Which drinks do men buy most?", { intent: "preference" }],
  ["How often do men cycle?", { intent: "distribution" }],
  ["Has cycling gone up?", { intent: "trend", topic: "cycling" }],
  ["Is climate change real?", { intent: undefined }],
  ["Cycling in Q1 2025 vs Q2 2025", { intent: "trend" }],
  ["Who is most likely to buy tea?", { intent: "targets", behaviour: "buy tea" }],
  ["Segment women by their drinks", { intent: "segments", groups: ["women"], topic: "drinks", breakdown: undefined }],
  ["How does this differ between age groups?", { breakdown: "age", topic: "" }],
  ["Cycling by dog ownership", { breakdown: "dog ownership", topic: "Cycling" }],
  ["Do men pay by card?", { breakdown: undefined, behaviour: "pay by card" }],
  ["Is tea more popular in France or Spain?", { breakdown: "location" }],
  ["Which drinks do men buy least?", { intent: "rarity", topic: "drinks buy" }],
  ["What do the lowest earners drink?", { intent: "preference", groups: ["lowest earners"] }],
  ["How many cups do people drink on average?", { intent: "mean", groups: [] }],
  ["How many children does the average woman have?", { groups: ["women"], topic: "children" }],
  ["Who prefers green tea?", { intent: "targets", behaviour: "prefer green tea" }],
  ["Which group cycles the least?", { intent: "targets", behaviour: "do not cycle" }],
  ["Who are cat owners?", { groups: ["cat owners"], topic: "demographics" }],
  ["I'm launching a green tea brand. Who should I target?", { intent: "targets", topic: "green tea" }],
  ["We sell bikes to students. What do they drink?", { intent: "preference", groups: ["students"], topic: "drink" }],
  ["Give me 3 key facts about tea lovers", { groups: ["tea lovers"], topic: "" }],
  ["What is the prevalence of cycling?", { topic: "cycling" }],
  ["Does owning a dog affect cycling?", { breakdown: "owning a dog", topic: "cycling" }],
  ["Where is cycling lowest?", { breakdown: "location", topic: "cycling" }],
  ["Is cycling higher among the well educated?", { groups: ["well educated people"], topic: "cycling" }],
  ["How many interviews were done?", { intent: "sample", groups: [] }],
  ["Does the survey ask about pets?", { intent: "questions", topic: "pets" }],
  ["How many respondents own a dog?", { intent: "share", behaviour: "own a dog" }],
  ["Are evangelicals less keen on tea?", { groups: ["evangelicals"] }],
  ["How many were stopped for speeding by the police?", { breakdown: undefined }],
  ["Is it rude to wake someone up?", { groups: [] }],
  ["How many years of school have women had?", { groups: ["women"] }],
  ["Is trust in banks lower than trust in courts?", { topic: "trust in banks vs trust in courts" }],
  ["Do women have less free time?", { behaviour: "have free time" }],
  ["How does cycling change with age?", { breakdown: "age", topic: "cycling" }],
  ["Which shop has the most customers?", { groups: [], intent: "preference" }],
  ["Who doesn't cycle?", { intent: "targets", behaviour: "do not cycle" }],
  ["What is the average number of cousins?", { intent: "mean", groups: [] }],
  ["How many never cycle?", { behaviour: "never cycle", groups: [] }],
  ["Did women change their diet?", { intent: "share", behaviour: "change their diet" }],
  ["What share think that tea will harm people?", { groups: [], behaviour: "think that tea will harm people" }],
  ["How many say men cook better than women?", { groups: [], behaviour: "say men cook better than women" }],
  ["How many trade union members cycle?", { groups: ["trade union members"], behaviour: "cycle" }],
  ["How many men who sail can't swim?", { groups: ["men who sail"], behaviour: "can't swim" }],
  ["What share of firms don't sell tea?", { groups: ["firms"], behaviour: "don't sell tea" }],
  ["What share of women trust teachers?", { groups: ["women"], behaviour: "trust teachers" }],
  ["What share of men delayed care?", { groups: ["men"], behaviour: "delayed care" }],
  ["Do men spend more than they earn?", { groups: ["men"], behaviour: "spend more than they earn" }],
  ["Do men drink a pot a day or more?", { behaviour: "drink a pot a day or more" }],
  ["What share of men have fallen behind on rent?", { intent: "share", behaviour: "have fallen behind on rent" }],
  ["Has the share of men who cycle fallen?", { intent: "trend", groups: ["men"], behaviour: "cycle" }],
  ["How are people coping with rising prices?", { intent: undefined }],
  ["What share of men who know Acme shop there?", { behaviour: "shop at Acme" }],
  [
    "Which region has the highest share of people without a dog?",
    { breakdown: "region", behaviour: "do not have a dog" },
  ],
  ["What is the split between men and women?", { intent: "distribution", topic: "gender", groups: [] }],
  ["Where in Europe is cycling highest?", { breakdown: "location", topic: "cycling" }],
  ["Does cycling decline with age?", { breakdown: "age", topic: "cycling" }],
  ["Which drinks are men least likely to buy?", { intent: "rarity", groups: ["men"], topic: "drinks buy" }],
  ["Do AB voters cycle more than DA voters?", { groups: ["AB voters", "DA voters"], behaviour: "cycle" }],
  ["Is cycling commoner among rich or poor Spaniards?", { groups: ["rich", "poor"] }],
  ["Satisfaction with plumbers", { groups: [] }],
  ["What do people do when they run out of tea?", { groups: [], topic: expect.stringContaining("tea") }],
  ["What are the main differences between men and women?", { groups: ["men", "women"], topic: "" }],
  ["How do people who work from home brew their tea?", { groups: ["people who work from home"], topic: "brew tea" }],
  ["Are older homes more likely to be damp?", { groups: ["older homes"] }],
  ["Do men think the tea has got worse?", { intent: "share", behaviour: "think the tea has got worse" }],
  ["How many women don't feel they have time?", { groups: ["women"], behaviour: "don't feel they have time" }],
  ["What is the average age of jobseekers?", { groups: ["jobseekers"], topic: "age" }],
  ["What is the share of women who work part time?", { groups: ["women"], within: [], behaviour: "work part time" }],
  [
    "Percentage of men with a dog who struggle with sleep",
    { groups: ["men with a dog"], behaviour: "struggle with sleep" },
  ],
  ["What share is female?", { groups: [], behaviour: "are female" }],
  ["Cycling before the war", { era: "the time before the war" }],
])("what it asks for: %s", (prompt, expected) => {
  expect({ breakdown: undefined, intent: undefined, ...split(prompt) }).toMatchObject(expected);
});

test.each([
  ["support a tax", "And oppose?", "oppose a tax"],
  ["support a tax", "Which region is most opposed?", "oppose a tax"],
  ["say tea is dear", "how many strongly disagree?", "strongly disagree that tea is dear"],
  ["rate the tea as good", "And poor?", "rate the tea as poor"],
  ["feel safe after dark", "and unsafe?", "feel unsafe after dark"],
  ["buy Tea daily", "And Coffee?", "buy Coffee daily"],
  ["own a dog", "How many don't?", "do not own a dog"],
  ["have heard of Acme", "And what share haven't?", "have not heard of Acme"],
  ["are satisfied with their pay", "and very dissatisfied?", "are very dissatisfied with their pay"],
])("after those who %s: %s", (behaviour, prompt, expected) => {
  expect(split(prompt, { earlier: { topic: "it", behaviour } })).toMatchObject({
    intent: "share",
    behaviour: expected,
  });
});
