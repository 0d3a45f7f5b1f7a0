// Where a merge aims, what its preview and a rebuild's say, and the Check list on a phone.
import { openInEditor, preorder, show, tree } from "./support/editor.js";
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { exported, file, go, importFile, shareLink, things } from "./support/keeping.js";
import { plant } from "./support/play.js";

const headline = (page) => page.locator(".merge-headline");
const choose = (page, files) => page.locator("input[type=file]").setInputFiles(files);
const target = (page) => page.getByLabel("Merge into").locator("option:checked");
const chain = (depth, name = "link") => Array.from({ length: depth }, (_, n) => [`Is it ${name} ${n}?`, `${name} ${n}`]).flat();

test("a friend's tree is aimed at its namesake, not the tree last open, and stays through a reload", async ({ page, newProfile }) => {
  await plant(page, { yes: "lemon", no: "apples" });
  const link = await shareLink(page);

  const friend = await newProfile();
  await plant(friend);
  await friend.getByRole("radio", { name: /^Animals/ }).check();
  await friend.goto(link);
  await button(friend, "Merge with mine").click();
  await expect(headline(friend)).toHaveText("1 new thing, no disagreements.");
  await friend.reload();
  await expect(target(friend)).toHaveText("Fruit");
  await expect(friend.locator("main")).toContainText("“apples” as “apple”");
  await expectAccessible(friend);
  await button(friend, "Merge").click();
  expect(await things(friend)).toEqual(["banana", "apple", "lemon"]);
});

test("a merge shows its progress, and then its losses", async ({ page }) => {
  await plant(page);
  await go(page, "merge");
  await headline(page).evaluate((status) => {
    window.said = [];
    new MutationObserver(() => window.said.push(status.textContent)).observe(status, { childList: true, characterData: true, subtree: true });
  });
  await choose(page, ["a", "b"].map((name) => file(`${name}.txt`, preorder([...chain(30, name), `last ${name}`]))));
  await expect(page.getByText("Classic may miss 39 things")).toBeVisible();
  expect(await page.evaluate(() => window.said)).toContain("Comparing 1 of 2…");
  await expectAccessible(page);
});

test("a rebuild shows its losses beside its gains", async ({ page }) => {
  await openInEditor(page, preorder(["Flies?", "Small?", "cat", "owl", "Furry?", "Pet?", "cat", "Tame?", "cat", "fox", "ant"]));
  await show(page, "Figures");
  await button(page, "Try a rebuild").click();
  await expect(page.getByRole("row", { name: "Things found in 20 turns 4 4" })).toBeVisible();
  await expect(page.getByText("no longer follows a minority's answers to 1 thing: “cat”")).toBeVisible();
  await expectAccessible(page);
});

test("a fix that leaves another problem says so", async ({ page }) => {
  await openInEditor(page, preorder(["Can it fly?", "Can it fly?", "owl", "bat", "cat"]));
  await show(page, "Check");
  await button(page, "Remove the repeat").click();
  await expect(page.getByText("Changed, but that leaves something new")).toBeVisible();
});

test("on a phone, Show me scrolls to the tree", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openInEditor(page, preorder([...chain(24), "last"]));
  await show(page, "Check");
  await button(page, "Show me").last().click();
  await expect(tree(page)).toBeInViewport({ ratio: 0.9 });
  await expect(page.getByRole("treeitem", { selected: true })).toBeInViewport();
});

test("a merge says what it assumed about a file, and can swap its yes and no", async ({ page }) => {
  await plant(page);
  await go(page, "merge");
  await choose(page, [file("friend.txt", "Is it yellow?\n  apple\n  banana")]);
  await expect(page.getByRole("list", { name: "What was assumed" })).toBeVisible();
  await expect(headline(page)).toHaveText("No new things, 2 disagreements.");
  await expectAccessible(page);
  const swap = page.getByRole("switch", { name: /^Swap yes and no/ });
  await swap.click();
  await expect(headline(page)).toHaveText("Your tree knows all of this already.");
  await expect(swap).toBeChecked();
  await expect(swap).toBeFocused();
});

test("trees offered by Import stay through a reload, until they are left out", async ({ page }) => {
  await plant(page);
  await go(page, "import");
  await choose(page, [file("friend.txt", preorder(["Is it yellow?", "lemon", "apple"]))]);
  await button(page, "Merge with mine instead").click();
  await expect(headline(page)).toContainText("1 new thing");
  await page.reload();
  await expect(headline(page)).toContainText("1 new thing");
  await go(page, "trees");
  await go(page, "merge");
  await page.getByRole("button", { name: /^Leave out/ }).click();
  await expect(headline(page)).toBeEmpty();
  expect(await page.evaluate(() => sessionStorage.getItem("twigged:offered"))).toBeNull();
});

test("pasted links show who brought what, and a thing can be left out", async ({ page, newProfile }) => {
  const links = [];
  const pupil = await newProfile();
  await pupil.goto("./");
  for (const tree of [["Is it yellow?", "Is it rude?", "bogey", "lemon", "apple"], ["Is it yellow?", "lemon", "plum"]]) {
    await importFile(pupil, `${links.length}.txt`, preorder(tree));
    links.push(await shareLink(pupil));
  }
  await plant(page);
  await go(page, "merge");
  await page.getByText("Paste links").click();
  const chat = `Homework!\n[9:41] Ana: mine is ${links[0]}, Miss\n[9:42] Ben: ${links[1]}\nCy: ${links[1].slice(0, -9)}`;
  await page.getByLabel("Links to merge").fill(chat);
  await button(page, "Add these links").click();
  const card = (name) => page.locator(".card", { has: page.getByRole("heading", { name }) });
  await expect(headline(page)).toContainText("3 new things");
  await expect(card("Ben").locator(".new-things li")).toHaveText(["lemon (also above)", "plum"]);
  await expect(card("Cy")).toContainText("cut off");

  const bogey = card("Ana").getByRole("checkbox", { name: "bogey" });
  await bogey.click();
  await expect(headline(page)).toContainText("2 new things");
  await expect(bogey).toBeFocused();
  await expectAccessible(page);
  await page.reload();
  await expect(bogey).not.toBeChecked();
  await button(page, "Merge").click();
  const merged = JSON.stringify(await exported(page));
  expect(merged).toMatch(/lemon/);
  expect(merged).not.toMatch(/bogey|rude/);
});

test("a link that is sent again replaces the one that was cut off", async ({ page }) => {
  await plant(page);
  const link = await shareLink(page);
  await go(page, "merge");
  await page.getByText("Paste links").click();
  for (const [sent, said] of [[link.slice(0, -9), "nothing here"], [link, "knows all of this"]]) {
    await page.getByLabel("Links to merge").fill(`Di: ${sent}`);
    await button(page, "Add these links").click();
    await expect(headline(page)).toContainText(said);
  }
  await expect(page.locator(".merge-source h2")).toHaveText(["Di"]);
});
