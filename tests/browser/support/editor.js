// Opens trees on the Tree screen, and reads what it shows.
import { file } from "./files.js";
import { button, expect } from "./fixtures.js";

/** The picture or the outline, whichever is showing. */
export const tree = (page) => page.getByRole("tree");

/** The item with exactly this name, such as "Yes: owl". */
export const item = (page, name) => page.getByRole("treeitem", { name, exact: true });

/** The selected item. */
export const selected = (page) => page.getByRole("treeitem", { selected: true });

/** Picks Picture, Outline, Edit, Check or Figures. */
export const show = (page, name) => page.getByRole("radio", { name, exact: true }).check();

/** Imports a file's text, and goes to the Tree screen. */
export async function openInEditor(page, text) {
  await page.goto("./#/import");
  await page.locator("input[type=file]").setInputFiles(file("Test.txt", text));
  await button(page, "Add this tree").click();
  await page.waitForURL(/#\/$/);
  await page.getByRole("navigation").getByRole("link", { name: "Tree", exact: true }).click();
  await tree(page).waitFor();
}

/** A file of questions and things in preorder, yes first. */
export const preorder = (words) => words.map((text) => `${text.endsWith("?") ? "Q" : "A"}:${text}\n`).join("");

/** Checks every row of the outline, which must be showing and short. */
export function expectRows(page, rows) {
  const names = () => page.getByRole("treeitem").evaluateAll((items) => items.map((item) => item.getAttribute("aria-label")));
  return expect.poll(names).toEqual(rows);
}

/** Jumps to the best match. */
export async function search(page, words) {
  await page.getByRole("combobox", { name: "Search the tree" }).fill(words);
  await page.getByRole("listbox", { name: "Matches" }).getByRole("option").first().click();
}

/** Removes what is selected, in the way with this name if there are several. */
export async function remove(page, way) {
  await button(page, "Remove").click();
  if (way) await page.getByRole("dialog").getByRole("button", { name: way }).click();
}
