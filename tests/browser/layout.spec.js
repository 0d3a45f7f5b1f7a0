// Every screen on small touch screens, upright and sideways, in a wide font and with large text.
import { button, expect, test } from "./support/fixtures.js";
import { file, go, importFile, shareLink } from "./support/keeping.js";
import { expectInSight, expectToFit, phone } from "./support/layout.js";
import { chooseClassic, distinguish, plant, press, prompt, reachGuess, result, reveal, stump, teach } from "./support/play.js";

const SCREENS = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 667, height: 375 },
  { width: 320, height: 568, scale: 2 },
  { width: 390, height: 844, scale: 2 },
  { width: 667, height: 375, scale: 2 },
];

const LONG = `Is it ${"really and truly ".repeat(24)}big?`;
const TREE = `Q:Is it alive?\nQ:${LONG}\nA:whale\nA:ant\nA:rock\n`;
const GUIDE = `Guide: Lamp\nIs it on?\n  Yes: ${LONG}\n    Yes: Is it hot?\n      Yes: Wait\n      No: Dust it\n    No: Enjoy it\n  No: Plug it in\n`;

/** Says Yes through three prompts, of which the second is very long. */
async function expectAnswersToStayPut(page) {
  const places = () => Promise.all(["Yes", "No"].map((name) => button(page, name).boundingBox()));
  await prompt(page).waitFor();
  const first = await places();
  for (const turn of [1, 2, 3]) {
    const asked = await prompt(page).textContent();
    // A button is a little smaller while it is pressed.
    await expect.poll(places).toEqual(first);
    for (const name of ["Yes", "No"]) await expectInSight(button(page, name));
    if (turn !== 2) await expectInSight(prompt(page));
    await expectToFit(page, asked);
    // A second tap in the same place so soon would be half of a double tap.
    await button(page, "Yes")[turn === 1 ? "tap" : "click"]();
    await expect(prompt(page).filter({ hasText: asked })).toBeHidden();
  }
  await result(page).waitFor();
  await expectToFit(page, "the end");
}

for (const screen of SCREENS) {
  test.describe(`${screen.width} by ${screen.height}${screen.scale ? " with large text" : ""}`, () => {
    test("Yes and No stay in one place on the screen, in a game, a guide and a link", async ({ newProfile }) => {
      const page = await phone(newProfile, screen);
      await page.goto("./");
      await chooseClassic(page);
      for (const [name, text] of [["Big.txt", TREE], ["Lamp.txt", GUIDE]]) {
        await importFile(page, name, text);
        await button(page, "Start").tap();
        await expectAnswersToStayPut(page);
      }
      const friend = await phone(newProfile, screen);
      await friend.goto(await shareLink(page));
      await expectAnswersToStayPut(friend);
    });

    test("every screen fits, with no word broken and nothing out of reach", async ({ newProfile }) => {
      const page = await phone(newProfile, screen);
      const visit = async (...names) => {
        for (const name of names) {
          await go(page, name);
          await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
          if (name === "share") await button(page, "Copy link").waitFor();
          await expectToFit(page, `#/${name}`);
        }
      };
      await page.goto("./");
      await button(page, "Start").tap();
      for (const name of ["Why this question?", "Your answers"]) {
        await button(page, "Probably not").click();
        await button(page, name).tap();
        await expectToFit(page, name);
        await page.keyboard.press("Escape");
      }
      await reachGuess(page);
      await expectToFit(page, "a guess");
      await stump(page);
      await teach(page, "glimmerwing", "Does it glimmer?");
      await expectToFit(page, "the offer of more");
      await press(page, "Ask me more", "Yes");
      await expectToFit(page, "more");
      await visit("", "tree", "new", "import", "merge", "challenge");
      await go(page, "guess");
      for (let turn = 0; turn < 3; turn += 1) await page.locator(".offers button").first().click();
      await expectToFit(page, "You guess");
      for (const name of ["Give up", "Tell me"]) await button(page, name).tap();
      await page.getByText("My questions").waitFor();
      await expectToFit(page, "the secret");

      await plant(page);
      await chooseClassic(page);
      for (const name of ["Start", "Yes", "No"]) await button(page, name).tap();
      await button(page, "Next").waitFor();
      await expectToFit(page, "naming");
      await reveal(page, "lemon");
      await button(page, "Save the lesson").waitFor();
      await expectToFit(page, "teaching");
      await distinguish(page, "Is it sour?");
      await result(page).waitFor();
      await expectToFit(page, "taught");
      await visit("share", "tree");
      for (const name of ["Check", "Figures"]) {
        await page.getByRole("radio", { name }).check();
        await expectToFit(page, name);
      }
      for (const [name, action] of [["merge", "Merge"], ["import", "Add this tree"]]) {
        await visit(name);
        await page.locator("input[type=file]").setInputFiles(file("Ours.txt", "Q:Is it yellow?\nA:apple\nA:plum\n"));
        await button(page, action).waitFor();
        await expectToFit(page, `the preview on #/${name}`);
      }
      await page.locator("input[type=file]").setInputFiles(file("Walks.csv", "sky,warmth,walk\nclear,20,go\nclear,4,stay\nrain,21,stay\n"));
      await page.getByLabel("Column to decide").waitFor();
      await expectToFit(page, "a learned guide");
      for (const name of ["Grow it step by step", "Next step"]) await button(page, name).click();
      await page.getByText("Show the sum").click();
      await expectToFit(page, "a step of its growth");
      await page.keyboard.press("Escape");
      await plant(page, { title: "W".repeat(60), yes: "M".repeat(60) });
      await visit("", "share", "trees");
      await button(page, "Delete Fruit").tap();
      await page.getByRole("button", { name: /^Bring back/ }).waitFor();
      await expectToFit(page, "Recently deleted");

      await importFile(page, "Lamp.txt", GUIDE);
      await visit("", "write", "key", "share");
    });

    if (screen.scale) return;
    test("Start hides neither New tree nor Import, however many trees there are", async ({ newProfile }) => {
      const page = await phone(newProfile, screen);
      await page.goto("./");
      for (const title of ["Fruit", "Tools", "Clouds", "Rivers", null]) {
        await expectInSight(button(page, "Start"));
        for (const name of ["New tree", "Import"]) await expectInSight(page.getByRole("link", { name }));
        await expect(page.getByRole("radio", { checked: true })).toBeInViewport({ ratio: 0.9 });
        if (title) await plant(page, { title });
      }
    });
  });
}
