import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { type BrowserContextOptions, chromium, type Frame, type Page } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { ADMIN_TOKEN } from "./http-client.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
const CHROMIUM = process.env.OVERINDEX_TEST_CHROMIUM || onPath.find(existsSync);
const OFFLINE = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

/** A test in Chromium. Without one it is skipped, except where CI is set: there it fails. */
export function inBrowser(name: string, test: () => Promise<void>): void {
  it(name, { timeout: 400_000 }, ({ skip }) => {
    const missing = "there is no Chromium; put it on PATH, or name it in OVERINDEX_TEST_CHROMIUM";
    if (!CHROMIUM && process.env.CI) throw new Error(missing);
    return CHROMIUM ? test() : skip(missing);
  });
}

/** `problems` collects console errors, uncaught ones, and requests to any host but the page's own. */
export async function openPage(url: string, options: BrowserContextOptions = {}) {
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: OFFLINE });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ baseURL: url, ...options });
  page.setDefaultTimeout(60_000);
  const problems: string[] = [];
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(String(error)));
  page.on("request", (request) => new URL(request.url()).origin !== url && problems.push(request.url()));
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true }).last();
  const download = async (format: string): Promise<Buffer> => {
    const [file] = await Promise.all([page.waitForEvent("download"), button(`Download ${format}`).click()]);
    return readFileSync(await file.path());
  };
  const signIn = async (path: string, token = ADMIN_TOKEN): Promise<void> => {
    await page.goto(path);
    await page.getByLabel("Token").fill(token);
    await page.keyboard.press("Enter");
    await page.getByRole("navigation").waitFor();
  };
  return { page, problems, button, download, signIn };
}

/** Once the page has settled: no serious accessibility fault, and nothing wider than the screen. */
export async function expectUsable(page: Page | Frame): Promise<void> {
  await page.locator(".loading, .stale").first().waitFor({ state: "detached" });
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    'axe.run({ resultTypes: ["violations"], preload: false })',
  );
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0]!.html} ${nodes[0]!.failureSummary}`)).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth")).toBeLessThanOrEqual(0);
}
