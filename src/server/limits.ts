import type { Caller } from "../store/view.js";

export interface Limits {
  bodyBytes: number;
  /** The files of one import through the web app, together. */
  uploadBytes: number;
  /** For each caller, on each replica. */
  requestsPerMinute: Record<Caller["role"], number>;
  /** Requests under way at once. One caller may have half of them. */
  queueLength: number;
  seconds: number;
}

export const DEFAULT_LIMITS: Limits = {
  bodyBytes: 4 << 20,
  uploadBytes: 1024 * 2 ** 20,
  requestsPerMinute: { reader: 6_000, admin: 600_000 },
  queueLength: 512,
  seconds: 120,
};
