// The screens that a first game does not need arrive after it starts, and can be tried again.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { go } from "./support/keeping.js";
import { press, prompt } from "./support/play.js";
import { deploy, visit } from "./support/releases.js";

const isScreens = (file) => file.endsWith("screens.wasm");
const failure = (page) => page.getByRole("alert").filter({ hasText: "This screen could not be downloaded" });
const myTrees = (page) => page.getByRole("heading", { name: "My trees" });

test("a tab gets the screens of its own release after a deploy, offline too", async ({ page, context, site }) => {
  await page.addInitScript(() => {
    const { fetch } = window;
    window.fetch = (address, options) =>
      String(address).endsWith("screens.wasm") && !window.isAllowed ? Promise.reject(new Error("Not yet")) : fetch(address, options);
  });
  await visit(page);
  const other = await context.newPage();
  await visit(other);
  deploy(site, "second");
  await other.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([other.waitForEvent("load"), button(other, "Update now").click()]);
  site.close();

  await page.evaluate(() => (window.isAllowed = true));
  await go(page, "trees");
  await expect(myTrees(page)).toBeVisible();
});

test.describe("with nothing stored for offline use", () => {
  test.beforeEach(({ context }) => context.addInitScript(() => delete Navigator.prototype.serviceWorker));

  test("a game does not wait for the other screens, which are fetched meanwhile @firefox", async ({ page, site }) => {
    const waiting = [];
    site.intercept = (file, response) =>
      isScreens(file) && waiting.push(() => response.end(readFileSync(join(site.folder, file))));
    await page.goto("./");
    await press(page, "Start", "No");
    await expect(prompt(page)).toContainText("?");
    await expect.poll(() => waiting.length).toBe(1);

    await go(page, "share");
    await go(page, "trees");
    await expect(page.getByText("Downloading…")).toBeVisible();
    waiting[0]();
    await expect(myTrees(page)).toBeFocused();
    expect(waiting).toHaveLength(1);
  });

  const FAULTS = {
    "is missing": (response) => response.writeHead(404, { "Cache-Control": "max-age=9999" }).end(),
    "is a web page": (response) => response.writeHead(200, { "Cache-Control": "max-age=9999" }).end("<h1>Sign in</h1>"),
    "is cut off": (response, body) => response.end(body.subarray(0, 5000)),
  };

  for (const [fault, respond] of Object.entries(FAULTS)) {
    test(`a screen whose file ${fault} can be tried again, and the game goes on`, async ({ page, site }) => {
      site.intercept = (file, response) => isScreens(file) && respond(response, readFileSync(join(site.folder, file)));
      await page.goto("./");
      await press(page, "Start", "No");
      const question = await prompt(page).textContent();
      await go(page, "trees");
      await expect(failure(page)).toBeVisible();
      await expectAccessible(page);
      await page.goBack();
      await expect(prompt(page)).toHaveText(question);

      await page.goForward();
      await expect(failure(page)).toBeVisible();
      site.intercept = () => false;
      await button(page, "Try again").click();
      await expect(myTrees(page)).toBeFocused();
    });
  }
});
