import { describe, expect, it } from "vitest";
import { oneQuestion } from "../../../../test/support/one-question.js";

const SCALE = { scale: true };
const NUMBER = { type: "number" } as const;

describe("choosing among", () => {
  it("the steps to a product", async () => {
    const read = oneQuestion(
      "Which best describes your experience of Spotify?",
      "Never heard of it|Heard of it but never used it|Used it in the past but not now|Currently use it",
    );
    expect(await read("Spotify users")).toBe("Currently use it");
    expect(await read("lapsed Spotify users")).toBe("Used it in the past but not now");
    expect(await read("people aware of Spotify")).toBe(
      "Heard of it but never used it|Used it in the past but not now|Currently use it",
    );
    expect(await read("people who have heard of Spotify but never used it")).toBe("Heard of it but never used it");
  });

  it("extents, of which none says no", async () => {
    const read = oneQuestion(
      "Is your work appreciated?",
      "To a very small extent|To a small extent|Somewhat|To a large extent|To a very large extent",
      SCALE,
    );
    expect(await read("people whose work is appreciated")).toBe("To a large extent|To a very large extent");
    expect(await read("people whose work is not appreciated")).toBe("To a very small extent|To a small extent");
  });

  it("the days of a week, under a label that has minutes too", async () => {
    const read = oneQuestion("Last 7 days: days walked for 10 minutes", "0|1|2|3|4|5|6|7", SCALE);
    expect(await read("people who walk at least five days a week")).toBe("5|6|7");
  });

  it("deeds and intentions", async () => {
    const read = oneQuestion("Joining a strike", "Have done|Might do|Would never do");
    expect(await read("people who have never joined a strike")).toBe("Might do|Would never do");
    expect(await read("people who haven't joined a strike but might")).toBe("Might do");
  });

  it("times since", async () => {
    const read = oneQuestion(
      "When did you last visit a dentist?",
      "In the last 6 months|6-12 months ago|1-2 years ago|More than 2 years ago|Never",
    );
    expect(await read("people who visited a dentist in the last year")).toBe("In the last 6 months|6-12 months ago");
    expect(await read("people who haven't visited a dentist in the past year")).toBe(
      "1-2 years ago|More than 2 years ago|Never",
    );
  });

  it("the answers of a scale from one onwards", async () => {
    const read = oneQuestion("How would you rate the value for money?", "Terrible|Poor|Average|Good|Excellent", SCALE);
    expect(await read("people who rate value for money average or worse")).toBe("Terrible|Poor|Average");
    expect(await read("people who rate value for money below average")).toBe("Terrible|Poor");
  });

  it("quantities", async () => {
    const read = oneQuestion(
      "How many of the police are involved in corruption?",
      "None|Some of them|Most of them|All of them",
      SCALE,
    );
    expect(await read("people who think no police are corrupt")).toBe("None");
    expect(await read("people who think at least some police are corrupt")).toBe(
      "Some of them|Most of them|All of them",
    );
  });

  it("scores", async () => {
    const read = oneQuestion(
      "Satisfaction with your bank",
      "Completely dissatisfied|2|3|4|5|6|7|8|9|Completely satisfied",
      SCALE,
    );
    expect(await read("people who rate their satisfaction with their bank 8 or more out of 10")).toBe(
      "8|9|Completely satisfied",
    );
  });

  it("numbers with no unit", async () => {
    const read = oneQuestion("Commute time", "5|20|45|70|120", NUMBER);
    expect(await read("people who commute for over an hour")).toBe("70|120");
  });

  it("counts, where the number is an age", async () => {
    const read = oneQuestion("Number of children", "0|1|2|6", NUMBER);
    expect(await read("people with children under 5")).toBe("refused");
  });

  it("statements", async () => {
    const read = oneQuestion(
      "Do you think abortion should be...",
      "Legal in all cases|Legal in most cases|Illegal in most cases|Illegal in all cases",
    );
    expect(await read("people who think abortion should be illegal in all cases")).toBe("Illegal in all cases");
    expect(await read("people who think abortion should be illegal")).toBe(
      "Illegal in most cases|Illegal in all cases",
    );
  });

  it("rivals", async () => {
    const read = oneQuestion("Which matters more?", "Low prices|Product quality");
    expect(await read("people who put product quality ahead of low prices")).toBe("Product quality");
  });

  it("more and less", async () => {
    const read = oneQuestion(
      "How much should the council spend on parks?",
      "Spend less|Spend about the same|Spend more",
      SCALE,
    );
    expect(await read("people who want more spending on parks")).toBe("Spend more");
  });

  it("those who do not know", async () => {
    const read = oneQuestion("Is your pension invested in shares?", "Yes|No|Not sure");
    expect(await read("people unsure whether their pension is invested in shares")).toBe("Not sure");
  });

  it('answers that include "both"', async () => {
    const read = oneQuestion("Do you have a pet?", "Yes, a dog|Yes, a cat|Yes, both|Yes, another pet|No");
    expect(await read("dog owners")).toBe("Yes, a dog|Yes, both");
  });

  it("days, where the question names minutes too", async () => {
    const read = oneQuestion(
      "In the past 7 days, on how many days did you ride a bicycle (30 minutes)?",
      "0|2|5|7",
      NUMBER,
    );
    expect(await read("people who ride a bicycle on at least 5 days")).toBe("5|7");
  });

  it("grades that share what follows them", async () => {
    const read = oneQuestion("How often have you gone without food?", "Never|Rarely|Sometimes|Often", SCALE);
    expect(await read("people who often or sometimes go without food")).toBe("Sometimes|Often");
  });

  it("degrees of too much", async () => {
    const read = oneQuestion("Is the soup", "Much too salty|A little too salty|About right|Too bland", SCALE);
    expect(await read("people who think the soup is too salty")).toBe("Much too salty|A little too salty");
  });

  it("several times a day and more", async () => {
    const read = oneQuestion("How often do you snack?", "Never|Once a day|2-5 times a day|6-10 times a day", SCALE);
    expect(await read("people who snack several times a day")).toBe("2-5 times a day|6-10 times a day");
  });
});
