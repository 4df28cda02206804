@inline
export function sumOf(lanes: v128): f32 {
  return f32x4.extract_lane(lanes, 0) + f32x4.extract_lane(lanes, 1) + (f32x4.extract_lane(lanes, 2) + f32x4.extract_lane(lanes, 3));
}

@inline
export function greatestOf(lanes: v128): f32 {
  return max(max(f32x4.extract_lane(lanes, 0), f32x4.extract_lane(lanes, 1)), max(f32x4.extract_lane(lanes, 2), f32x4.extract_lane(lanes, 3)));
}

@inline
function inPairs(one: v128, other: v128): v128 {
  return i32x4.add(i32x4.shuffle(one, other, 0, 2, 4, 6), i32x4.shuffle(one, other, 1, 3, 5, 7));
}

/** The sums of four vectors, a lane each. */
@inline
export function sumOfInts(a: v128, b: v128, c: v128, d: v128): v128 {
  return inPairs(inPairs(a, b), inPairs(c, d));
}
