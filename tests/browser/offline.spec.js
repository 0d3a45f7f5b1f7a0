// The service worker: playing with no network, and moving from one release to the next.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { button, expect, test } from "./support/fixtures.js";
import { answerUntil, nextGame, plant, press, prompt, stump, teach } from "./support/play.js";
import { deploy, runningRelease, visit } from "./support/releases.js";

const updateOffer = (page) => button(page, "Update now");
const cacheNames = (page) => page.evaluate(() => caches.keys());
const storedData = (page) => page.evaluate(() => ({ ...localStorage }));

/** Starts a game, answers once, and returns the second question. */
async function playOneTurn(page) {
  await press(page, "Start");
  await press(page, "No");
  return prompt(page).textContent();
}

/** Looks for a new release, and returns how its download ended: "installed" or "redundant". */
function download(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const ended = new Promise((resolve) => {
      const follow = () => {
        registration.installing?.addEventListener("statechange", ({ target }) =>
          resolve(target.state),
        );
      };
      registration.addEventListener("updatefound", follow);
      follow();
    });
    await registration.update();
    return registration.waiting && !registration.installing ? "installed" : ended;
  });
}

async function acceptUpdate(page) {
  await Promise.all([page.waitForEvent("load"), updateOffer(page).click()]);
  await expect(nextGame(page)).toBeVisible();
}

test("works with no network after one visit @firefox", async ({ page, context, site }) => {
  await visit(page);
  await expect(updateOffer(page)).toBeHidden();
  site.close();

  await page.reload();
  const question = await playOneTurn(page);
  await page.close();

  const later = await context.newPage();
  await later.goto("index.html?from=home-screen");
  await expect(prompt(later)).toHaveText(question);
});

test("You guess and the daily puzzle work with no network", async ({ page, site }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 10, 12));
  await visit(page);
  site.close();

  for (const name of [/^You guess/, /^Today's puzzle/]) {
    await page.goto("./");
    await page.getByRole("link", { name }).click();
    const field = page.getByRole("textbox", { name: "Your question or guess" });
    await field.fill("does it start with b");
    await page.locator(".offers .sure").waitFor();
    await field.press("Enter");
    await expect(page.locator("#reply")).toContainText("Does it start with B?");
  }
});

test("can be installed", async ({ page, context }) => {
  await visit(page);
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data);
  expect(display).toBe("standalone");
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src, sizes } of icons) {
    const actual = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(actual).toBe(sizes);
  }
});

test("an update waits to be accepted, and arrives whole @firefox", async ({ page, site }) => {
  await visit(page);
  deploy(site, "second");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(updateOffer(page)).toBeVisible();
  site.close();

  await page.reload();
  await expect(updateOffer(page)).toBeVisible();
  expect(await runningRelease(page)).toBe("first");

  await acceptUpdate(page);
  expect(await runningRelease(page)).toBe("second");
  await expect(updateOffer(page)).toBeHidden();
  await playOneTurn(page);
});

test("an update leaves a game alone, and keeps all data", async ({ page, context, site }) => {
  await visit(page);
  const question = await playOneTurn(page);
  deploy(site, "second");
  expect(await download(page)).toBe("installed");
  await expect(prompt(page)).toHaveText(question);
  await expect(updateOffer(page)).toBeHidden();

  const before = await storedData(page);
  expect(before).not.toEqual({});
  // With its last tab closed, the old release gives way by itself.
  await page.close();
  await expect(async () => {
    const later = await context.newPage();
    try {
      await later.goto("./");
      await expect(prompt(later)).toHaveText(question);
      expect(await runningRelease(later)).toBe("second");
      expect(await storedData(later)).toMatchObject(before);
    } finally {
      await later.close();
    }
  }).toPass();
});

test("a lesson outlives an update accepted right after it", async ({ page, site }) => {
  await visit(page);
  await plant(page);
  await press(page, "Start");
  deploy(site, "second");
  await download(page);
  await stump(page);
  await teach(page, "plum", "Does it have a stone?");

  await acceptUpdate(page);
  expect(await runningRelease(page)).toBe("second");
  await nextGame(page).click();
  await answerUntil(page, "plum", /stone/);
});

const FAULTS = {
  "is missing": (response) => response.writeHead(404).end(),
  "has the wrong bytes": (response, body) => response.end(body.subarray(1)),
  "is cut off": (response, body) =>
    response
      .writeHead(200, { "Content-Length": body.length })
      .write(body.subarray(0, 1000), () => response.destroy()),
};

for (const [fault, respond] of Object.entries(FAULTS)) {
  test(`the old release stays when a file of the new one ${fault}`, async ({ page, site }) => {
    await visit(page);
    const question = await playOneTurn(page);
    const cachesBefore = await cacheNames(page);

    deploy(site, "second");
    site.intercept = (file, response) => {
      if (!file.endsWith(".wasm")) return false;
      respond(response, readFileSync(join(site.folder, file)));
      return true;
    };
    expect(await download(page)).toBe("redundant");
    expect(await cacheNames(page)).toEqual(cachesBefore);

    site.intercept = (_, response) => response.destroy();
    await page.reload();
    await expect(prompt(page)).toHaveText(question);
    expect(await runningRelease(page)).toBe("first");

    site.intercept = () => false;
    expect(await download(page)).toBe("installed");
  });
}

test("another tab keeps its release until it switches too", async ({ page, context, site }) => {
  await visit(page);
  const other = await context.newPage();
  await visit(other);
  await other.evaluate(() => (globalThis.neverReloaded = true));

  deploy(site, "second");
  await download(page);
  await acceptUpdate(page);
  expect(await runningRelease(page)).toBe("second");
  site.close();

  expect(await other.evaluate(() => globalThis.neverReloaded)).toBe(true);
  const oldWasmLoads = async () => (await fetch(document.getElementById("app-wasm").href)).ok;
  expect(await other.evaluate(oldWasmLoads)).toBe(true);

  await acceptUpdate(other);
  expect(await runningRelease(other)).toBe("second");
});

test("clears away its own old releases and nothing else", async ({ page, site }) => {
  await visit(page);
  const [firstRelease] = await cacheNames(page);
  const neighbours = ["another-site", firstRelease.replace(site.url, `${site.url}beta/`)];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), neighbours);

  deploy(site, "second");
  await download(page);
  await acceptUpdate(page);

  await expect.poll(() => cacheNames(page)).not.toContain(firstRelease);
  expect(await cacheNames(page)).toEqual(expect.arrayContaining(neighbours));
});

test("stores itself again after another site clears the caches", async ({ page, site }) => {
  await visit(page);
  const [release] = await cacheNames(page);
  await page.evaluate((name) => caches.delete(name), release);

  await page.reload();
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);
  site.close();
  await page.reload();
  await playOneTurn(page);
});
