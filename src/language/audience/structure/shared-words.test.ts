import { describe, expect, it } from "vitest";
import { describing } from "../../../../test/support/describing.js";
import { readOn } from "../../../../test/support/read-on.js";
import { surveyOf } from "../../../../test/support/survey-of.js";

const yesOrNo = (code: string, label: string) => ({ code, label, answers: ["Yes", "No"] });
const questions = [
  { code: "age", label: "Age", type: "number", role: "age" } as const,
  { code: "work", label: "Work status", answers: ["Employed", "Retired"] },
  { code: "size", label: "Number in household", answers: ["1", "2", "3", "4"] },
  yesOrNo("radio", "Do you listen to the radio?"),
  yesOrNo("worry", "Do you worry about money in retirement?"),
  yesOrNo("family", "Is this a family business?"),
  yesOrNo("speaker", "Devices owned - Smart speaker"),
  yesOrNo("meter", "Devices owned - Smart meter"),
];
const rows = [0, 1].map((i) =>
  Object.fromEntries(
    questions.map((question) => [question.code, "answers" in question ? question.answers[i]! : 30 + 30 * i]),
  ),
);
const read = describing(surveyOf({ name: "Small business survey", questions, rows }));

describe("words that belong together", () => {
  it("keeps a number with the name before it", async () => {
    expect(await read("Radio 4 listeners")).toMatch(/^refused/);
  });

  it("reads what follows an age group as a clause", async () => {
    const taken = await read("over 45s worried about money in retirement");
    expect(taken).toContain("in retirement? is Yes");
    expect(taken).not.toContain("Retired");
  });

  it("reads each member of a list of things", async () => {
    expect(await read("people with a smart speaker or a smart meter")).toMatch(/speaker is Yes.* or .*meter is Yes/);
  });

  it("takes the businesses of a business survey for everyone", async () => {
    expect(await read("businesses that listen to the radio")).toBe("Do you listen to the radio? is Yes");
  });
});

it("shares a verdict among the things that are judged", async () => {
  const read = await readOn(
    "people who rate Acme or Zenith as reliable",
    "Heard of: Acme | Yes | No",
    "How do you rate Acme? | Reliable | Unreliable",
    "How do you rate Zenith? | Reliable | Unreliable",
  );
  expect(read).toMatch(/^How do you rate Acme\? is Reliable,? or How do you rate Zenith\? is Reliable$/);
});
