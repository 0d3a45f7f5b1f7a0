// Outline text that its guide does not have yet is never lost, and never passed over in silence.
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { download, fillStorage, go, importFile, notice } from "./support/keeping.js";

const MINE = "Is it mine?\nstray?";
const THEIRS = "Do they have it?\nanother stray?";

const outline = (page) => page.getByRole("textbox", { name: "Outline" });

async function lamp(page) {
  await page.goto("./");
  await importFile(page, "Lamp.txt", "Guide: Lamp\nIs it plugged in?\n  Yes: Change the bulb\n  No: Plug it in\n");
  await go(page, "write");
  await outline(page).waitFor();
}

test("text with an error is in the backup", async ({ page, newProfile }) => {
  await lamp(page);
  await outline(page).fill(MINE);
  await go(page, "trees");
  const backup = await download(page, "Back up everything");
  const wiped = await newProfile();
  await wiped.goto("./");
  await importFile(wiped, "backup.json", backup, "Restore the backup");
  await wiped.getByRole("button", { name: /^Lamp/ }).click();
  await go(wiped, "write");
  await expect(outline(wiped)).toHaveValue(MINE);
});

for (const screen of ["key", "share", "play", "tree"]) {
  test(`the ${screen} screen says when the guide is behind its text`, async ({ page }) => {
    await lamp(page);
    await outline(page).fill(MINE);
    await go(page, screen);
    await expect(page.getByText("Your latest text is not in it yet")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("link", { name: "Go to my text" }).click();
    await outline(page).fill("Is it mine?");
    await go(page, screen);
    await expect(outline(page)).toBeHidden();
    await expect(page.getByText("Your latest text is not in it yet")).toBeHidden();
  });
}

test("two tabs keep a text each, and a dropped one can be brought back", async ({ page, context }) => {
  await lamp(page);
  const other = await context.newPage();
  await other.goto("./#/write");
  await outline(other).waitFor();
  await outline(page).fill(MINE);
  await outline(other).fill(THEIRS);
  await other.close();
  await page.reload();
  await expect(outline(page)).toHaveValue(MINE);
  await expectAccessible(page);

  await button(page, "Write on from that").click();
  await expect(outline(page)).toHaveValue(THEIRS);
  await button(page, "Drop that text").click();
  await expect(button(page, "Drop that text")).toBeHidden();
  await page.reload();
  await go(page, "trees");
  await button(page, "Bring back Lamp, outline text").click();
  await go(page, "write");
  await expect(outline(page)).toHaveValue(MINE);
});

test("Drop my text can be undone", async ({ page, context }) => {
  await lamp(page);
  const other = await context.newPage();
  await other.goto("./#/write");
  await outline(other).waitFor();
  await outline(page).fill(MINE);
  await outline(other).fill("Is it sound?");
  await button(page, "Drop my text").click();
  await expect(outline(page)).toHaveValue(/^Is it sound\?/);
  await button(page, "Undo").click();
  await expect(outline(page)).toHaveValue(MINE);
});

test("with storage full, the text is not said to be kept, and outlasts a reload", async ({ page }) => {
  await lamp(page);
  await fillStorage(page);
  await outline(page).fill(MINE);
  await expect(page.locator("#outline-status")).toContainText("Your text is not saved, because storage is full");
  await expect(notice(page)).toContainText("“Lamp” are not saved");
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await expect(outline(page)).toHaveValue(MINE);
});

test("someone who only writes guides is asked for persistent storage, and keeps a half-typed name", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    StorageManager.prototype.persist = () => new Promise(() => window.asked++);
  });
  await page.goto("./#/write");
  await page.getByLabel("Name of the guide").fill("The lamp");
  await page.reload();
  await button(page, "Write it").click();
  await expect(page.getByRole("heading", { name: "The lamp" })).toBeVisible();
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("what had to be assumed about the text is said as it is typed", async ({ page }) => {
  await lamp(page);
  await outline(page).fill("Is it on?\n  Yes: Enjoy it\n  No: Plug it in\n> Written by Sam");
  await expect(page.getByRole("list", { name: "What was assumed" })).toContainText("ine 4");
  await expectAccessible(page);
});
