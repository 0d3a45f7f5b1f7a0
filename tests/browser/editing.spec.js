// Building and mending trees on the Tree screen.
import { expectRows, item, openInEditor, preorder, remove, search, selected, show, tree } from "./support/editor.js";
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { press, prompt } from "./support/play.js";

const PETS = preorder(["Can it fly?", "owl", "Does it bark?", "dog", "cat"]);
const PET_ROWS = ["Can it fly?", "Yes: owl", "No: Does it bark?", "Yes: dog", "No: cat"];
const EMPTY_GUIDE = JSON.stringify({ type: "twigged-tree", version: 1, title: "Lamp", kind: "guide", tree: [] });

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const goTo = (page, name) => page.getByRole("navigation").getByRole("link", { name, exact: true }).click();

test("a guide is built from nothing on a phone, and then followed", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await openInEditor(page, EMPTY_GUIDE);
  await expectAccessible(page);
  const add = async (kind, words) => {
    await field(page, "A question, or an outcome").fill(words);
    await button(page, `Add ${kind}`).click();
  };
  await add("a question", " ");
  await expect(page.getByText("The question is blank.")).toBeVisible();
  await add("a question", "is it plugged in");
  await add("an outcome", "Change the bulb");

  await show(page, "Check");
  await expect(page.getByText("Nothing comes after No")).toBeVisible();
  await button(page, "Show me").click();
  await add("an outcome", "Plug it in");
  await field(page, "Note").fill("Try <b>another</b> socket too.");
  await button(page, "Save").click();

  await item(page, "Yes: Change the bulb").click();
  await button(page, "Insert a question").click();
  await page.getByLabel("The new question").fill("Is the bulb dark?");
  await expectAccessible(page);
  await button(page, "Add the question").click();
  await add("an outcome", "Call for help");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await page.reload();
  await show(page, "Outline");
  await expectRows(page, ["is it plugged in", "Yes: Is the bulb dark?", "Yes: Change the bulb", "No: Call for help", "No: Plug it in"]);
  await button(page, "Play from here").click();
  await button(page, "No").click();
  await expect(page.getByText("Try <b>another</b> socket too.")).toBeVisible();
});

test("a badly taught tree is mended, and every step can be undone and redone", async ({ page }) => {
  const taught = ["Can it fli?", "Is it silly?", "asdf", "owl", "Does it bark?", "Is it small?", "kitty", "cat", "Is it furry?", "bat", "dog"];
  await openInEditor(page, preorder(taught));
  await show(page, "Outline");

  await field(page, "Question").fill("Can it fly?");
  await item(page, "Yes: asdf").click();
  await remove(page);
  await search(page, "bark");
  await button(page, "Swap yes and no").click();

  await search(page, "kitty");
  await field(page, "Thing").fill("Cat");
  await field(page, "Thing").press("Enter");
  await button(page, "Join them").click();

  await search(page, "bat");
  await page.getByRole("combobox", { name: "Can it fly?" }).selectOption("Yes");
  await expect(field(page, "Thing")).toHaveValue("bat");
  await expectAccessible(page);
  await button(page, "Tell them apart").click();
  await page.getByLabel("A question that parts them").fill("Has it feathers?");
  await page.getByRole("checkbox", { name: "owl" }).check();
  await button(page, "Add the question").click();

  const mended = ["Can it fly?", "Yes: Has it feathers?", "Yes: owl", "No: bat", "No: Does it bark?", "Yes: dog", "No: cat"];
  await expectRows(page, mended);
  await search(page, "kitty");
  await expect(selected(page)).toHaveAccessibleName("No: cat");

  for (let edits = 0; edits < 6; edits++) await button(page, "Undo").click();
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(item(page, "Can it fli?")).toBeVisible();
  for (let edits = 0; edits < 6; edits++) await button(page, "Redo").click();
  await expectRows(page, mended);
});

