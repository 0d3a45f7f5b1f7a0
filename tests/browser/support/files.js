// Gives the page files, and takes its downloads.
import { readFile } from "node:fs/promises";
import { button, expect } from "./fixtures.js";

/** A file for the picker. */
export const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** Picks files on the screen that is showing. `files` maps each name to its text or bytes. */
export function pick(page, files) {
  return page.getByLabel("Choose files").setInputFiles(Object.entries(files).map(([name, content]) => file(name, content)));
}

/** Imports one tree, and ends on the first screen with it chosen. */
export async function importTree(page, name, content) {
  await page.goto("./#/import");
  await pick(page, { [name]: content });
  await button(page, "Add this tree").click();
  await expect(page.getByText("Added 1 tree.")).toBeVisible();
}

/** Presses a button, and gives the name and text of the file that it downloads. */
export async function download(page, name) {
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: saved.suggestedFilename(), text: await readFile(await saved.path(), "utf8") };
}
