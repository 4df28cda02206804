// Compiles the kernel into the TypeScript module named on the command line, which then needs no loader or copy step.
import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const flags = [
  "-O3",
  "--runtime",
  "stub",
  "--enable",
  "simd",
  "--noAssert",
  "--importMemory",
  "--outFile",
  "kernel.wasm",
];
const { error } = await asc.main(["kernel.ts", "--baseDir", import.meta.dirname, ...flags], {
  stderr: process.stderr,
  writeFile(_name, binary) {
    const heading = "// Generated from assembly/ by `npm run build:kernel`.";
    const base64 = Buffer.from(binary).toString("base64");
    writeFileSync(process.argv[2], `${heading}\nexport const COMPILED_KERNEL: string =\n  "${base64}";\n`);
  },
});
if (error) throw error;
