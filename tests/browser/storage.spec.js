// No lesson is lost, whatever happens to tabs and to storage.
import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import {
  BUILT_IN,
  bigTree,
  download,
  envelope,
  exported,
  file,
  fillStorage,
  go,
  importFile,
  lesson,
  notice,
  quickLesson,
  records,
  stored,
  things,
} from "./support/keeping.js";
import { chooseClassic, plant, press, prompt } from "./support/play.js";

/** A page on the tree Fruit, which knows the banana and the apple, in Classic. */
async function fruit(page) {
  await plant(page);
  await chooseClassic(page);
}

async function anotherTab(context) {
  const page = await context.newPage();
  await page.goto("./");
  await button(page, "Start").waitFor();
  return page;
}

async function rename(page, from, to) {
  await go(page, "trees");
  await button(page, `Rename ${from}`).click();
  await page.getByRole("textbox", { name: "Name" }).fill(to);
  await button(page, "Rename").click();
  await expect(button(page, `Rename ${to}`)).toBeVisible();
}

/** Names too unlike each other to be taken for misspellings. */
const invented = (number) => `z${(number * 7919 + 46656).toString(36)}${(number * 104729 + 46656).toString(36)}o`;

test("two tabs teach in turn, and each has all 50 lessons", async ({ page, context }) => {
  await fruit(page);
  const tabs = [page, await anotherTab(context)];
  const taught = Array.from({ length: 50 }, (_, number) => invented(number));
  for (const [number, thing] of taught.entries()) {
    const tab = tabs[number % 2];
    await go(tab, "");
    await expect(tab.getByRole("radio", { name: `Fruit ${2 + number} things` })).toBeChecked();
    await quickLesson(tab, thing, `Is it number ${number}?`, number);
  }
  for (const tab of [...tabs, await anotherTab(context)]) {
    expect(await things(tab)).toEqual(["banana", "apple", ...taught]);
  }
});

test("a tab that missed every event does not overwrite newer work", async ({ page, context }) => {
  await page.addInitScript(() => {
    for (const name of ["storage", "focus", "blur", "visibilitychange"]) {
      addEventListener(name, (event) => event.target.tagName || event.stopImmediatePropagation(), true);
    }
  });
  await fruit(page);
  const newer = await anotherTab(context);
  await lesson(newer, "cherry");
  await rename(newer, "Fruit", "Orchard");
  await newer.close();

  await expect(page.getByRole("radio", { name: "Fruit 2 things" })).toBeChecked();
  await lesson(page, "plum");
  const tree = await exported(await anotherTab(context));
  expect([tree.title, tree.things.map((thing) => thing.name)]).toEqual(["Orchard", ["banana", "apple", "cherry", "plum"]]);
});

test("closing the page right after a lesson keeps it @firefox", async ({ page, context }) => {
  // With no timer and no farewell event, only what was written during the click can survive.
  await page.addInitScript(() => {
    for (const name of ["pagehide", "beforeunload", "visibilitychange"]) {
      addEventListener(name, (event) => event.stopImmediatePropagation(), true);
    }
  });
  await fruit(page);
  await page.evaluate(() => void (window.setTimeout = () => 0));
  await lesson(page, "cherry");
  await page.close();
  expect(await things(await anotherTab(context))).toContain("cherry");
});

test("reloading right after undoing a lesson keeps it undone", async ({ page }) => {
  await fruit(page);
  await lesson(page, "cherry");
  await page.evaluate(() => void (window.setTimeout = () => 0));
  await page.getByRole("button", { name: /^Undo/ }).click();
  await page.reload();
  expect(await things(page)).toEqual(["banana", "apple"]);
});

test("with storage full, play goes on, the work is offered as a file, and saving resumes", async ({ page, context }) => {
  await fruit(page);
  await lesson(page, "cherry");
  await fillStorage(page);
  await lesson(page, "plum");
  await lesson(page, "fig");
  await expect(notice(page)).toContainText("Storage is full, so your latest changes to “Fruit” are not saved.");
  await expectAccessible(page);
  expect(await download(page, "Download them")).toMatch(/cherry[^]*plum[^]*fig/);

  const other = await anotherTab(context);
  expect(await things(other)).toEqual(["banana", "apple", "cherry"]);
  await page.evaluate(() => void (window.fill = () => {}));
  await other.evaluate(() => localStorage.removeItem("other0"));
  await expect(notice(page)).toBeHidden();
  await expect.poll(() => things(other)).toEqual(["banana", "apple", "cherry", "plum", "fig"]);
});

test("with storage blocked, play goes on and the work is offered as a file", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
  await fruit(page);
  await lesson(page, "cherry");
  await expect(notice(page)).toContainText("This browser blocks storage");
  expect(await download(page, "Download them")).toContain("cherry");
});

test("a damaged save is set aside, and the last good state and the other trees open", async ({ page }) => {
  await plant(page, { title: "Tools", question: "Is it sharp?", yes: "saw", no: "hammer" });
  await fruit(page);
  await lesson(page, "cherry");
  await rename(page, "Fruit", "Orchard");
  await lesson(page, "plum");
  const [key, text] = Object.entries(await records(page)).find(([key]) => key.includes(":save:3:"));
  const damaged = text.slice(0, -9);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, damaged]);
  await page.reload();

  await expect(notice(page)).toContainText("A damaged save of “Fruit” was set aside.");
  await expect(notice(page)).toContainText("your latest edits to it may be lost");
  await expectAccessible(page);
  expect(await download(page, "Download it")).toBe(damaged);
  await button(page, "OK").click();
  expect(await things(page)).toEqual(["banana", "apple", "cherry", "plum"]);

  await page.reload();
  await go(page, "trees");
  await expectAccessible(page);
  await expect(notice(page)).toBeHidden();
  expect(await download(page, "Download it")).toBe(damaged);
  await page.getByRole("button", { name: /^Tools/ }).click();
  expect(await things(page)).toEqual(["saw", "hammer"]);
});

