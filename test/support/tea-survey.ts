import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./stores.js";

const COUNTRIES = ["France", "Greece", "Spain", "Italy", "Poland", "Sweden"];

/** The arguments that import a survey in which tea is the drink of `tea` in every 100 women, and of 20 in 100 men. */
export function teaImport({ tea = 60, wave = "Q1 2025", dataset = "drinks", perCountry = 200 } = {}): string[] {
  const rows = COUNTRIES.flatMap((country) =>
    Array.from({ length: perCountry }, (_, n) => {
      const [gender, share] = n % 200 < 100 ? ["Female", tea] : ["Male", 20];
      return `${country},${gender},${n % 100 < share ? "Tea" : "Coffee"}`;
    }),
  );
  const path = join(scratchFolder(), "drinks.csv");
  writeFileSync(path, ["country,Gender,Favourite drink", ...rows].join("\n"));
  return ["import", path, "--dataset", dataset, "--unweighted", "--wave", wave, "--location-column", "country"];
}

/** GWI's chain of four tools, on the survey of `teaImport`. */
export async function teaChain(call, country = "France") {
  const { location_codes, wave_codes } = (await call("global_filters", { prompt: `in ${country}` })).global_filters;
  const { audiences } = await call("audience_generation", { audiences: ["women"], location_codes, wave_codes });
  const asked = { prompts: ["favourite drink"], enforced_audiences: [audiences[0].id], location_codes, wave_codes };
  const [insight] = (await call("generate_insights", asked)).results[0].insights;
  return { audience: audiences[0].id, insight: insight.id, tea: await teaShare(call, insight.id) };
}

export async function teaShare(call, insight_id: string): Promise<number> {
  const { metadata } = await call("explore_insight", { insight_id });
  return metadata.attributes.find(({ answer }) => answer === "Tea").percentage;
}

/** Runs the chain from several clients until the server stops answering, and adds each result to `returned`. */
export async function loadUntilDown(call, returned: object[], going = () => true): Promise<Error[]> {
  const clients = COUNTRIES.map(async (country) => {
    while (going()) returned.push(await teaChain(call, country));
  });
  return (await Promise.allSettled(clients)).flatMap((ended) => (ended.status === "rejected" ? ended.reason : []));
}
