// Gives the page files, and takes its downloads.
import { readFile } from "node:fs/promises";
import { button, expect } from "./fixtures.js";

/** Picks files on the screen that is showing. `files` maps each name to its text or bytes. */
export function pick(page, files) {
  const chosen = Object.entries(files).map(([name, content]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) }));
  return page.getByLabel("Choose files").setInputFiles(chosen);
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
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}
