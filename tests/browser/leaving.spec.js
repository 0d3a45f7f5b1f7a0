// Work is kept when a guide is typed over, and when a screen is left in the middle.
import { item, openInEditor, preorder, search, tree } from "./support/editor.js";
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { exported, file, fillStorage, go, importFile, things } from "./support/keeping.js";
import { plant } from "./support/play.js";

const LAMP = "Is it plugged in?\n  Yes: Change the bulb\n  No: Plug it in\n";
const COMMENTED = `// Ask Sam\n${LAMP}`;

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const outline = (page) => field(page, "Outline");
const deleted = (page) => page.getByRole("region", { name: "Recently deleted" }).getByRole("listitem");
const headline = (page) => page.locator(".merge-headline");
const choose = (page, files) => page.locator("input[type=file]").setInputFiles(files);

async function lamp(page) {
  await page.goto("./");
  await importFile(page, "Lamp.txt", `Guide: Lamp\n${LAMP}`);
  await go(page, "write");
  await outline(page).waitFor();
}

async function typeNote(page, note) {
  await openInEditor(page, preorder(["Does it bark?", "dog", "cat"]));
  await search(page, "cat");
  await expect(tree(page)).toBeFocused();
  await page.getByText("Other names, emoji and note").click();
  await field(page, "Thing").fill("kitten");
  await field(page, "Note").fill(note);
  await expect(item(page, "No: kitten")).toBeVisible();
}

async function expectNoteInNewTab(context, note) {
  const other = await context.newPage();
  await other.goto("./");
  expect((await exported(other)).things).toContainEqual(expect.objectContaining({ name: "kitten", note }));
}

test("a guide that is typed over is kept once, and comes back after a reload", async ({ page }) => {
  await lamp(page);
  for (const text of ["x", "y", "z"]) {
    await outline(page).fill(text);
    await outline(page).blur();
  }
  await page.reload();
  await go(page, "trees");
  await expect(deleted(page)).toHaveCount(1);
  await button(page, "Bring back Lamp, before your text replaced it").click();
  await go(page, "write");
  await expect(outline(page)).toHaveValue(LAMP);
});

test("with no room for a copy, a guide is typed over only by choice", async ({ page }) => {
  await lamp(page);
  await fillStorage(page);
  await outline(page).fill("x");
  await button(page, "Use my text anyway").waitFor();
  await expectAccessible(page);
  expect(JSON.stringify(await exported(page))).toContain("Plug it in");
  await go(page, "write");
  await button(page, "Use my text anyway").click();
  await button(page, "Replace it").click();
  expect(JSON.stringify(await exported(page))).not.toContain("Plug it in");
});

test("comments outlast a new title, and go to Recently deleted when the outline is rewritten", async ({ page }) => {
  await lamp(page);
  await outline(page).fill(COMMENTED);
  await go(page, "trees");
  await button(page, "Rename Lamp").click();
  await field(page, "Name").fill("Torch");
  await button(page, "Rename").click();
  await go(page, "write");
  await expect(page.getByRole("heading", { name: "Torch" })).toBeVisible();
  await expect(outline(page)).toHaveValue(COMMENTED);

  await go(page, "tree");
  await item(page, "No: Plug it in").click();
  await field(page, "Outcome").fill("Find a socket");
  await button(page, "Save").click();
  await go(page, "write");
  await expect(outline(page)).toHaveValue(/Find a socket/);
  await page.reload();
  await outline(page).waitFor();
  await go(page, "trees");
  await expect(deleted(page)).toHaveCount(1);
  await button(page, "Bring back Torch, outline text").click();
  await go(page, "write");
  await expect(outline(page)).toHaveValue(COMMENTED);
});

test("Back saves a card's words", async ({ page, context }) => {
  await typeNote(page, "Purrs");
  await page.goBack();
  await expect(tree(page)).toBeHidden();
  await expectNoteInNewTab(context, "Purrs");
});

test("closing the tab saves a card's words", async ({ page, context }) => {
  await typeNote(page, "Purrs");
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  await expectNoteInNewTab(context, "Purrs");
});

test("hiding the tab saves a card's words, and typing goes on where it was", async ({ page, context }) => {
  await typeNote(page, "Likes ");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await expectNoteInNewTab(context, "Likes");
  await page.keyboard.type("boxes");
  await expect(field(page, "Note")).toHaveValue("Likes boxes");
});

test("Back says which words it could not save, and they wait on the card", async ({ page }) => {
  await typeNote(page, "Purrs");
  await field(page, "Thing").fill("dog");
  await page.goBack();
  await expect(page.locator(".toast")).toContainText("What you typed for “kitten” is not saved.");
  await page.goForward();
  await expect(field(page, "Thing")).toHaveValue("dog");
});

test("the trees from before two merges are told apart, and going back keeps the merged one", async ({ page }) => {
  await plant(page);
  for (const thing of ["lemon", "melon"]) {
    await go(page, "merge");
    await choose(page, [file("friend.txt", preorder(["Is it yellow?", thing, "apple"]))]);
    await button(page, "Merge").click();
    await page.waitForURL(/#\/$/);
  }
  await go(page, "trees");
  await expect(deleted(page).locator("b")).toHaveText([/merge \(3 things, \d+:\d\d:\d\d/, /merge \(2 things, /]);
  await page.getByRole("button", { name: /^Bring back .*3 things/ }).click();
  await button(page, "Bring back Fruit, before going back").click();
  expect(await things(page)).toContain("melon");
});

test("a list to merge waits through a look elsewhere, and goes once it is merged", async ({ page }) => {
  await plant(page);
  await go(page, "merge");
  await choose(page, [file("friend.txt", preorder(["Is it yellow?", "Is it sour?", "lemon", "melon", "apple"]))]);
  await expect(page.getByText("It asks “Is it sour?”.")).toBeVisible();
  await page.getByRole("checkbox", { name: "melon" }).uncheck();
  await page.goBack();
  await button(page, "Start").waitFor();
  await page.goForward();
  await expect(page.getByRole("checkbox", { name: "melon" })).not.toBeChecked();
  await button(page, "Merge").click();
  await page.waitForURL(/#\/$/);
  await go(page, "merge");
  await choose(page, [file("other.txt", preorder(["Is it yellow?", "melon", "apple"]))]);
  await expect(page.locator(".merge-source h2")).toHaveText(["other.txt"]);
  await expect(page.getByRole("checkbox", { name: "melon" })).toBeChecked();
});

test("files chosen to merge stay through a reload, and one too big for that is named", async ({ page }) => {
  await plant(page);
  await go(page, "merge");
  await choose(page, [
    file("big.txt", preorder(["Is it yellow?", "lemon", "apple"]) + " ".repeat(2_000_000)),
    file("gone.txt", preorder(["Is it yellow?", "melon", "apple"])),
    file("friend.txt", "Is it yellow?\n  apple\n  quince"),
  ]);
  await button(page, "Leave out gone.txt").click();
  const swap = page.getByRole("switch", { name: /^Swap yes and no/ }).last();
  await swap.click();
  await expect(headline(page)).toHaveText("2 new things, no disagreements.");
  await page.reload();
  await expect(headline(page)).toHaveText("1 new thing, no disagreements.");
  await expect(page.locator(".merge-source h2")).toHaveText(["big.txt", "friend.txt"]);
  await expect(page.getByText("too big to keep through a reload")).toBeVisible();
  await expect(swap).toBeChecked();
});
