import { InvalidArgumentError } from "commander";

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

/** For an option that may be given several times. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from ${least} to ${most}.`);
  };
}

/** An ISO date or time, or a span such as "30d" counted from now. */
export function moment(direction: "ahead" | "ago"): (text: string) => Date {
  return (text) => {
    const [, amount, unit] = text.match(/^(\d{1,5})([smhd])$/) ?? [];
    if (unit) return new Date(Date.now() + Number(amount) * UNIT_MS[unit]! * (direction === "ago" ? -1 : 1));
    if (/^\d{4}-\d\d-\d\d(T|$)/.test(text) && !Number.isNaN(Date.parse(text))) return new Date(text);
    throw new InvalidArgumentError("It takes a date such as 2030-06-30, or a span such as 30d, 12h or 15m.");
  };
}

/** "Clients/Acme" as its folders, outermost first. */
export function folderPath(text: string): string[] {
  return text
    .split("/")
    .map((name) => name.trim())
    .filter(Boolean);
}
