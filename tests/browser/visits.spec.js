// A tree opened from a link: what is stored, and what a reload and Back come back to.
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { BUILT_IN, download, file, fillStorage, go, importFile, lesson, notice, records, rows, shareLink, things } from "./support/keeping.js";
import { chooseClassic, plant, press, prompt, result, stump, teach } from "./support/play.js";

const LAMP = "Guide: Lamp\nIs it plugged in?\n  Yes: Does it rattle?\n    Yes: Change the bulb\n    No: Try the switch\n  No: Plug it in\n";

test("a lesson on a link outlasts a reload and another tree, and the link finds it again", async ({ page, newProfile }) => {
  await plant(page);
  const link = await shareLink(page);
  const pupil = await newProfile();
  await pupil.goto(link);
  await stump(pupil);
  expect(await records(pupil)).toEqual({});
  await teach(pupil, "cherry", "Is it tiny?");
  await pupil.reload();
  await expect(result(pupil)).toBeVisible();
  await expect(notice(pupil)).toBeHidden();
  expect(await things(pupil)).toContain("cherry");

  await go(pupil, "");
  await pupil.getByRole("radio", { name: "Animals" }).check();
  const later = await pupil.context().newPage();
  await later.goto(link);
  await prompt(later).waitFor();
  expect(await things(later)).toEqual(["banana", "apple", "cherry"]);
});

test("a reload on any screen of a visit stays on its tree, and in its game", async ({ page, newProfile }) => {
  await page.goto("./");
  await importFile(page, "Lamp.txt", LAMP);
  const reader = await newProfile();
  await reader.goto(await shareLink(page));
  await press(reader, "Yes");
  // A guide's link has no navigation. The clicks lead to the screen that is showing.
  await go(reader, "share");
  for (let clicks = 0; clicks < 2; clicks++) await reader.getByRole("link", { name: "Share", exact: true }).click();
  for (const screen of ["share", "key", "tree", "write", "play"]) {
    await go(reader, screen);
    await reader.reload();
    await expect(notice(reader)).toContainText("You are trying “Lamp”");
  }
  await expect(prompt(reader)).toHaveText("Does it rattle?");
  expect(await reader.evaluate(() => localStorage.length)).toBe(0);
});

test("Back from one's own older link returns to the present guide, and copies nothing", async ({ page }) => {
  await page.goto("./");
  await importFile(page, "Lamp.txt", LAMP);
  const link = await shareLink(page);
  await go(page, "write");
  const outline = page.getByRole("textbox", { name: "Outline" });
  await outline.fill("Is it newer?\n  Yes: Good\n  No: Bad");
  await page.goto(link);
  await expect(prompt(page)).toHaveText("Is it plugged in?");
  await expect(notice(page)).toContainText("from a link, not your own");

  await page.goBack();
  await expect(outline).toHaveValue(/^Is it newer\?/);
  await page.goForward();
  await expect(prompt(page)).toHaveText("Is it plugged in?");
  await go(page, "trees");
  await expect(rows(page)).toHaveText([...BUILT_IN, "Lamp"]);
});

test("a kept link to a built-in tree is as short when it is passed on", async ({ page, newProfile }) => {
  await page.goto("./");
  await chooseClassic(page);
  await lesson(page, "snark");
  const link = await shareLink(page);
  const friend = await newProfile();
  await friend.goto(link);
  await button(friend, "Keep it").click();
  await go(friend, "trees");
  await friend.reload();
  await expect(rows(friend)).toHaveText([...BUILT_IN, "Animals (shared)"]);
  expect(await shareLink(friend)).toBe(link);
});

test("a link in a text file opens", async ({ page, newProfile }) => {
  await plant(page);
  const message = file("message.txt", `Try mine:\n${await shareLink(page)}\nSee you!\n`);
  const friend = await newProfile();
  await friend.goto("./#/import");
  await friend.locator("input[type=file]").setInputFiles(message);
  await expect(notice(friend)).toContainText("You are trying “Fruit”");
});

test("the first lesson on a link says once where the tree now is", async ({ page, newProfile }) => {
  await page.goto("./");
  await chooseClassic(page);
  await lesson(page, "snark");
  const friend = await newProfile();
  await friend.goto(await shareLink(page));
  await prompt(friend).waitFor();
  await go(friend, "");
  await chooseClassic(friend);
  await lesson(friend, "boojum");
  await expect(notice(friend)).toContainText("This tree is now in My trees, as “Animals (shared)”.");
  await friend.getByRole("button", { name: /^Undo/ }).click({ trial: true });
  await expectAccessible(friend);
  await button(friend, "OK").click();
  await lesson(friend, "jubjub");
  await expect(notice(friend)).toBeHidden();
});

test("a link's tree is not said to be in My trees when it could not be stored", async ({ page, newProfile }) => {
  await plant(page);
  const friend = await newProfile();
  await friend.goto(await shareLink(page));
  await stump(friend);
  await fillStorage(friend);
  await teach(friend, "cherry", "Is it tiny?");
  await expect(notice(friend)).toContainText("are not saved");
  await expect(friend.getByText("now in My trees")).toBeHidden();
});

test("a thing unticked on a link is stored only with the tree, and stays unticked in a backup", async ({ page, newProfile }) => {
  await plant(page);
  const friend = await newProfile();
  await friend.goto(await shareLink(page));
  await prompt(friend).waitFor();
  await go(friend, "share");
  await friend.getByRole("checkbox", { name: "apple" }).uncheck();
  await friend.reload();
  await expect(friend.getByRole("checkbox", { name: "apple" })).not.toBeChecked();
  expect(await friend.evaluate(() => localStorage.length)).toBe(0);

  await button(friend, "Keep it").click();
  await go(friend, "trees");
  const backup = await download(friend, "Back up everything");
  const later = await friend.context().newPage();
  const fresh = await newProfile();
  await fresh.goto("./");
  await importFile(fresh, "backup.json", backup, "Restore the backup");
  await fresh.getByRole("button", { name: /^Fruit/ }).click();
  for (const other of [later, fresh]) {
    await other.goto("./#/share");
    await expect(other.getByRole("checkbox", { name: "banana" })).toBeChecked();
    await expect(other.getByRole("checkbox", { name: "apple" })).not.toBeChecked();
  }
});
