import { STATUS_CODES } from "node:http";
import type { ErrorHandler, Context as Exchange } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Logger } from "pino";
import { type Failure, UserError } from "../survey/errors.js";
import { slug } from "../survey/text.js";

const STATUSES: Record<Failure, ContentfulStatusCode> = {
  invalid: 400,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  limit: 413,
  damaged: 500,
  unavailable: 503,
};

export interface Explanation {
  /** Fit for the caller to read. */
  message: string;
  status: ContentfulStatusCode;
  outcome: Failure | "internal";
}

/** What a caller is told of an error. The detail of an internal one goes to the log alone, under a reference. */
export function explain(error: unknown, log: Logger): Explanation {
  if (error instanceof UserError) {
    if (error.failure === "damaged") log.error({ err: error }, "damaged data");
    return { message: error.message, status: STATUSES[error.failure], outcome: error.failure };
  }
  const reference = crypto.randomUUID().slice(0, 8);
  log.error({ err: error, reference }, "internal error");
  return { message: `internal error; the server's log has it under ${reference}`, status: 500, outcome: "internal" };
}

/** Every refusal over HTTP has this shape, which is GWI's. */
export function refusal(c: Exchange, status: ContentfulStatusCode, message: string): Response {
  return c.json({ error: slug(STATUS_CODES[status] ?? "error"), message, code: status }, status);
}

/** A route just throws: a `UserError` becomes its status and message. */
export function errorHandler(log: Logger): ErrorHandler {
  return (error, c) => {
    const { status, message } = error instanceof HTTPException ? error : explain(error, log);
    return refusal(c, status, message);
  };
}
