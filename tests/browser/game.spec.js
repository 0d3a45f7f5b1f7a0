// The guessing game as a player meets it: playing, teaching, and keeping several trees.
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { chooseClassic, distinguish, plant, press, prompt, result, reveal, stump, teach } from "./support/play.js";

async function startFruit(page) {
  await plant(page);
  await chooseClassic(page);
  await press(page, "Start");
}

async function startAnimals(page) {
  await page.goto("./");
  await press(page, "Start");
}

const counter = (page) => page.locator(".game-status > span");

test("plays, loses, learns, reloads, wins, and moves to a clean profile", async ({ page, newProfile }) => {
  await startFruit(page);
  await press(page, "No");
  await expect(prompt(page)).toHaveText("Is it an apple?");
  await press(page, "No");
  await teach(page, "orange", "do you peel it");

  await page.reload();
  await press(page, "Play again", "No");
  await expect(prompt(page)).toHaveText("Do you peel it?");
  await press(page, "Yes");
  await expect(prompt(page)).toHaveText("Is it an orange?");
  await press(page, "Yes");
  await expect(result(page)).toHaveText("Twigged it!");

  await page.getByRole("link", { name: "Share" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: /JSON/ }).click();
  const file = test.info().outputPath("fruit.json");
  await (await download).saveAs(file);

  const friend = await newProfile();
  await friend.goto("./#/import");
  await friend.locator("input[type=file]").setInputFiles(file);
  await friend.getByRole("button", { name: /^Add/ }).click();
  await chooseClassic(friend);
  await press(friend, "Start", "No", "Yes");
  await expect(prompt(friend)).toHaveText("Is it an orange?");
});

test("a first visit is one tap from a question, and a reload resumes mid-game", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByRole("radio", { name: /Animals/ })).toBeChecked();
  await expectAccessible(page);
  await press(page, "Start", "Yes", "Probably not", "Don't know");
  await expectAccessible(page);
  const question = await prompt(page).textContent();
  await page.reload();
  await expect(prompt(page)).toHaveText(question);
  await page.goto("about:blank");
  await page.goto("./");
  await expect(prompt(page)).toHaveText(question);
  await expect(counter(page)).toHaveText("Question 4 of 20");
});

test("Back returns one step, and the list of answers to any", async ({ page }) => {
  await startAnimals(page);
  const asked = [];
  for (const answer of ["Yes", "No", "Probably"]) {
    asked.push(await prompt(page).textContent());
    await press(page, answer);
  }
  await press(page, "Back");
  await expect(prompt(page)).toHaveText(asked[2]);
  await button(page, "Your answers").click();
  await expectAccessible(page);
  await page.getByRole("button", { name: asked[0] }).click();
  await expect(prompt(page)).toHaveText(asked[0]);
  await expect(counter(page)).toHaveText("Question 1 of 20");
});

test("a double click or a held key answers once", async ({ page }) => {
  await startAnimals(page);
  await button(page, "No").dblclick();
  await expect(counter(page)).toHaveText("Question 2 of 20");
  for (const [key, turn] of [["y", 3], ["Enter", 4]]) {
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await expect(counter(page)).toHaveText(`Question ${turn} of 20`);
  }
});

test("a whole lesson can be taught by keyboard alone", async ({ page }) => {
  await startFruit(page);
  await page.keyboard.press("y");
  await expect(prompt(page)).toHaveText("Is it a banana?");
  await page.keyboard.press("n");
  await expect(page.getByRole("combobox")).toBeFocused();
  await page.keyboard.type("lemon\n");
  await expect(page.getByRole("combobox", { name: "A yes or no question" })).toBeFocused();
  await page.keyboard.type("Is it sour?");
  for (const key of ["Tab", "Space", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(result(page)).toBeFocused();
  await expect(result(page)).toHaveText("Thanks for teaching me!");
});

test("the answers keep their places and their size on a narrow phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await startAnimals(page);
  const place = await button(page, "Yes").boundingBox();
  for (const name of ["Probably", "Don't know", "Probably not", "Back"]) {
    const { width, height } = await button(page, name).boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
  while (await prompt(page).isVisible()) {
    await expect.poll(() => button(page, "Yes").boundingBox()).toEqual(place);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await press(page, "No");
  }
});

test("it concedes, keeps trying, and can then be told", async ({ page }) => {
  await startAnimals(page);
  while (await prompt(page).isVisible()) await press(page, "No");
  await expect(result(page)).toHaveText("You win!");
  await expectAccessible(page);
  await press(page, "Keep trying");
  await expect(counter(page)).toContainText("Extra turn");
  await button(page, "Let me tell you").click();
  await teach(page, "glimmerwing", "Does it glimmer?");
});

test("its mind stays hidden until asked for", async ({ page }) => {
  await startAnimals(page);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await button(page, "Why this question?").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(8);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "Why this question?")).toBeFocused();

  await startFruit(page);
  await button(page, "Why this question?").click();
  await expect(page.locator(".sides > div")).toHaveText([/Yes.*banana/, /No.*apple/]);
});