test("the editor works by keyboard alone @firefox", async ({ page }) => {
  await openInEditor(page, EMPTY_GUIDE);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await expect(tree(page)).toBeFocused();
  await keys("Enter");
  for (const words of ["Is it on?", "Is it hot?", "Wait", "Shake it", "Switch it on"]) {
    await expect(field(page, "A question, or an outcome")).toBeFocused();
    await page.keyboard.type(`${words}\n`);
  }
  await expect(tree(page)).toBeFocused();

  await keys("Home", "ArrowRight", "Space");
  await expect(item(page, "Yes: Wait")).toBeHidden();
  await keys("ArrowRight", "n", "ArrowUp");
  await expect(selected(page)).toHaveAccessibleName("Yes: Wait");
  await keys("Enter");
  await expect(field(page, "Outcome")).toBeFocused();
  await keys("End", "!", "Enter", "Escape");
  await expect(tree(page)).toBeFocused();
  await expect(selected(page)).toHaveAccessibleName("Yes: Wait!");

  await keys("/");
  await expect(page.getByRole("combobox", { name: "Search the tree" })).toBeFocused();
  await page.keyboard.type("shake\n");
  await expect(tree(page)).toBeFocused();
  await keys("Delete");
  await expect(selected(page)).toHaveAccessibleName("No: Unfinished");
  await keys("Control+z");
  await expect(selected(page)).toHaveAccessibleName("No: Shake it");
  await keys("Control+Shift+z", "ArrowLeft", "Delete");
  await expect(page.getByRole("dialog")).toBeVisible();
  await keys("Tab", "Enter");
  await expect(tree(page)).toBeFocused();
  await show(page, "Outline");
  await expectRows(page, ["Is it on?", "Yes: Wait!", "No: Switch it on"]);
});

test("deleting the first question leaves a tree that can be played, reloaded and started again", async ({ page }) => {
  await openInEditor(page, PETS);
  await show(page, "Outline");
  await remove(page, "all under it (3 things)");
  await expectRows(page, ["Start here"]);
  await button(page, "Undo").click();
  await expectRows(page, PET_ROWS);
  await button(page, "Redo").click();
  for (const panel of ["Check", "Figures"]) await show(page, panel);

  await goTo(page, "Play");
  await button(page, "Start").click();
  await expect(page.getByRole("combobox", { name: "What were you thinking of?" })).toBeVisible();
  await goTo(page, "Tree");
  await page.reload();
  await field(page, "A question, or a thing").fill("newt");
  await button(page, "Add a thing").click();
  await expect(item(page, "newt")).toBeVisible();
});

test("a game carries on after the question that it was at is edited or removed", async ({ page }) => {
  await openInEditor(page, PETS);
  await item(page, "No: Does it bark?").click();
  await button(page, "Play from here").click();
  await expect(prompt(page)).toHaveText("Does it bark?");

  await goTo(page, "Tree");
  await expect(selected(page)).toHaveAccessibleName("No: Does it bark?");
  await field(page, "Question").fill("Does it woof?");
  await button(page, "Save").click();
  await page.goBack();
  await expect(prompt(page)).toHaveText("Does it woof?");

  await goTo(page, "Tree");
  await item(page, "Yes: dog").click();
  await remove(page);
  await page.goBack();
  await expect(prompt(page)).toContainText("cat");
  await press(page, "Yes");

  await goTo(page, "Tree");
  await expect(page.locator(".on-path")).toHaveCount(2);
  await expect(item(page, "No: cat")).toHaveClass(/on-path/);
  await show(page, "Figures");
  await expect(page.getByText("Players have won 0 games, and I have won 1.")).toBeVisible();
  await expectAccessible(page);
});

test("a problem is fixed from the list", async ({ page }) => {
  await openInEditor(page, preorder(["Can it fly?", "Can it fly?", "owl", "cat", "cat"]));
  await show(page, "Check");
  await expectAccessible(page);
  await button(page, "Remove the repeat").click();
  await expect(page.getByText("No problems found.")).toBeVisible();
  await show(page, "Outline");
  await expectRows(page, ["Can it fly?", "Yes: owl", "No: cat"]);
  await expectAccessible(page);
});

test("a rebuild shows its gain before it is applied, and can be undone", async ({ page }) => {
  const wasteful = ["Is it wet?", "Is it wet?", "Is it wet?", "fish", "fish", "fish", "cat"];
  await openInEditor(page, preorder(wasteful));
  await show(page, "Outline");
  await show(page, "Figures");
  await button(page, "Try a rebuild").click();
  await expect(page.getByRole("row", { name: "Deepest 3 1" })).toBeVisible();
  await expect(page.getByRole("treeitem")).toHaveCount(7);
  await expectAccessible(page);

  await button(page, "Use the rebuilt tree").click();
  await expectRows(page, ["Is it wet?", "Yes: fish", "No: cat"]);
  await button(page, "Try a rebuild").click();
  await expect(page.getByText("would not make games shorter")).toBeVisible();
  await page.getByTitle(/^Undo/).click();
  await expect(page.getByRole("treeitem")).toHaveCount(7);
});
