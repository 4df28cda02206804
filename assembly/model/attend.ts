import { FLOAT, sumOfLanes, VECTOR } from "./lanes";

/** Self-attention over one text's tokens. `shares` has room for a float for each token. */
export function attend(
  queries: usize,
  keys: usize,
  values: usize,
  tokens: usize,
  width: usize,
  heads: usize,
  shares: usize,
  blends: usize,
): void {
  const rowBytes = width * FLOAT;
  const headBytes = rowBytes / heads;
  for (let head: usize = 0; head < rowBytes; head += headBytes) {
    for (let own = head; own < tokens * rowBytes; own += rowBytes) {
      const total = f32x4.splat(shareOut(queries + own, keys + head, tokens, rowBytes, headBytes, shares));
      for (let at: usize = 0; at < headBytes; at += VECTOR) {
        let blend = f32x4.splat(0);
        for (let token: usize = 0; token < tokens; token++) {
          const value = v128.load(values + head + token * rowBytes + at);
          blend = f32x4.add(blend, f32x4.mul(value, v128.load32_splat(shares + token * FLOAT)));
        }
        v128.store(blends + own + at, f32x4.div(blend, total));
      }
    }
  }
}

/** Writes the softmax's numerator for each key, and gives their sum. */
function shareOut(query: usize, keys: usize, tokens: usize, rowBytes: usize, headBytes: usize, shares: usize): f32 {
  let greatest = -f32.MAX_VALUE;
  for (let token: usize = 0; token < tokens; token++, keys += rowBytes) {
    let products = f32x4.splat(0);
    for (let at: usize = 0; at < headBytes; at += VECTOR)
      products = f32x4.add(products, f32x4.mul(v128.load(query + at), v128.load(keys + at)));
    const score = sumOfLanes(products);
    store<f32>(shares + token * FLOAT, score);
    greatest = max(greatest, score);
  }
  const scale = <f32>1 / sqrt(<f32>(headBytes / FLOAT));
  let total: f32 = 0;
  for (let at = shares; at < shares + tokens * FLOAT; at += FLOAT) {
    const share = Mathf.exp((load<f32>(at) - greatest) * scale);
    store<f32>(at, share);
    total += share;
  }
  return total;
}