test("nonsense under every key does not stop the page, and is not thrown away", async ({ page }) => {
  await fruit(page);
  await lesson(page, "cherry");
  const count = Object.keys(await records(page)).length;
  await page.evaluate(() => {
    for (const area of [localStorage, sessionStorage]) for (const key of Object.keys(area)) area.setItem(key, "{\ud800");
  });
  await page.goto("about:blank");
  await page.goto("./");
  await press(page, "Start", "Yes");
  expect(Object.keys(await stored(page)).filter((key) => key.startsWith("twigged:aside:"))).toHaveLength(count);
});

test("data from a newer version is left untouched", async ({ page }) => {
  await fruit(page);
  const [key] = Object.keys(await records(page));
  const newer = [key.replace(/save.*/, "save:9:77:0"), envelope(Buffer.from([3, 1, 2, 3]))];
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), newer);
  const before = await records(page);
  await page.reload();

  await expect(notice(page)).toContainText("A newer version of Twigged saved some of your trees.");
  await page.getByRole("radio", { name: /newer version/ }).click();
  await expect(page.getByText("It will open after an update.")).toBeVisible();
  await expect(page.getByRole("complementary", { name: "New version" })).toBeVisible();
  await plant(page, { title: "Tools" });
  await lesson(page, "cherry");
  expect(await records(page)).toMatchObject(before);
  expect(Object.keys(await stored(page)).join()).not.toContain("aside");
});

test("five trees of 9,942 leaves fit in 2.6 million units", async ({ page }) => {
  test.slow();
  await page.goto("./");
  await page.evaluate(() => localStorage.setItem("other", "x".repeat(5_242_880 - 2_600_000 - 5)));
  for (const seed of [1, 2, 3, 4, 5]) await importFile(page, `Big ${seed}.txt`, bigTree(9942, seed));
  await chooseClassic(page);
  await lesson(page, "cherry");
  await rename(page, "Big 5", "Biggest");
  await expect(notice(page)).toBeHidden();

  await page.reload();
  for (const [index, title] of ["Big 1", "Big 2", "Big 3", "Big 4", "Biggest"].entries()) {
    await go(page, "");
    await page.getByRole("radio", { name: title }).check();
    await press(page, "Start");
    await expect(prompt(page)).toHaveText(bigTree(9942, index + 1).match(/^Q:(.*)/)[1]);
  }
});

test("back up everything, wipe, restore: all is equal", async ({ page, newProfile }) => {
  await page.goto("./");
  await chooseClassic(page);
  await lesson(page, "snark");
  await importFile(page, "Lamp.txt", "Guide: Lamp\nIs it plugged in?\n  Yes: Change the bulb\n  No: Plug it in\n");
  await plant(page);
  await lesson(page, "cherry");
  const everything = async (page) => {
    const trees = [];
    for (const title of ["Animals", "Lamp", "Fruit"]) {
      await go(page, "");
      await page.getByRole("radio", { name: title }).check();
      trees.push(await exported(page));
    }
    return JSON.stringify(trees);
  };
  const before = await everything(page);
  await go(page, "trees");
  const backup = await download(page, "Back up everything");
  expect(backup.length).toBeLessThan(5000);

  const wiped = await newProfile();
  await wiped.goto("./");
  for (let time = 0; time < 2; time++) await importFile(wiped, "backup.json", backup, "Restore the backup");
  await expect(wiped.locator(".tree-row")).toHaveCount(BUILT_IN.length + 2);
  await wiped.reload();
  expect((await everything(wiped)) === before).toBe(true);
});

test("asks for persistent storage once, and reminds of backups between games until one has arrived", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    StorageManager.prototype.persist = () => new Promise(() => window.asked++);
  });
  await page.goto("./");
  await press(page, "Start", "Yes");
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await fruit(page);
  await page.evaluate(() => localStorage.setItem("twigged:setting:changes-since-backup", "38"));
  await lesson(page, "cherry");
  await lesson(page, "plum");
  expect(await page.evaluate(() => window.asked)).toBe(1);
  await expect(notice(page)).toBeHidden();

  await go(page, "");
  await expect(notice(page)).toContainText("since your last backup");
  await expectAccessible(page);
  expect(await download(page, "Back up now")).toContain("plum");
  // The download may have been cancelled.
  await page.reload();
  await expect(notice(page)).toContainText("Did the backup file arrive?");
  await button(page, "I have it").click();
  await expect(notice(page)).toBeHidden();
});

test("what version 1 stored, exported and linked still opens", async ({ page }) => {
  const fixture = (name) => readFileSync(new URL(`../fixtures/v1/${name}`, import.meta.url), "utf8");
  // A running page would note Animals as this tab's tree, so the storage is filled from another file.
  await page.goto("./icon.svg");
  await page.evaluate((items) => void Object.assign(localStorage, items), JSON.parse(fixture("storage.json")));
  await page.goto("./");
  const orchard = await exported(page);
  expect(orchard.things.map((thing) => thing.name)).toEqual(["banana", "apple", "cherry", "תאנה"]);

  await go(page, "import");
  await page.locator("input[type=file]").setInputFiles(file("export.json", fixture("export.json")));
  await expect(page.getByText("You already have this tree")).toBeVisible();

  await page.goto(`./${new URL(fixture("links.txt").trim().split("\n").at(-1)).hash}`);
  await expect(notice(page)).toContainText("You are trying “Orchard 🍎”");
  expect(await exported(page)).toEqual(orchard);
});
