import { z } from "zod";
import { resolveFilters } from "../analysis/filters.js";
import { surveysNamed } from "../analysis/setting.js";
import { codeList, datasetCodes, promptText } from "./arguments.js";
import { defineTool } from "./tool.js";

const names = z.array(z.string());

export const globalFilters = defineTool({
  name: "global_filters",
  title: "Resolve places and periods",
  description:
    "Reads the places and the period in a request, and gives the codes that the audience and insight tools take. " +
    "Call it first. An empty list of names means that the request did not narrow it. Where a place or period is " +
    "listed as inaccessible or unavailable, tell the user, and do not answer for another in its stead.",
  input: z.object({
    prompt: promptText("prompt").describe(
      'The request, or its words on place and time. Say "append" to add to current_filters.',
    ),
    dataset_codes: datasetCodes.describe("Codes from list_datasets. Default: every dataset."),
    current_filters: z
      .object({ location_names: codeList.nullish(), wave_names: codeList.nullish() })
      .optional()
      .describe("The names from the previous reply. What the prompt leaves unsaid carries over."),
  }),
  output: z.object({
    global_filters: z.object({
      location_codes: names,
      location_names: names,
      wave_codes: names,
      wave_names: names,
      inaccessible_location_names: names.optional(),
      unavailable_wave_names: names.optional(),
    }),
  }),
  readOnly: true,
  idempotent: true,
  async run({ prompt, dataset_codes, current_filters: current }, { view }) {
    const datasets = (await surveysNamed(view, dataset_codes)).map(({ dataset }) => dataset);
    const { locations, waves, waveCodes, lacking } = resolveFilters(prompt, datasets, {
      locations: current?.location_names ?? [],
      waves: current?.wave_names ?? [],
    });
    return {
      global_filters: {
        location_codes: locations.map(({ code }) => code),
        location_names: locations.map(({ name }) => name),
        wave_codes: waveCodes,
        wave_names: waves.map(({ name }) => name),
        ...(lacking.locations.length > 0 && { inaccessible_location_names: lacking.locations }),
        ...(lacking.waves.length > 0 && { unavailable_wave_names: lacking.waves }),
      },
    };
  },
});
