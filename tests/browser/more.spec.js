// Calling a guess close, and answering more questions after a lesson.
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { exported, go, importFile } from "./support/keeping.js";
import { chooseClassic, press, prompt, reachGuess, result, stump, teach } from "./support/play.js";

/** 32 things that 31 questions each part in another way, so that a game leaves many unasked. */
function table() {
  const numbers = Array.from({ length: 32 }, (_, n) => n);
  const isOdd = (bits) => bits.toString(2).replaceAll("0", "").length % 2;
  const rows = numbers.map((n) => [`thing${n}`, ...numbers.slice(1).map((k) => isOdd(n & k))]);
  return [["thing", ...numbers.slice(1).map((k) => `Is it in group ${k}?`)], ...rows].join("\n");
}

async function start(page) {
  await page.goto("./");
  await importFile(page, "Groups.csv", table());
  await press(page, "Start");
}

async function teachOwl(page) {
  await start(page);
  await stump(page);
  await teach(page, "owl", "Does it hoot?");
}

const counter = (page) => page.locator(".game-status");

test("only the guesser's guess can be close, by button or key, and it can be taken back", async ({ page }) => {
  await start(page);
  await expect(button(page, "Close, but not quite")).toBeHidden();
  await page.keyboard.press("c");
  await expect(counter(page)).toContainText("Question 1 of");
  await reachGuess(page);
  await expectAccessible(page);
  const guess = await prompt(page).textContent();
  await press(page, "Close, but not quite", "Back");
  await expect(prompt(page)).toHaveText(guess);
  await page.keyboard.press("c");
  await expect(prompt(page)).not.toHaveText(guess);
  await page.reload();
  await button(page, "Your answers").click();
  await expect(page.locator(".turn").last()).toHaveText(`${guess}Close`);
  await page.keyboard.press("Escape");

  await go(page, "");
  await chooseClassic(page);
  await press(page, "Start");
  await reachGuess(page);
  await expect(button(page, "Close, but not quite")).toBeHidden();
});

test("further answers join the lesson, through keys, Back and a reload, and Undo takes them all", async ({ page }) => {
  await teachOwl(page);
  await expectAccessible(page);
  await press(page, "Ask me more");
  await expect(prompt(page)).toBeFocused();
  await expectAccessible(page);
  const first = await prompt(page).textContent();
  await page.keyboard.press("y");
  await expect(counter(page)).toHaveText(/More about an owl.*2 of 5/);
  const second = await prompt(page).textContent();
  await page.reload();
  await expect(prompt(page)).toHaveText(second);
  await page.keyboard.press("Backspace");
  await expect(prompt(page)).toHaveText(first);
  await press(page, "No", "That's enough", "Ask me more", "Yes", "Probably", "Don't know");
  await button(page, "Yes").dblclick();
  await expect(result(page)).toHaveText("Thanks for teaching me!");
  await expect(button(page, "Ask me more")).toBeHidden();
  await press(page, "Back");
  await expect(counter(page)).toContainText("5 of 5");
  await press(page, "That's enough");
  expect((await exported(page)).games).toHaveLength(1);

  await go(page, "play");
  await button(page, "Undo this lesson").click();
  await expect(page.getByRole("combobox")).toHaveValue("owl");
  expect((await exported(page)).things).toHaveLength(32);
});

test("another tab's lesson leaves the question be, and both lessons are kept", async ({ page, context }) => {
  await teachOwl(page);
  await press(page, "Ask me more", "Yes");
  const asked = await prompt(page).textContent();
  const other = await context.newPage();
  await other.goto("./");
  await press(other, "Start");
  await stump(other);
  await teach(other, "wren", "Is it tiny?");

  await page.bringToFront();
  await expect(prompt(page)).toHaveText(asked);
  await press(page, "No");
  await expect(counter(page)).toContainText("3 of 5");
  for (const tab of [page, other]) {
    const { things, games } = await exported(tab);
    expect([things.length, games.length]).toEqual([34, 2]);
  }
});
