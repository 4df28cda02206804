import { readdir } from "node:fs/promises";
import { dirname, join, parse, win32 } from "node:path";

/** The file beside `path` that has its stem and the first of these extensions, in any case and perhaps gzipped. */
export function companionOf(path: string, extensions: readonly string[]): Promise<string | undefined> {
  const stem = parse(path.replace(/\.gz$/i, "")).name;
  return fileBeside(
    path,
    extensions.map((extension) => `${stem}.${extension}`),
  );
}

/** Only a name's last part is used: a file must not be able to send us to another folder. */
export async function fileBeside(path: string, names: readonly string[]): Promise<string | undefined> {
  const present = await readdir(dirname(path)).catch(() => []);
  const byName = new Map(present.map((name) => [name.toLowerCase(), name]));
  const wanted = names.map((name) => win32.basename(name).toLowerCase()).flatMap((name) => [name, `${name}.gz`]);
  const found = wanted.map((name) => byName.get(name)).find(Boolean);
  return found && join(dirname(path), found);
}
