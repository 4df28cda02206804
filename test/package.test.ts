import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { PACKAGE, productAt } from "./support/product.js";
import { emptyPlace } from "./support/stores.js";
import { teaImport } from "./support/tea-survey.js";

// `.ci/package` runs this file, and the library's, against installed copies too.
describe("the package", () => {
  it("imports a file, answers a question and serves the web app", async () => {
    const product = productAt(await emptyPlace());
    await product.run(...teaImport());
    expect(await product.run("ask", "What is the favourite drink of women?")).toMatch(/60% of women .*Tea/i);

    const { send } = await product.serve();
    const page = await (await send(undefined, { path: "/" })).text();
    const assets = page.match(/assets\/[^"]+/g)!;
    expect(assets.join()).toMatch(/\.js/);
    for (const asset of assets) expect((await send(undefined, { path: `/${asset}` })).status, asset).toBe(200);
    // Written on a worker thread.
    expect((await send({ rows: ["gender"] }, { path: "/api/exports/crosstab.xlsx" })).status).toBe(200);
  });

  it("decodes Parquet on its worker, and drafts a study file that names the schema", async () => {
    const study = await productAt(await emptyPlace()).run("inspect", "test/fixtures/formats/survey.parquet", "--study");
    expect(study).toContain(join(PACKAGE, "docs/study.schema.json"));
    expect(existsSync(join(PACKAGE, "docs/study.schema.json"))).toBe(true);
  });

  it("holds no tests, and depends on every package that its code imports", () => {
    const files = readdirSync(join(PACKAGE, "dist"), { recursive: true }) as string[];
    expect(files.filter((file) => file.includes(".test."))).toEqual([]);
    const imported = files
      .filter((file) => file.endsWith(".js") && !/^(web|assistant)\//.test(file))
      .flatMap((file) => [
        ...readFileSync(join(PACKAGE, "dist", file), "utf8").matchAll(
          /(?:^import [^"]*|import\()"((?:@[\w-]+\/)?\w[\w.-]*)["/]/gm,
        ),
      ])
      .map(([, name]) => name);
    const { dependencies } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8"));
    expect(imported).toContain("better-sqlite3");
    expect(imported.filter((name) => !(name in dependencies) && !isBuiltin(name))).toEqual([]);
  });

  it("carries the licences of the packages that it bundles", () => {
    expect(readFileSync(join(PACKAGE, "dist/licences.md"), "utf8")).toMatch(/^## kysely .*\n+.*MIT License/m);
  });
});
