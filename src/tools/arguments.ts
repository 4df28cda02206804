import { z } from "zod";
import { ID_PATTERN } from "../survey/records.js";

export const MAX_PROMPT_LENGTH = 2000;
const MAX_CODES = 1000;
const MAX_CODE_LENGTH = 500;

/** Free text from a user; `what` names it in errors. */
export function promptText(what: string): z.ZodString {
  return z
    .string({ error: (issue) => (issue.input == null ? `${what} is required` : `${what} must be a string`) })
    .trim()
    .min(1, `${what} is required`)
    .max(MAX_PROMPT_LENGTH, `${what} may be ${MAX_PROMPT_LENGTH} characters at most`);
}

export function idOf(what: string): z.ZodString {
  return promptText(`${what} ID`).toLowerCase().regex(ID_PATTERN, `${what} ID must be a UUID`);
}

export const codeList = z.array(z.string().max(MAX_CODE_LENGTH)).max(MAX_CODES);

export const datasetCodes = codeList
  .optional()
  .describe("Codes from list_datasets. Without them, the dataset that fits the call best is used.");

export const scopeArguments = {
  location_codes: codeList.optional().describe("Codes from global_filters, or names. Default: every location."),
  wave_codes: codeList
    .optional()
    .describe("Codes from global_filters, or names. Default: the last twelve months in which each question was asked."),
};

export const enforcedAudiences = z
  .array(idOf("audience"))
  .max(10)
  .optional()
  .describe(
    "Each id, as audience_generation or search_audiences gave it, is counted by itself: they are never intersected.",
  );