test("teaching refuses blanks and contradictions, previews the lesson, and undoes it", async ({ page }) => {
  await startFruit(page);
  await stump(page);
  await reveal(page, "  ");
  await expect(page.getByText("The name is blank.")).toBeVisible();
  await expectAccessible(page);
  await reveal(page, "plum");
  await distinguish(page, "is it YELLOW", "Yes");
  await expect(page.getByText(/You answered “No” to that question/)).toBeVisible();
  await page.getByRole("combobox").fill("Does it have pips?");
  await page.getByRole("radio", { name: "No", exact: true }).check();
  await expect(page.getByRole("figure")).toHaveText(/Does it have pips\?.*Yes.*an apple.*No.*a plum/);
  await expectAccessible(page);
  await button(page, "Save the lesson").click();

  await button(page, "Undo this lesson").click();
  await press(page, "Skip and play again", "No");
  await expect(prompt(page)).toHaveText("Is it an apple?");
});

test("it suggests known things, notices a misspelling, and shows where the answers parted", async ({ page }) => {
  await startFruit(page);
  await stump(page);
  await page.getByRole("combobox").fill("Ban");
  await expect(page.getByRole("option")).toHaveText(["banana"]);
  await reveal(page, "a bananna");
  await button(page, "Yes, banana").click();
  await expect(page.locator(".difference")).toContainText("Is it yellow?");
  await expectAccessible(page);
  await page.getByLabel("I slipped").check();
  await button(page, "Next").click();
  await expect(result(page)).toHaveText("Thanks for teaching me!");
});

test("the article can be corrected, and any script stays text", async ({ page }) => {
  await plant(page, { question: "האם זה צהוב", yes: "<img src=x onerror=alert(1)>", no: "תפוח" });
  await chooseClassic(page);
  await press(page, "Start");
  await expect(prompt(page).locator("bdi")).toHaveCSS("direction", "rtl");
  await press(page, "Yes");
  await expect(prompt(page)).toHaveText("Is it <img src=x onerror=alert(1)>?");
  await press(page, "No");
  await page.getByRole("combobox").fill("sun");
  await page.getByText("Change").click();
  await page.getByRole("radio", { name: "the" }).check();
  await teach(page, "sun", "Is it hot?");
  await press(page, "Play again", "Yes", "Yes");
  await expect(prompt(page)).toHaveText("Is it the sun?");
});

test("Enter that confirms composed text does not submit", async ({ page }) => {
  await startFruit(page);
  await stump(page);
  const wasAllowed = await page.getByRole("combobox").evaluate((input) => {
    const enter = new KeyboardEvent("keydown", { key: "Enter", isComposing: true, bubbles: true, cancelable: true });
    return input.dispatchEvent(enter);
  });
  expect(wasAllowed).toBe(false);
});

test("trees can be renamed, duplicated, deleted and brought back", async ({ page }) => {
  await plant(page);
  await page.getByRole("link", { name: "My trees" }).click();
  await button(page, "Rename Fruit").click();
  await page.getByRole("textbox", { name: "Name" }).fill("Snacks");
  await page.keyboard.press("Enter");
  await button(page, "Duplicate Snacks").click();
  const snacks = page.getByRole("button", { name: /^Duplicate Snacks/ });
  await expect(snacks).toHaveCount(2);
  await button(page, "Delete Snacks").click();
  await expect(snacks).toHaveCount(1);
  await expectAccessible(page);
  await button(page, "Undo").click();
  await page.reload();
  await expect(snacks).toHaveCount(2);
});

test("the browser's Back leaves the game, and Forward returns to it", async ({ page }) => {
  await startAnimals(page);
  await press(page, "Yes");
  await page.goBack();
  await expect(button(page, "Start")).toBeVisible();
  await page.goForward();
  await expect(counter(page)).toHaveText("Question 2 of 20");
});
