// The engine of Safari and of every browser on an iPhone.
import { expect, test } from "./support/fixtures.js";
import { withWebKit } from "./support/webdriver.js";

test("plays, learns and remembers across reloads", ({ site }) =>
  withWebKit(async (browser) => {
    const prompt = () => browser.text("#prompt");
    const answer = async (name) => {
      const before = await prompt();
      await browser.click(name);
      await expect.poll(prompt).not.toBe(before);
    };
    await browser.open(`${site.url}#/new`);
    await browser.type("Name of the tree", "Fruit");
    await browser.type("First question", "Is it yellow?");
    await browser.type("A thing for yes", "banana");
    await browser.type("A thing for no", "apple");
    await browser.click("Plant it");
    await browser.click("Classic");
    await browser.click("Start");
    await expect.poll(prompt).toBe("Is it yellow?");
    await answer("Yes");
    await browser.reload();
    await expect.poll(prompt).toBe("Is it a banana?");
    await answer("No");

    await browser.type("What were you thinking of?", "lemon");
    await browser.click("Next");
    await browser.type("A yes or no question", "Is it sour?");
    await browser.click("Yes");
    await browser.click("Save the lesson");
    await expect.poll(() => browser.text("#result")).toBe("Thanks for teaching me!");

    await browser.open(`${site.url}#/`);
    await browser.reload();
    await browser.click("Start");
    await expect.poll(prompt).toBe("Is it yellow?");
    await answer("Yes");
    expect(await prompt()).toBe("Is it sour?");
    await answer("Yes");
    expect(await prompt()).toBe("Is it a lemon?");
  }));
