import { expect } from "vitest";
import { expectUsable, inBrowser, openPage } from "../support/browser.js";
import { productAt } from "../support/product.js";
import { emptyPlace } from "../support/stores.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const FIRST_PAGE_BYTES = 250_000;

/** Tea is the drink of 50 in 100 women in 2023 and 60 in 2024, and of 20 in 100 men. */
function drinksFile() {
  const rows = [2023, 2024].flatMap((year) =>
    Array.from({ length: 600 }, (_, n) => {
      const [gender, tea] = n < 300 ? ["Female", year === 2024 ? 60 : 50] : ["Male", 20];
      const drink = n % 100 < tea ? "Tea" : n % 100 < 90 ? "Coffee" : MARKUP;
      return [year, 1 + Math.floor((n % 300) / 100) / 2, gender, drink, n % 2 ? "Cat" : "Dog"].join();
    }),
  );
  const csv = ["year,weight,Gender,Favourite drink,Pet", ...rows].join("\n");
  return { name: "Drinks.csv", mimeType: "text/csv", buffer: Buffer.from(csv) };
}

inBrowser("a researcher goes from a file to an exported crosstab", async () => {
  const { url, greeting } = await productAt(await emptyPlace()).serve();
  const { page, problems, button, download } = await openPage(url);
  const dialog = page.getByRole("dialog");
  const row = (name: string) =>
    page.getByRole("row").filter({ has: page.getByRole("rowheader", { name, exact: true }) });

  // The printed link signs in, and the first page is light.
  const scripts = new Map<string, Promise<number>>();
  page.on("requestfinished", (request) => {
    if (request.resourceType() !== "script" || scripts.has(request.url())) return;
    scripts.set(
      request.url(),
      request.sizes().then(({ responseBodySize }) => responseBodySize),
    );
  });
  await page.goto(greeting.match(/http:\S+#\S+/)![0]);
  await page.getByRole("list", { name: "Questions to start with" }).waitFor();
  await expectUsable(page);
  const bytes = (await Promise.all(scripts.values())).reduce((sum, size) => sum + size);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThan(FIRST_PAGE_BYTES);

  // The import stops to ask for the weight, and takes corrections.
  await page.getByRole("link", { name: "Data" }).click();
  await page.getByRole("link", { name: "Import a file" }).click();
  await page.getByLabel("Survey file").setInputFiles(drinksFile());
  await page.getByRole("alert").getByText("looks like a weight").waitFor();
  await page.getByLabel("Weight", { exact: true }).selectOption("weight");
  await page.getByLabel("Wave column").selectOption("year");
  await button("Check again").click();
  await page.getByText("Ready: 1,200 respondents and 3 questions.").waitFor();
  await page.getByText("Correct a type").click();
  await page.getByLabel("Read “Pet” as").selectOption("Left out");
  await expectUsable(page);
  await button("Check again").click();
  await page.getByText("Ready: 1,200 respondents and 2 questions.").waitFor();
  await button("Import").click();
  await page.getByRole("heading", { name: "Drinks", exact: true }).waitFor();
  await expectUsable(page);
  expect(await page.locator("summary .label").allTextContents()).toEqual(["Gender", "Favourite drink"]);

  // Asking, and correcting two chips.
  await page.getByRole("link", { name: "Ask" }).click();
  await page.getByLabel("Your question").fill("What is the favourite drink of men?");
  await page.keyboard.press("Enter");
  await button("Audience Men").click();
  await dialog.getByLabel("Describe an audience").fill("women");
  await expectUsable(page);
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: /^60% of women/ }).waitFor();
  await button("Waves 2024").click();
  await dialog.getByLabel("2023").check();
  await button("Apply").click();
  const insight = page.getByRole("link", { name: /^50% of women.*Tea/i });
  await insight.waitFor();
  await page
    .getByRole("img", { name: /^Bar chart/ })
    .first()
    .waitFor();
  await expectUsable(page);

  // The chart, in each view, and its downloads.
  await insight.click();
  await row("Tea").waitFor();
  expect(await row("Tea").innerText()).toMatch(/50\.0%\s+\S+\s+35\.0%\s+143\s+Yes\s+150/);
  expect(await page.locator("figure svg").textContent()).toContain(MARKUP);
  await expectUsable(page);
  const svg = String(await download("SVG"));
  expect(svg).toMatch(/Base: Women, n = 300\..*Source: Drinks;.*2023/);
  expect(svg).not.toMatch(/<img|var\(/);
  expect(String((await download("PNG")).subarray(1, 4))).toBe("PNG");
  expect(String((await download("Excel")).subarray(0, 2))).toBe("PK");
  await button("Index").click();
  await page.getByRole("img", { name: /Tea: Women 143/ }).waitFor();
  await button("Trend").click();
  await page.getByRole("img", { name: "Women: 2023 50.0%, 2024 60.0%" }).waitFor();
  await expectUsable(page);

  // A crosstab, which survives a reload, and its exports.
  await page.getByRole("link", { name: "Crosstabs" }).click();
  for (const [axis, search] of [
    ["rows", "coffee"],
    ["columns", "gender"],
  ]) {
    await button(`+ Add ${axis}`).click();
    await dialog.getByRole("searchbox").fill(search!);
    await expect.poll(() => dialog.getByRole("listitem").count(), { timeout: 30_000 }).toBe(1);
    await dialog.getByRole("listitem").getByRole("button").click();
    await button("Done").click();
  }
  await page.reload();
  await row(MARKUP).waitFor();
  expect(await row("Tea").getByRole("cell").allInnerTexts()).toEqual(["40.0%", "B 60.0%", "20.0%"]);
  await expectUsable(page);
  expect(String(await download("CSV"))).toMatch(/Tea.*60/);
  expect(String((await download("Excel")).subarray(0, 2))).toBe("PK");
  expect(problems).toEqual([]);
});
