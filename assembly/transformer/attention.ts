import { sumOf } from "./lanes";

/** DeBERTa adds what the query and the key each make of the distance between them. */
function scoreOf(query: u32, key: u32, farQuery: u32, farKey: u32, bytes: u32, relative: bool): f32 {
  let sums = f32x4.splat(0);
  for (let at: u32 = 0; at < bytes; at += 16) {
    const q = v128.load(query + at), k = v128.load(key + at);
    const term = relative
      ? f32x4.add(f32x4.mul(q, f32x4.add(k, v128.load(farKey + at))), f32x4.mul(k, v128.load(farQuery + at)))
      : f32x4.mul(q, k);
    sums = f32x4.add(sums, term);
  }
  return sumOf(sums);
}

/**
 * Multi-head attention over one text. `farQueries` and `farKeys` are the rows for a distance of 0 in tables that have
 * a row for each distance, or are 0 where there are none. `shares` is room for a float a token.
 */
export function attend(
  queries: u32, keys: u32, values: u32, farQueries: u32, farKeys: u32,
  tokens: u32, width: u32, heads: u32, shares: u32, to: u32,
): void {
  const step = width * 4, bytes = step / heads, relative = farKeys !== 0;
  const scale: f32 = 1 / sqrt<f32>(<f32>((width / heads) * (relative ? 3 : 1)));
  for (let head: u32 = 0; head < step; head += bytes) {
    for (let i: u32 = 0; i < tokens; i++) {
      let greatest: f32 = -Infinity;
      for (let j: u32 = 0; j < tokens; j++) {
        const far = (i - j) * step + head;
        const score = scale * scoreOf(queries + i * step + head, keys + j * step + head, farQueries + far, farKeys + far, bytes, relative);
        store<f32>(shares + j * 4, score);
        greatest = max(greatest, score);
      }
      let total: f32 = 0;
      for (let j: u32 = 0; j < tokens; j++) {
        // Floats that are much smaller are slow to multiply.
        const share = Mathf.exp(max<f32>(-40, load<f32>(shares + j * 4) - greatest));
        store<f32>(shares + j * 4, share);
        total += share;
      }
      for (let at = head; at < head + bytes; at += 16) {
        let sums = f32x4.splat(0);
        for (let j: u32 = 0; j < tokens; j++)
          sums = f32x4.add(sums, f32x4.mul(v128.load32_splat(shares + j * 4), v128.load(values + j * step + at)));
        v128.store(to + i * step + at, f32x4.div(sums, f32x4.splat(total)));
      }
    }
  }
}
