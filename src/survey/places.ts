import type { Location } from "./dataset.js";
import { slug } from "./text.js";

/** The location that a name or an ISO code stands for. Its code depends only on the name. */
export function locationNamed(name: string): Location {
  return { code: `loc_${slug(name)}`, name: name.trim() };
}
