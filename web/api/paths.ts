/** "" unless a proxy serves the app under a path. */
export const BASE_PATH = new URL(document.baseURI).pathname.replace(/\/$/, "");

export function insightPath(id: string): string {
  return `/chart-builder/insights-v2/${id}`;
}

/** A page's address. A list repeats its parameter, and anything but text is written as JSON. */
export function pathWith(path: string, parameters: Record<string, unknown>): string {
  const pairs = Object.entries(parameters).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => [name, typeof value === "string" ? value : JSON.stringify(value)]),
  );
  return pairs.length ? `${path}?${new URLSearchParams(pairs)}` : path;
}

/** An object that `pathWith` wrote; undefined where the address was cut short or edited. */
export function objectFrom<Value extends object>(json: string | null): Value | undefined {
  try {
    const value: unknown = JSON.parse(json ?? "");
    return value && typeof value === "object" ? (value as Value) : undefined;
  } catch {
    return undefined;
  }
}
