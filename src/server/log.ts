import { type Logger, pino } from "pino";
import { UserError } from "../survey/errors.js";

const LEVELS = ["debug", "info", "warn", "error", "silent"];

/** JSON lines on stderr, since stdout may be carrying MCP. */
export function createLog(level = "info"): Logger {
  if (!LEVELS.includes(level)) throw new UserError(`the log level is one of ${LEVELS.join(", ")}, not "${level}"`);
  // A log that cannot be written, as on a full disk, is no reason to stop answering.
  process.stderr.on("error", () => undefined);
  const formatters = { level: (label: string) => ({ level: label }) };
  return pino({ level, formatters, timestamp: pino.stdTimeFunctions.isoTime }, process.stderr);
}
