import { expect } from "vitest";
import { expectUsable, inBrowser, openPage } from "../support/browser.js";
import { productAt } from "../support/product.js";
import { emptyPlace } from "../support/stores.js";
import { teaChain, teaImport } from "../support/tea-survey.js";

async function teaServer() {
  const product = productAt(await emptyPlace());
  await product.run(...teaImport());
  return { product, ...(await product.serve()) };
}

inBrowser("on a dark phone: an insight's link, a refusal, an audience and a token", async () => {
  const { url, call, send } = await teaServer();
  const { insight } = await teaChain(call);
  const phone = { viewport: { width: 360, height: 740 }, colorScheme: "dark" } as const;
  const { page, problems, button, signIn } = await openPage(url, phone);
  const dialog = page.getByRole("dialog");

  // The link leads through sign-in and back.
  await page.goto("/sign-in");
  await expectUsable(page);
  await signIn(`/chart-builder/insights-v2/${insight}?view=index`);
  await page.getByRole("img", { name: /Tea: Women 150/ }).waitFor();
  await expectUsable(page);

  // A refusal offers what is nearest.
  await page.getByRole("link", { name: "Ask" }).click();
  await page.getByLabel("Your question").fill("What is the favourite drink in Japan?");
  await page.keyboard.press("Enter");
  await page.locator(".offer").first().waitFor();
  expect(await page.locator("figure").count()).toBe(0);
  await expectUsable(page);
  await page.locator(".offer").first().click();
  await page.locator("figure").first().waitFor();

  // Women, and none of: drinks coffee.
  await page.getByRole("link", { name: "Audiences" }).click();
  await page.getByRole("link", { name: "Build an audience" }).click();
  const add = async (search: string, question: RegExp, opener = button("+ Question")) => {
    await opener.click();
    await dialog.getByRole("searchbox").fill(search);
    await expect.poll(() => dialog.getByRole("listitem").count(), { timeout: 30_000 }).toBe(1);
    await dialog.getByRole("button", { name: question }).click();
  };
  await add("female", /^Gender/);
  await page.getByText("600 respondents").waitFor();
  await button("+ Group").click();
  await page.getByLabel("How the conditions combine").last().selectOption("none");
  expect(await button("Save").isDisabled()).toBe(true);
  await add("coffee", /^Favourite drink/, page.getByRole("button", { name: "+ Question" }).first());
  await page.getByText("360 respondents").waitFor();
  await expectUsable(page);
  await page.getByLabel("Name", { exact: true }).fill("Tea women");
  await button("Save").click();
  await button("Rename").click();
  await dialog.getByLabel("Name").fill("Women who drink tea");
  await page.keyboard.press("Enter");
  await dialog.waitFor({ state: "detached" });
  await expectUsable(page);
  await page.getByRole("link", { name: "Women who drink tea" }).click();
  await page.getByRole("img", { name: "100.0%, against 50.0% of everyone" }).waitFor();
  await expectUsable(page);

  // A token works until it is revoked.
  await page.getByRole("link", { name: "Connect" }).click();
  await button("New token").click();
  await dialog.getByLabel("Name").fill("Ada");
  await expectUsable(page);
  await button("Create token").click();
  const token = await page.locator(".secret").innerText();
  const status = async () => (await send(undefined, { path: "/api/app/overview", token })).status;
  expect(await page.locator("pre").innerText()).toContain(`Bearer ${token}`);
  expect(await status()).toBe(200);
  await expectUsable(page);
  await button("Revoke").click();
  await dialog.getByRole("button", { name: "Revoke" }).click();
  await page.getByText("revoked", { exact: true }).waitFor();
  expect(await status()).toBe(401);

  await button("Sign out").click();
  await page.getByRole("heading", { name: "Sign in" }).waitFor();
  await page.goto("/data");
  expect(page.url()).toContain("/sign-in");
  expect(problems).toEqual([]);
});

inBrowser("a crosstab of 2,000 rows keeps only those in sight in the page", async () => {
  const { url } = await teaServer();
  const { page, problems, signIn } = await openPage(url);
  await signIn(`/crosstabs?column=gender${"&row=favourite_drink&row=gender".repeat(250)}`);
  const table = page.getByRole("table");
  expect(await table.getAttribute("aria-rowcount")).toBe("2002");
  await page.getByRole("region", { name: "Crosstab" }).press("End");
  await table.locator('[aria-rowindex="2002"]').waitFor();
  expect(await table.getByRole("row").count()).toBeLessThan(80);
  expect(problems).toEqual([]);
});
