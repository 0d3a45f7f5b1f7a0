// Plays the game as a person would, by the names on the screen.
import { button, expect } from "./fixtures.js";

/** The current question or guess. */
export const prompt = (page) => page.locator("#prompt");

/** The heading of a finished game. */
export const result = (page) => page.locator("#result");

/** Presses each button in turn, waiting until the prompt has changed or gone. */
export async function press(page, ...names) {
  for (const name of names) {
    await button(page, name).waitFor();
    const before = await prompt(page).allTextContents();
    await button(page, name).click();
    await expect.poll(() => prompt(page).allTextContents(), { intervals: [10, 50] }).not.toEqual(before);
  }
}

/** Makes a tree of one question and two things, and ends on the first screen with it chosen. */
export async function plant(page, { title = "Fruit", question = "Is it yellow?", yes = "banana", no = "apple" } = {}) {
  await page.goto("./#/new");
  await page.getByLabel("Name of the tree").fill(title);
  await page.getByLabel("First question").fill(question);
  await page.getByRole("textbox", { name: "A thing for yes" }).fill(yes);
  await page.getByRole("textbox", { name: "A thing for no" }).fill(no);
  await button(page, "Plant it").click();
  await expect(page.getByRole("radio", { name: title })).toBeChecked();
}

/** Turns Classic on. The first screen must be showing. */
export const chooseClassic = (page) => page.getByRole("switch", { name: "Classic" }).check();

/** Answers No up to the next guess. */
export async function reachGuess(page) {
  await prompt(page).waitFor();
  while (await button(page, "Probably").isVisible()) await press(page, "No");
}

/** Answers No until the game asks what the thing was. */
export async function stump(page) {
  const naming = page.getByRole("combobox", { name: "What were you thinking of?" });
  const concession = button(page, "Tell me what it was");
  for (;;) {
    await prompt(page).or(naming).or(concession).waitFor();
    if (await concession.isVisible()) await concession.click();
    if (!(await prompt(page).isVisible())) return naming.waitFor();
    await press(page, "No");
  }
}

/** Says what the thing was, once the game asks. */
export async function reveal(page, thing) {
  await page.getByRole("combobox", { name: "What were you thinking of?" }).fill(thing);
  await button(page, "Next").click();
}

/** Fills in the question that tells the thing from the wrong guess, and tries to save it. */
export async function distinguish(page, question, answer = "Yes") {
  await page.getByRole("combobox", { name: "A yes or no question" }).fill(question);
  await page.getByRole("radio", { name: answer, exact: true }).check();
  await button(page, "Save the lesson").click();
}

/** Teaches a new thing, once the game asks what it was. */
export async function teach(page, thing, question, answer = "Yes") {
  await reveal(page, thing);
  const isNew = page.getByRole("button", { name: /is new$/ });
  await isNew.or(button(page, "Save the lesson")).waitFor();
  if (await isNew.isVisible()) await isNew.click();
  await distinguish(page, question, answer);
  await expect(result(page)).toHaveText("Thanks for teaching me!");
}

/** The button that begins a game, on the first screen or after the last game. */
export const nextGame = (page) => button(page, "Start").or(button(page, "Play again"));

/** Answers Yes to what matches `yes` and No to the rest, until the game guesses `thing`. */
export async function answerUntil(page, thing, yes) {
  for (;;) {
    const asked = await prompt(page).textContent();
    if (asked.includes(thing)) return;
    await press(page, yes.test(asked) ? "Yes" : "No");
  }
}

/** Presses the browser's Back. `page.goBack` would wait for ever where the page stays as it is. */
export async function pressBack(page) {
  const devtools = await page.context().newCDPSession(page);
  const { currentIndex, entries } = await devtools.send("Page.getNavigationHistory");
  await devtools.send("Page.navigateToHistoryEntry", { entryId: entries[currentIndex - 1].id });
}
