// Typing a guide key by key: notes, labels, the introduction and shared notes.
import { button, expect, expectAccessible, test } from "./support/fixtures.js";

const outline = (page) => page.getByRole("textbox", { name: "Outline" });
const preview = (page) => page.getByRole("region", { name: "Preview" });

test.beforeEach(async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("./#/write");
  await page.getByLabel("Name of the guide").fill("The lamp");
  await button(page, "Write it").click();
  await expect(outline(page)).toBeFocused();
});

test("typing what the placeholder shows gives just that @firefox", async ({ page }) => {
  const sample = await outline(page).getAttribute("placeholder");
  await page.keyboard.type(sample);
  await expect(outline(page)).toHaveValue(sample);
  await page.keyboard.press("Control+Home");
  await expect(preview(page)).toContainText(/Help with a dark lamp.\s*Which lamp is it\?\s*Desk\s*Ceiling/);
});

test("a label from a phone's keyboard replaces Yes, and can be taken back", async ({ page, context }) => {
  await page.keyboard.type("Which one?\n");
  const keyboard = await context.newCDPSession(page);
  await keyboard.send("Input.imeSetComposition", { text: "Error: 5", selectionStart: 8, selectionEnd: 8 });
  await expect(outline(page)).toHaveValue("Which one?\n  Yes: Error: 5");
  await keyboard.send("Input.insertText", { text: "Error: 5" });
  await expect(outline(page)).toHaveValue("Which one?\n  Error: 5");
  await button(page, "It is not a label").click();
  await page.keyboard.type("\nFault: ");
  await expect(outline(page)).toHaveValue("Which one?\n  Yes: Error: 5\n  Fault: ");
  await page.keyboard.press("Control+z");
  await expect(outline(page)).toHaveValue("Which one?\n  Yes: Error: 5\n  No: Fault: ");
});

test("words before a colon stay words until one tap makes them the label", async ({ page }) => {
  await page.keyboard.type("Does it print?\nDone\nCall support: 555 0100");
  await expect(outline(page)).toHaveValue("Does it print?\n  Yes: Done\n  No: Call support: 555 0100");
  await button(page, "Make it the label").click();
  await expect(outline(page)).toHaveValue("Does it print?\n  Yes: Done\n  Call support: 555 0100");
});

test("undo takes back a phrase", async ({ page }) => {
  await page.keyboard.type("On?\nAll");
  await expect(preview(page)).toContainText("All");
  await page.keyboard.type(" is well");
  await page.keyboard.press("Control+z");
  await expect(outline(page)).not.toHaveValue(/is/);
});

test("on a desktop the outline uses the height", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 1000 });
  const { y, height } = await page.locator(".write-paper").boundingBox();
  expect(y + height).toBeGreaterThan(920);
});

test("a copy of an outcome is named by its line, and shares its note with one tap", async ({ page }) => {
  await page.keyboard.type("On?\npH low?\nCall\n> Ring **Sam**\n\nWait\nCall");
  await page.getByRole("button", { name: /^Line 6: “Call” has no note/ }).click();
  await expectAccessible(page);
  await button(page, "Use the same note").click();
  await expect(outline(page)).toHaveValue(/\n {2}No: Call\n {4}> \(same note\)$/);
  await expect(preview(page).getByText("Sam", { exact: true })).toBeVisible();
  await expect(page.locator(".write-picture")).toContainText("pH low?");
});

test("half a first question leaves the title, and a long line wraps", async ({ page }) => {
  await outline(page).fill(`${"Is it a very long question ".repeat(9)}\nOn?\n  Yes: Read`);
  await outline(page).blur();
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The lamp");
  const hidden = (area) => [area.scrollWidth - area.clientWidth, area.scrollHeight - area.clientHeight];
  expect(await outline(page).evaluate(hidden)).toEqual([0, 0]);
});

test("after undoing an Enter, typing carries on in the note @firefox", async ({ page }) => {
  await page.keyboard.type("On?\nPress it\n> one\n\n");
  await page.keyboard.press("Control+z");
  await page.keyboard.type("two");
  await expect(outline(page)).toHaveValue("On?\n  Yes: Press it\n    > one\n    > two");
});

test("a label lasts beside a plain answer, and a long command stays within a phone", async ({ page }) => {
  const command = "C:/Windows/System32/spool/PRINTERS/".repeat(2);
  await page.keyboard.type(`Windows or Mac?\n> \`${command}\`\n\nWindows: Wait\nCall the desk: 555`);
  await expect(outline(page)).toHaveValue(/Windows: Wait\n {2}Mac: Call the desk: 555$/);
  await page.getByRole("link", { name: "Try it" }).click();
  await page.locator(".reader code").waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await button(page, "Mac").click();
  await expect(page.locator("#result")).toHaveText("Call the desk: 555");
});
