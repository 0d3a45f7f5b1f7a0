// Built-in trees arrive when they are needed, and one that does not arrive costs nothing.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { BUILT_IN, download, file, go, lesson, shareLink, stored, things } from "./support/keeping.js";
import { chooseClassic, press, prompt } from "./support/play.js";
import { visit } from "./support/releases.js";

const isAnything = (file) => file.includes("trees/anything");
const choose = (page, title) => page.getByRole("radio", { name: title }).check();
const failure = (page) => page.getByRole("alert").filter({ hasText: "could not be downloaded" });

function refuse(site, isRefused = isAnything) {
  site.intercept = (file, response) => isRefused(file) && response.destroy();
}

/** Holds back Anything's file, and returns a function that sends it. */
function holdBack(site) {
  let send;
  const promise = new Promise((resolve) => (send = resolve));
  site.intercept = (file, response) =>
    isAnything(file) && promise.then(() => response.end(readFileSync(join(site.folder, file))));
  return send;
}

async function tryAgain(page, site) {
  site.intercept = () => false;
  await button(page, "Try again").click();
  await expect(failure(page)).toBeHidden();
}

/** Teaches Anything a thing, and leaves it chosen on the first screen. */
async function teachAnything(page) {
  await page.goto("./");
  await choose(page, "Anything");
  await chooseClassic(page);
  await lesson(page, "zorblet");
  await go(page, "");
}

/** Loads the page again without Anything. Returns what was stored as the earlier page closed. */
async function returnWithout(page, site) {
  await page.goto("icon.svg");
  const before = await stored(page);
  refuse(site);
  await page.goto("./");
  return before;
}

test("the first question does not wait for Anything, which the worker stores for offline use", async ({ page, site }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const send = holdBack(site);
  await page.goto("./");
  await press(page, "Start");
  await expect(prompt(page)).toContainText("?");
  expect(asked.filter((url) => url.includes("/trees/"))).toEqual([expect.stringContaining("animals")]);

  send();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  expect(asked.filter(isAnything)).toEqual([]);
  site.close();
  await page.reload();
  await go(page, "");
  await choose(page, "Anything");
  await press(page, "Start", "No");
  await expect(prompt(page)).toContainText("?");
});

test("a game on Anything resumes after a reload, offline too", async ({ page, site }) => {
  await visit(page);
  await choose(page, "Anything");
  await press(page, "Start");
  await prompt(page).waitFor();
  await press(page, "No", "Yes", "No");
  const screen = await page.getByRole("main").innerText();
  for (const before of [() => {}, () => site.close()]) {
    before();
    await page.reload();
    await expect(page.getByRole("main")).toHaveText(screen, { useInnerText: true });
  }
});

