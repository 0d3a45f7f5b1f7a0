// With the browser translating the page, every screen says what it would have said without.
import { button, expect, test } from "./support/fixtures.js";
import { go, importFile } from "./support/keeping.js";
import { chooseClassic, plant, press, prompt } from "./support/play.js";

/** Runs in the page. Puts text between « and », in one of the ways that translators have. */
function translate(way) {
  const made = new WeakSet();
  const text = (words) => {
    const node = document.createTextNode(`«${words}»`);
    made.add(node);
    return node;
  };
  const font = (...children) => {
    const element = document.createElement("font");
    element.append(...children);
    return element;
  };
  const ways = {
    once: (node) => node.replaceWith(font(text(node.data))),
    "in nested fonts, joining neighbours": (node) => {
      let words = node.data;
      while (node.nextSibling?.nodeType === Node.TEXT_NODE) words += node.parentNode.removeChild(node.nextSibling).data;
      node.parentNode.insertBefore(font(font(text(words))), node);
      node.parentNode.removeChild(node);
    },
    "by moving nodes": (node) => {
      const [inner, name] = [font(), node.nextSibling?.nodeName === "BDI" ? [node.nextSibling] : []];
      node.before(font(text(""), inner));
      inner.append(node, ...name);
    },
    "with bare text": (node) => node.replaceWith(text(node.data)),
  };
  const pass = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      const isLeft = !node.isConnected || node.parentElement.closest("font, script, svg, textarea, [translate=no]");
      if (node.data.trim() && !isLeft && !made.has(node)) ways[way](node);
    }
  };
  pass();
  if (way !== "once") new MutationObserver(pass).observe(document.body, { childList: true, characterData: true, subtree: true });
}

/** Runs in the page. Gives two pages the same games, so that the sprig has the same lines in both. */
function seedChance() {
  let state = 1;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}

const untranslated = async (part) => (await part.textContent()).replace(/[«»]/g, "");
// By its words, since the marks are in its name.
const control = (page, words) => page.locator("button, a, label").filter({ hasText: new RegExp(`^[«»]*${words}[«»]*$`) }).first();

for (const way of ["once", "in nested fonts, joining neighbours", "by moving nodes", "with bare text"]) {
  test(`a game, its lesson and the other screens keep up when translated ${way}`, async ({ page, newProfile }) => {
    const plain = await newProfile();
    const both = async (act) => {
      for (const each of [plain, page]) await act(each);
      await expect(async () => {
        expect(await untranslated(page.locator("main"))).toBe(await untranslated(plain.locator("main")));
      }).toPass({ timeout: 10_000 });
      if (way === "once") await page.evaluate(translate, way);
    };
    const click = (words) => both((each) => control(each, words).click());
    await both(async (each) => {
      await each.addInitScript(seedChance);
      await plant(each);
      await chooseClassic(each);
      await press(each, "Start");
    });
    await page.evaluate(translate, way);

    for (const words of ["Yes", "Back", "No"]) await click(words);
    expect(await untranslated(prompt(page))).toBe("Is it an apple?");
    await expect(prompt(page)).toContainText("«");
    await click("No");
    await both((each) => each.getByRole("combobox").fill("cherry"));
    await click("Next");
    await both((each) => each.getByRole("combobox").fill("Is it small?"));
    for (const words of ["No", "Yes", "Save the lesson", "Play again", "No", "Yes"]) await click(words);
    expect(await untranslated(prompt(page))).toBe("Is it a cherry?");

    await both((each) => go(each, "tree"));
    for (const name of ["banana", "Is it small", "cherry"]) {
      await both((each) => each.getByRole("treeitem").filter({ hasText: name }).click());
    }
    await both((each) => go(each, ""));
    await both((each) => each.getByRole("radio").first().check());
  });
}

test("a translated guide moves on to its outcome", async ({ page }) => {
  await page.goto("./");
  await importFile(page, "Lamp.txt", "Guide: Lamp\nIs it on?\n  Yes: Is it dim?\n    Yes: Dust it\n    No: Enjoy it\n  No: Plug it in\n");
  await button(page, "Start").click();
  await prompt(page).waitFor();
  await page.evaluate(translate, "in nested fonts, joining neighbours");
  await control(page, "Yes").click();
  await expect(prompt(page)).toHaveText("«Is it dim?»");
  await control(page, "Yes").click();
  await expect(page.locator("#result")).toHaveText("«Dust it»");
});
