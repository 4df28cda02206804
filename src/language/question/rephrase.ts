const PERIOD = String.raw`last (?:year|quarter)|(?<=in )(?:Q\d )?(?:19|20)\d\d`;
const THAN_THEN = new RegExp(
  String.raw`(?: (?:more|less)(?: often)?)?(?: (?:now|today))? than (?:(?:they|it|we) (?:did|were|was|had) )?(?:in )?(?:(${PERIOD})|before|they used to|a year ago|the past)\W*$`,
  "i",
);
const ANOTHER_PERIOD = /\b(?:(?:19|20)\d\d|Q\d|(?:this|last) (?:year|quarter))\b/i;

/** "Do they cycle more than in 2020?" leaves "now" unsaid, and asks for the change since then. */
export function asChangeSince(prompt: string): string {
  const match = THAN_THEN.exec(prompt);
  const before = prompt.slice(0, match?.index);
  if (!match || ANOTHER_PERIOD.test(before)) return prompt;
  return `${before} over time${match[1] ? ` since ${match[1]}` : ""}?`;
}
