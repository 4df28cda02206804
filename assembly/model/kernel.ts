// The language model's arithmetic, in AssemblyScript. Every pointer is an offset into this module's own memory.
// Matrices lie row after row, and every width is a multiple of eight.
export { attend } from "./attend";
export { addAndNormalise, gelu } from "./elementwise";
export { multiply, quantiseInputs, quantiseWeights } from "./multiply";

/** Where the caller's own buffers may begin. */
export function firstFreeByte(): usize {
  return __heap_base;
}
