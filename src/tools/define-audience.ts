import { z } from "zod";
import { datasetsFor } from "../analysis/audiences/find.js";
import { settingsWith, soleSetting } from "../analysis/audiences/given.js";
import { identified } from "../analysis/audiences/identify.js";
import { saveAudience } from "../analysis/audiences/saved.js";
import { sized } from "../analysis/audiences/sized.js";
import { UserError } from "../survey/errors.js";
import { expressionSchema } from "../survey/expression-schema.js";
import { datasetCodes, scopeArguments } from "./arguments.js";
import { shortText } from "./audience-argument.js";
import { audienceReply, audienceReplySchema } from "./audience-reply.js";
import { defineTool } from "./tool.js";

export const defineAudience = defineTool({
  name: "define_audience",
  title: "Define an audience exactly",
  description:
    "Makes an audience from an exact expression over explore_taxonomy's codes, and sizes it. Use it for what " +
    "audience_generation refused or read differently. A wrong code is refused, with the nearest valid ones.",
  input: z.object({
    expression: expressionSchema,
    name: shortText.optional().describe("Default: the answers that it takes."),
    save: z.boolean().default(false).describe("Keep it for good. Otherwise it may expire."),
    store: z.boolean().default(true).describe("false only sizes it, and gives no id."),
    dataset_codes: datasetCodes,
    ...scopeArguments,
  }),
  output: audienceReplySchema.partial({ id: true }),
  readOnly: false,
  idempotent: true,
  async run(input, { view, signal }) {
    const setting = soleSetting(await settingsWith(view, input, [input]));
    const owner = view.caller.id ?? view.caller.name;
    const defined = identified(setting.audiences[0]!, setting.survey.dataset.code, "generated", owner);
    const made = await sized(defined, setting, signal);
    if (!made.size.slices.length) throw new UserError(made.note);
    const datasets = datasetsFor(defined, await view.datasets());
    if (input.save) return audienceReply({ ...made, audience: await saveAudience(view, defined) }, datasets);
    if (!input.store) return { ...audienceReply(made, datasets), id: undefined };
    await view.audiences.put([defined]);
    return audienceReply(made, datasets);
  },
});