test.describe("with nothing stored for offline use", () => {
  test.beforeEach(({ context }) => context.addInitScript(() => delete Navigator.prototype.serviceWorker));

  test("Start pressed while a tree is on its way starts a game when it arrives", async ({ page, site }) => {
    const send = holdBack(site);
    await page.goto("./");
    await choose(page, "Anything");
    await button(page, "Start").click();
    await expect(page.getByText("Downloading…")).toBeVisible();
    await expectAccessible(page);
    send();
    await expect(prompt(page)).toContainText("?");
    await press(page, "No");
    expect(await things(page)).toContain("toaster");
  });

  test("a failure at start-up leaves the lessons and the game as they were", async ({ page, site }) => {
    await teachAnything(page);
    await press(page, "Start", "No");
    const question = await prompt(page).textContent();
    refuse(site);
    await page.reload();
    await expect(failure(page)).toContainText("“Anything”");
    await expectAccessible(page);
    await button(page, "Try again").click();
    await expect(failure(page)).toBeVisible();
    await tryAgain(page, site);
    await expect(prompt(page)).toHaveText(question);

    const before = await returnWithout(page, site);
    await expect(failure(page)).toContainText("“Anything”");
    for (const screen of ["tree", "share", "play", ""]) {
      await go(page, screen);
      await expect(failure(page)).toBeVisible();
    }
    await page.reload();
    await expect(failure(page)).toBeVisible();
    expect(await stored(page)).toEqual(before);
    await tryAgain(page, site);
    expect(await things(page)).toContain("zorblet");
  });

  test("a stalled download holds back neither the first screen nor, in the end, Try again", async ({ page, site }) => {
    await page.addInitScript(() => {
      AbortSignal.timeout = () => (window.deadline = new AbortController()).signal;
    });
    site.intercept = (file) => file.includes("trees/animals");
    await page.goto("./");
    await expect(page.getByRole("radio", { name: /^Animals [1-9]/ })).toBeChecked();
    await expect(failure(page)).toBeHidden();
    await page.evaluate(() => window.deadline.abort());
    await expect(failure(page)).toContainText("“Animals”");
    await tryAgain(page, site);
    await press(page, "Start");
    await expect(prompt(page)).toContainText("?");
  });

  test("a backup names every tree that it left out, and Import reads them after Try again", async ({ page, site }) => {
    await teachAnything(page);
    await choose(page, "Animals");
    await go(page, "trees");
    await button(page, "Duplicate Anything").click();
    await button(page, "Duplicate Anything (copy)").waitFor();
    const backup = await download(page, "Back up everything");
    await button(page, "I have it").click();
    await returnWithout(page, site);
    await go(page, "trees");
    await download(page, "Back up everything");
    await expect(page.getByText("without “Anything” and “Anything (copy)”")).toBeVisible();

    await go(page, "import");
    await page.locator("input[type=file]").setInputFiles(file("backup.json", backup));
    await expect(page.getByText("will be left out")).toHaveCount(2);
    await tryAgain(page, site);
    await expect(page.getByText("A backup of 2 trees")).toBeVisible();
    await expect(page.getByText("will be left out")).toHaveCount(0);
    await expect(button(page, "Restore the backup")).toBeVisible();
  });

  const FAULTS = {
    "is missing": (response) => response.writeHead(404, { "Cache-Control": "max-age=9999" }).end(),
    "is a web page": (response) => response.writeHead(200, { "Cache-Control": "max-age=9999" }).end("<h1>Sign in</h1>"),
    "is cut off": (response, body) => response.end(body.subarray(0, 5000)),
  };

  for (const [fault, respond] of Object.entries(FAULTS)) {
    test(`choosing a tree whose file ${fault} can be tried again`, async ({ page, site }) => {
      await teachAnything(page);
      await choose(page, "Animals");
      const before = await returnWithout(page, site);
      site.intercept = (file, response) => isAnything(file) && respond(response, readFileSync(join(site.folder, file)));
      await choose(page, "Anything");
      await expect(failure(page)).toContainText("“Anything”");
      await choose(page, "Animals");
      await expect(failure(page)).toBeHidden();
      expect(await stored(page)).toEqual(before);

      await choose(page, "Anything");
      await expect(failure(page)).toBeVisible();
      await tryAgain(page, site);
      expect(await things(page)).toContain("zorblet");
    });
  }

  test("a link to a tree that does not arrive can be tried again", async ({ page, site }) => {
    await teachAnything(page);
    const link = await shareLink(page);
    await lesson(page, "quibbet");
    await go(page, "");
    await choose(page, "Animals");
    const before = await returnWithout(page, site);
    await page.goto("icon.svg");
    await page.goto(link);
    await expect(failure(page)).toContainText("“Anything”");
    expect(await stored(page)).toEqual(before);

    await tryAgain(page, site);
    await expect(prompt(page)).toContainText("?");
    const names = await things(page);
    expect([names.includes("zorblet"), names.includes("quibbet")]).toEqual([true, false]);
  });

  for (const [screen, heading] of [["trees", "My trees"], ["import", "Import a tree"], ["merge", "Merge trees"]]) {
    test(`${heading} stays usable without a tree, and can try again`, async ({ page, site }) => {
      await teachAnything(page);
      await choose(page, "Animals");
      const before = await returnWithout(page, site);
      await go(page, screen);
      await expect(failure(page)).toContainText("“Anything”");
      await expect(page.getByRole("heading", { name: heading })).toBeVisible();
      await expectAccessible(page);
      expect(await stored(page)).toEqual(before);

      await tryAgain(page, site);
      await go(page, "");
      refuse(site);
      await choose(page, "Anything");
      expect(await things(page)).toContain("zorblet");
    });
  }

  for (const [screen, heading] of [["import", "Import a tree"], ["merge", "Merge trees"]]) {
    test(`${heading} names all the missing trees once, and one Try again fetches them`, async ({ page, site }) => {
      refuse(site, (file) => file.startsWith("trees/"));
      await page.goto(`./#/${screen}`);
      await expect(failure(page)).toHaveText([new RegExp(BUILT_IN.map((title) => `“${title}”`).join(".+"))]);
      await expectAccessible(page);
      await tryAgain(page, site);
      await expect(page.getByText("Downloading…")).toHaveCount(0);
      await expect(failure(page)).toBeHidden();
      await expect(page.getByRole("heading", { name: heading })).toBeVisible();
    });
  }

  test("a backup names the tree that it left out, and has it after Try again", async ({ page, site }) => {
    await teachAnything(page);
    await choose(page, "Animals");
    await lesson(page, "quibbet");
    await returnWithout(page, site);
    await go(page, "trees");
    const backedUp = async () => JSON.parse(await download(page, "Back up everything")).trees.map((tree) => tree.builtin);
    expect(await backedUp()).toEqual(["animals"]);
    await expect(page.getByText(/without “Anything”/)).toBeVisible();

    site.intercept = () => false;
    await page.getByRole("main").getByRole("button", { name: "Try again" }).click();
    await expect(page.getByText("Downloading…").or(failure(page))).toHaveCount(0);
    expect(await backedUp()).toEqual(["animals", "anything"]);
  });
});
