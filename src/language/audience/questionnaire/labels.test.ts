import { describe, expect, it } from "vitest";
import { oneQuestion } from "../../../../test/support/one-question.js";

const SCALE = { scale: true };

describe("reading labels", () => {
  it("spells out shorthand", async () => {
    const read = oneQuestion(
      "HOW OFTEN R GOES FISHING",
      "NEVER|LT ONCE A MNTH|2-3X A MONTH|NRLY EVERY WEEK|SEVRL TIMES A WK|DAILY",
      SCALE,
    );
    expect(await read("people who go fishing less than once a month")).toBe("NEVER|LT ONCE A MNTH");
  });

  it("takes accuracy for agreement", async () => {
    const read = oneQuestion(
      "I keep my promises",
      "Very Inaccurate|Moderately Inaccurate|Moderately Accurate|Very Accurate",
      SCALE,
    );
    expect(await read("people who keep their promises")).toBe("Moderately Accurate|Very Accurate");
    expect(await read("people who don't keep their promises")).toBe("Very Inaccurate|Moderately Inaccurate");
  });

  it("takes a prefix for the other side of a scale", async () => {
    const read = oneQuestion(
      "Parking near the shop",
      "Very inconvenient|Inconvenient|Neither|Convenient|Very convenient",
      SCALE,
    );
    expect(await read("people who find parking inconvenient")).toBe("Very inconvenient|Inconvenient");
  });

  it('knows that "not strongly" denies nothing', async () => {
    const read = oneQuestion(
      "Approval of the mayor",
      "Approve strongly|Approve not strongly|Disapprove not strongly|Disapprove strongly",
      SCALE,
    );
    expect(await read("people who disapprove of the mayor")).toBe("Disapprove not strongly|Disapprove strongly");
  });

  it("counts with small numbers", async () => {
    const read = oneQuestion("How many cups of tea do you drink a day?", "0|1|2|3|4|5", SCALE);
    expect(await read("people who don't drink tea")).toBe("0");
    expect(await read("people who drink more than three cups of tea a day")).toBe("4|5");
    expect(await read("people who drink three cups of tea or more")).toBe("3|4|5");
  });

  it("starts a band where the one before it ends", async () => {
    const read = oneQuestion("Income", "Less than $10,000|Less than $20,000|Less than $40,000|$40,000 or more");
    expect(await read("people earning $20k or more")).toBe("Less than $40,000|$40,000 or more");
  });

  it("splits bands at the number that they share", async () => {
    const read = oneQuestion("Price paid for a haircut", "$0-$10|$10-$20|$20-$30|More than $30");
    expect(await read("people who paid $20 or more for a haircut")).toBe("$20-$30|More than $30");
  });

  it("reads feet and inches", async () => {
    const read = oneQuestion("How tall are you?", "5'2\"|5'8\"|6'0\"|6'3\"");
    expect(await read("people 6 feet or taller")).toBe("6'0\"|6'3\"");
    expect(await read("people under 170 cm")).toBe("5'2\"");
  });

  it("reads the clock past midnight", async () => {
    const read = oneQuestion("When do you go to bed?", "9pm|10.30pm|11pm|Midnight|1am or later");
    expect(await read("people who go to bed after 11pm")).toBe("Midnight|1am or later");
  });

  it("orders numbered names", async () => {
    const read = oneQuestion("Which school year are you in?", "Year 7|Year 8|Year 9|Year 10");
    expect(await read("people in year 9 or above")).toBe("Year 9|Year 10");
  });

  it('keeps "never heard of" off the scale', async () => {
    const read = oneQuestion(
      "Opinion of Elon Musk",
      "Very favorable|Somewhat favorable|Somewhat unfavorable|Very unfavorable|Never heard of",
    );
    expect(await read("people who dislike Musk")).toBe("Somewhat unfavorable|Very unfavorable");
    expect(await read("people who have never heard of Musk")).toBe("Never heard of");
  });

  it("counts every severity as a case", async () => {
    const read = oneQuestion("How much pain have you had?", "None|Mild|Moderate|Severe", SCALE);
    expect(await read("people in pain")).toBe("Mild|Moderate|Severe");
    expect(await read("people with at least moderate pain")).toBe("Moderate|Severe");
  });

  it("keeps relatives apart from the respondent", async () => {
    const read = oneQuestion("Victim of a crime", "You|A relative|Both|No");
    expect(await read("crime victims")).toBe("You|Both");
  });

  it("does not take a thing for the quality that it sounds like", async () => {
    const read = oneQuestion("Have you paid for news content?", "Yes|No");
    expect(await read("people who pay for news")).toBe("Yes");
  });

  it("does not take the middle of a scale as quoted", async () => {
    expect(
      await oneQuestion("Rate the food", "Poor|2|3|4|Excellent", SCALE)("people who rated the food 3 or below"),
    ).toBe("Poor|2|3");
    expect(
      await oneQuestion("Sign a petition", "Have done|Could do|Would never do")("people who have signed a petition"),
    ).toBe("Have done");
  });
});
