// Plays the game through the names that never change: Start, the answer buttons and #prompt.
import { button, expect } from "./fixtures.js";

/** The current question or guess. */
export const prompt = (page) => page.locator("#prompt");

/** Presses a button, and waits until the prompt has changed or gone. */
export async function press(page, name) {
  const before = await prompt(page).allTextContents();
  // The page takes a press that follows another too closely for a double click, and ignores it.
  await expect(async () => {
    await button(page, name).click();
    await expect.poll(() => prompt(page).allTextContents(), { timeout: 3000 }).not.toEqual(before);
  }).toPass();
}
