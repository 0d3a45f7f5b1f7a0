// What a player on a small phone can see, and what Back does there.
import { item, openInEditor, preorder } from "./support/editor.js";
import { file } from "./support/files.js";
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { expectInSight } from "./support/layout.js";
import { plant, press, pressBack, prompt, stump } from "./support/play.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const TREE = preorder(["Is it a boy?", "Olivr", "a plecko"]);

test("Back closes a sheet and nothing else, and sheets leave the history alone", async ({ page }) => {
  await page.goto("./");
  await press(page, "Start", "Yes");
  const [sheet, why] = [page.getByRole("dialog"), button(page, "Why this question?")];
  const entries = await page.evaluate(() => history.length);
  for (const close of [() => pressBack(page), () => button(sheet, "Close").click(), () => page.reload(), () => pressBack(page)]) {
    await why.click();
    await sheet.waitFor();
    await close();
    await expect(sheet).toBeHidden();
    await expect(prompt(page)).toBeVisible();
  }
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.goBack();
  await expect(button(page, "Start")).toBeVisible();
  await page.goForward();
  await expect(page.getByText("Question 2 of 20")).toBeVisible();
});

test("a hint and giving up can be typed, and Back calls off giving up", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: /^You guess/ }).tap();
  const field = page.getByRole("textbox", { name: "Your question or guess" });
  await field.fill("hint");
  await page.locator(".offers").getByRole("button", { name: "Hint (costs a turn)" }).tap();
  await expect(page.locator("#reply")).toContainText("Hint:");
  await field.fill("I give up!");
  await field.press("Enter");
  await page.getByRole("dialog", { name: "Give up?" }).waitFor();
  await pressBack(page);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByText("Turn 2 of 20")).toBeVisible();
});

test("the tree stays still on selecting, and shows the way to the card", async ({ page }) => {
  await openInEditor(page, TREE);
  // "Added 1 tree." was about the first screen.
  await expect(page.locator(".toast")).toHaveCount(0, { timeout: 1000 });
  await item(page, "No: plecko").tap();
  await expectInSight(button(page, "Edit “a plecko”"));
  await item(page, "Yes: Olivr").tap();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expectAccessible(page);
  await button(page, "Edit “Olivr”").tap();
  await expect(page.locator("#words")).toBeFocused();
  await expectInSight(page.locator("#words"));
});

test("a chosen file's preview and main button come into view", async ({ page }) => {
  for (const [screen, action] of [
    ["import", "Add this tree"],
    ["merge", "Merge"],
  ]) {
    await page.goto(`./#/${screen}`);
    await page.locator(`.${screen} input[type=file]`).setInputFiles(file("Ours.txt", TREE));
    await button(page, action).waitFor();
    await expectInSight(button(page, action));
    await expectInSight(page.getByRole("heading", { name: /^Ours/ }));
  }
});

test("one tap takes the article off a name", async ({ page }) => {
  await plant(page);
  await press(page, "Start");
  await stump(page);
  const field = page.getByRole("combobox", { name: "What were you thinking of?" });
  await field.fill("it was sam");
  await expect(page.getByText("Is it a sam?")).toBeVisible();
  await page.getByRole("button", { name: /^It is a name/ }).tap();
  await expect(page.getByText("Is it Sam?")).toBeVisible();
  await expect(field).toBeFocused();
});
