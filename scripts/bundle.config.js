// Bundles src/ into dist/. Node spends longer finding and linking a thousand small modules than running them.
import { readFileSync } from "node:fs";
import { defineConfig } from "vite";

/** Each keeps its path from src/. Those after the first two are what `builtEntry` names. */
const ENTRIES = [
  "cli/main",
  "library",
  "engine/tally/worker",
  "formats/parquet/decoder",
  "language/model/embedding-worker",
  "language/model/entailment-worker",
  "server/web/imports/child",
];

/** Packages that most commands load, and that read no file of their own. The others load from node_modules. */
const BUNDLED = [
  "@hono/node-server",
  "@huggingface/tokenizers",
  "@modelcontextprotocol/server",
  "cli-progress",
  "commander",
  "env-paths",
  "fastest-levenshtein",
  "hono",
  "jstat",
  "kysely",
  "lru-cache",
  "pino",
  "porter2",
  "prom-client",
  "pure-rand",
  "uuid",
  "zod",
];

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  ssr: { noExternal: true, external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)) },
  build: {
    ssr: true,
    target: "node20",
    emptyOutDir: false,
    // Stack traces keep their names.
    minify: false,
    reportCompressedSize: false,
    license: { fileName: "licences.md" },
    rolldownOptions: {
      input: Object.fromEntries(ENTRIES.map((name) => [name, `src/${name}.ts`])),
      output: { chunkFileNames: "chunks/[name]-[hash].js" },
      checks: { pluginTimings: false },
    },
  },
});
