// Whole games from a first visit, in every browser.
import { button, expect, test } from "./support/fixtures.js";
import { answerUntil, nextGame, plant, press, prompt, stump, teach } from "./support/play.js";

test("plays a game, going back and reloading on the way @firefox", async ({ page }) => {
  await page.goto("./");
  await press(page, "Start");
  const first = await prompt(page).textContent();
  expect(first).toMatch(/\?/);

  await press(page, "No");
  await press(page, "Back");
  await expect(prompt(page)).toHaveText(first);

  await press(page, "Yes");
  const second = await prompt(page).textContent();
  await page.reload();
  await expect(prompt(page)).toHaveText(second);

  // Yes to everything ends the game at the first guess.
  for (let turn = 2; turn <= 20 && (await button(page, "Yes").isVisible()); turn += 1) {
    await press(page, "Yes");
  }
  await expect(button(page, "Yes")).toBeHidden();
  await expect(button(page, "Play again")).toBeVisible();
});

test("loses, learns, and wins with the lesson after a reload @firefox", async ({ page }) => {
  await plant(page);
  await press(page, "Start");
  await stump(page);
  await teach(page, "plum", "Does it have a stone?");

  await page.reload();
  await nextGame(page).click();
  await answerUntil(page, "plum", /stone/);
  await press(page, "Yes");
  await expect(button(page, "Play again")).toBeVisible();
});
