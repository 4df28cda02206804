// Compiles each kernel into a TypeScript module, which then needs no loader or copy step. With --check, it writes
// nothing, and fails where a module is out of date.
import { readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const KERNELS = {
  "kernel.ts": "../src/engine/kernel/compiled.ts",
  "transformer/kernel.ts": "../src/language/model/compiled.ts",
};
const FLAGS = "-O3 --runtime stub --enable simd --noAssert --importMemory --outFile kernel.wasm".split(" ");
const HEADING = "// Generated from assembly/ by `npm run build:kernel`.";

for (const [entry, module] of Object.entries(KERNELS)) {
  const target = new URL(module, import.meta.url);
  const { error } = await asc.main([entry, "--baseDir", import.meta.dirname, ...FLAGS], {
    stderr: process.stderr,
    writeFile(_name, binary) {
      const text = `${HEADING}\nexport const COMPILED_KERNEL: string =\n  "${Buffer.from(binary).toString("base64")}";\n`;
      if (!process.argv.includes("--check")) writeFileSync(target, text);
      else if (readFileSync(target, "utf8") !== text) throw new Error(`${module} is out of date`);
    },
  });
  if (error) throw error;
}
