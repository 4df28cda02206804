import { isLoopback } from "../../server/guards/origin.js";
import { DEFAULT_LIMITS, type Limits } from "../../server/limits.js";
import type { Site } from "../../server/services.js";
import { DEFAULT_RETENTION, type Retention } from "../../store/retention.js";
import { UserError } from "../../survey/errors.js";
import { numberSetting, setting } from "../environment.js";

const SHORTEST_EXPOSED_TOKEN = 24;
/** A timer cannot wait much longer. */
const MOST_SECONDS = 2_000_000;

export function siteSettings(host: string): Site {
  const given = setting("OVERINDEX_PUBLIC_URL");
  const publicUrl = given && webAddress("OVERINDEX_PUBLIC_URL", given).href.replace(/\/+$/, "");
  const origins = setting("OVERINDEX_ALLOWED_ORIGINS")?.match(/[^\s,]+/g) ?? [];
  const allowedOrigins = origins.map((origin) => webAddress("OVERINDEX_ALLOWED_ORIGINS", origin).origin);
  const adminToken = setting("OVERINDEX_TOKEN");
  if (adminToken && adminToken.length < SHORTEST_EXPOSED_TOKEN && (publicUrl || !isLoopback(host))) {
    const rule = `at least ${SHORTEST_EXPOSED_TOKEN} characters on a server that other machines can reach`;
    throw new UserError(`OVERINDEX_TOKEN needs ${rule}; \`openssl rand -hex 24\` makes one`);
  }
  return { host, publicUrl, allowedOrigins, adminToken };
}

export function webAddress(name: string, text: string): URL {
  if (/^https?:\/\/[^?#@]+$/i.test(text) && URL.canParse(text)) return new URL(text);
  throw new UserError(`${name} takes an address such as https://surveys.example.com`);
}

export function limitSettings(): Limits {
  const { bodyBytes, uploadBytes, requestsPerMinute, queueLength, seconds } = DEFAULT_LIMITS;
  const uploadMegabytes = numberSetting("OVERINDEX_UPLOAD_MB");
  return {
    bodyBytes,
    uploadBytes: uploadMegabytes ? uploadMegabytes * 2 ** 20 : uploadBytes,
    requestsPerMinute: {
      reader: numberSetting("OVERINDEX_RATE_LIMIT") ?? requestsPerMinute.reader,
      admin: numberSetting("OVERINDEX_ADMIN_RATE_LIMIT") ?? requestsPerMinute.admin,
    },
    queueLength: numberSetting("OVERINDEX_QUEUE_LENGTH") ?? queueLength,
    seconds: Math.min(numberSetting("OVERINDEX_TIME_LIMIT") ?? seconds, MOST_SECONDS),
  };
}

export function retentionSettings(): Retention {
  const { records, audit } = DEFAULT_RETENTION;
  return {
    records: {
      days: numberSetting("OVERINDEX_KEEP_DAYS") ?? records.days,
      count: numberSetting("OVERINDEX_KEEP_COUNT") ?? records.count,
    },
    audit: {
      days: numberSetting("OVERINDEX_AUDIT_DAYS") ?? audit.days,
      count: numberSetting("OVERINDEX_AUDIT_COUNT") ?? audit.count,
    },
  };
}
