import { BASE_PATH, pathWith } from "./paths.js";

/** Without it the server ignores the session's cookie, so other sites cannot act in the user's name. */
export const APP_HEADER = { "X-Requested-With": "overindex" };
export const SESSION = "api/app/session";
export const UNREACHABLE = "the server does not answer; check that it is running, then try again";

interface Sending {
  method?: "GET" | "POST" | "DELETE";
  body?: unknown;
  signal?: AbortSignal;
}

/** The server's own words for a refusal. One that means the session has ended leads through sign-in and back. */
export function refusalOf(path: string, status: number, body: string): Error {
  if (status === 401 && path !== SESSION) {
    const next = location.pathname.slice(BASE_PATH.length) + location.search;
    location.assign(pathWith(`${BASE_PATH}/sign-in`, { next }));
    return new Error("your session has ended; sign in again");
  }
  try {
    return new Error(JSON.parse(body).message, { cause: status });
  } catch {
    return new Error(`the server answered with status ${status}; try again in a moment`, { cause: status });
  }
}

export async function send(path: string, { body, method = body ? "POST" : "GET", signal }: Sending): Promise<Response> {
  const headers = { ...APP_HEADER, "Content-Type": "application/json" };
  const response = await fetch(path, { method, headers, body: JSON.stringify(body), signal }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (!response.ok) throw refusalOf(path, response.status, await response.text());
  return response;
}

export async function json<Reply>(path: string, sending: Sending = {}): Promise<Reply> {
  return (await send(path, sending)).json();
}
