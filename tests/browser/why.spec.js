// Why a question is asked: in a game, on its card, and as a table's tree grows.
import { openInEditor } from "./support/editor.js";
import { pick } from "./support/files.js";
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { press } from "./support/play.js";

const PETS = "name,flies,big\nowl,yes,no\nswan,yes,yes\ncat,no,no\nant,no,no\n";
const RIDES = "Sky,Road,Ride\nclear,dry,bike\nclear,icy,bus\nrain,dry,bus\nrain,icy,bus\n";

test("a game's question has its gain, its runners-up and its sum", async ({ page }) => {
  await page.goto("./");
  await press(page, "Start");
  await button(page, "Why this question?").click();
  await expect(page.getByText("Runner-up")).toHaveCount(3);
  await expect(page.locator(".asked bdi")).toHaveText(await page.locator("#prompt").textContent());
  await page.getByText("Show the sum").click();
  await expect(page.getByText("Weighted entropy after")).toBeVisible();
  await expectAccessible(page);
});

test("a question's card says why, and follows the selection", async ({ page }) => {
  await openInEditor(page, PETS);
  await page.getByText("Why this question?").click();
  await expect(page.locator(".contenders p")).toHaveText([/2 yes, 2 no 1\.000 bits/, /1 yes, 3 no 0\.811 bits/]);
  await page.getByRole("tree").press("y");
  await expect(page.getByText("It splits the 2 things here")).toBeVisible();
  await page.getByRole("tree").press("y");
  await expect(page.getByText("Why this question?")).toBeHidden();
});

test("a table's tree grows a step at a time", async ({ page }) => {
  await page.goto("./#/import");
  await pick(page, { "rides.csv": RIDES });
  await button(page, "Grow it step by step").click();
  const sheet = page.getByRole("dialog");
  await expect(sheet.getByText("3 × bus")).toBeVisible();
  await expect(page.getByLabel("The guide", { exact: true })).toBeHidden();
  await button(sheet, "Next step").click();
  await expect(sheet.locator(".sides > div")).toHaveText([/clear, dry → bike.*clear, icy → bus/, /2 × bus.*Leaf/]);
  await expect(sheet.getByText("It gains 0.311 bits")).toBeVisible();
  await expectAccessible(page);
  await button(sheet, "Finish").click();
  await expect(sheet.getByRole("status")).toHaveText("Question 2 of 2. The tree is finished.");
  await button(sheet, "Back").click();
  await expect(sheet.getByText("still to split")).toBeVisible();
  await button(sheet, "Next step").click();
  await expect(sheet.locator(".fork ~ .learned-tree")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "Grow it step by step")).toBeFocused();
});
