import type { MiddlewareHandler } from "hono";
import type { z } from "zod";

/** What the OpenAPI document says of a route. Its path parameters are read from the path. */
export interface Operation {
  summary: string;
  description?: string;
  /** A JSON body, or the media type of any other. */
  body?: z.ZodType | string;
  query?: z.ZodObject;
  /** A JSON reply; none for a route that only sends `media`, or nothing. */
  reply?: z.ZodType;
  /** The reply's media types, where they are not JSON. */
  media?: readonly string[];
  /** 200 by default. */
  status?: number;
  /** Needs no token. */
  open?: true;
}

/** Goes ahead of a route's handler, and puts the route in the OpenAPI document. */
export function documented(operation: Operation): MiddlewareHandler & { operation: Operation } {
  const passOn: MiddlewareHandler = (_c, next) => next();
  return Object.assign(passOn, { operation });
}
