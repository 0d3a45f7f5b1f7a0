// What makes it a game and not a form: the sprig, the first screen, reading aloud and the panel.
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { go, lesson } from "./support/keeping.js";
import { expectInSight, phone } from "./support/layout.js";
import { chooseClassic, plant, press, prompt, result, teach } from "./support/play.js";

const ONLINE = { name: "Online", lang: "en-US", localService: false, default: true };
const FRENCH = { name: "French", lang: "fr-FR", localService: true };
const LOCAL = { name: "Local", lang: "en-GB", localService: true };

async function startFruit(page) {
  await plant(page);
  await chooseClassic(page);
  await press(page, "Start");
}

/** Stands in for the browser's speech. `window.spoken` lists what was said, and `setVoices` brings voices late. */
const mockSpeech = (page, voices) =>
  page.addInitScript((voices) => {
    const speech = {
      speaking: false,
      getVoices: () => voices.map((voice) => ({ voiceURI: voice.name, ...voice })),
      cancel: () => (speech.speaking = false),
      speak({ text, voice }) {
        speech.speaking = true;
        window.spoken.push(`${voice?.name}: ${text}`);
      },
    };
    window.spoken = [];
    window.setVoices = (later) => {
      voices = later;
      speech.onvoiceschanged();
    };
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    Object.defineProperty(window, "speechSynthesis", { value: speech });
  }, voices);

const expectSpoken = (page, lines) => expect.poll(() => page.evaluate(() => window.spoken)).toEqual(lines);

test("the sprig follows the game, keeps its line for a reload, and is not announced", async ({ page }) => {
  const [sprig, line] = [page.locator(".sprig"), page.locator(".remark p")];
  await startFruit(page);
  await expect(sprig).toHaveAttribute("data-mood", "listening");
  await press(page, "Yes");
  await expect(sprig).toHaveAttribute("data-mood", "guessing");
  expect(await prompt(page).innerText()).toBe("Is it a banana?");
  await expect(page.locator("main [aria-live]")).toHaveText(["Is it a banana?"]);
  await expectAccessible(page);
  const said = await line.textContent();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await expect(line).toHaveText(said);
  await press(page, "Yes");
  await expect(sprig).toHaveAttribute("data-mood", "gloating");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("the first screen shows both games, the score and what was taught, and keeps Start in sight", async ({ newProfile }) => {
  const page = await phone(newProfile, { width: 360, height: 640 });
  await plant(page);
  await expect(page.locator(".home-record")).toBeHidden();
  await chooseClassic(page);
  for (const thing of ["plum", "fig", "lime", "kiwi"]) await lesson(page, thing);
  await press(page, "Play again", "Yes", "Yes", "Play again", "Yes");
  await go(page, "");
  await expect(page.locator(".score")).toHaveText(/You 4.*Twigged 1/);
  await expect(page.locator(".taught")).toHaveText("I have learned kiwi lime fig and 1 more");
  await expectInSight(button(page, "Start"));
  await expectAccessible(page);
  await expect(page.getByRole("link", { name: "You guess" })).toHaveAttribute("href", "#/guess");
  await expect(page.getByRole("link", { name: "Today's puzzle" })).toHaveAttribute("href", "#/daily");

  const large = await phone(newProfile, { width: 360, height: 640, scale: 2 });
  await large.goto("./");
  await expectInSight(button(large, "Start"));
});

test("reading aloud is off at first, uses a voice on the device, and is remembered", async ({ page }) => {
  await mockSpeech(page, [ONLINE, FRENCH, LOCAL]);
  await startFruit(page);
  await expect(button(page, "Read aloud")).toHaveAttribute("aria-pressed", "false");
  await expectSpoken(page, []);
  await button(page, "Read aloud").click();
  await press(page, "Yes", "Yes");
  await expectSpoken(page, [
    "Local: Is it yellow?",
    expect.stringMatching(/^Local: .+ Is it a banana\?$/),
    expect.stringMatching(/^Local: Twigged it! /),
  ]);
  expect(await page.evaluate(() => speechSynthesis.speaking)).toBe(true);

  await press(page, "Play again");
  await page.reload();
  await expectSpoken(page, ["Local: Is it yellow?"]);
  await go(page, "");
  await expect.poll(() => page.evaluate(() => speechSynthesis.speaking)).toBe(false);
  await press(page, "Start");
  await button(page, "Read aloud").click();
  await page.reload();
  await press(page, "No");
  await expectSpoken(page, []);
});

test("with no voice on the device it says so, and speaks once one is listed", async ({ page }) => {
  await mockSpeech(page, [ONLINE, FRENCH]);
  await startFruit(page);
  await button(page, "Read aloud").click();
  await expect(page.getByText("I cannot read aloud")).toBeVisible();
  await expect(button(page, "Read aloud")).toHaveAttribute("aria-pressed", "false");
  await page.evaluate((voice) => window.setVoices([voice]), LOCAL);
  await button(page, "Read aloud").click();

  await page.reload();
  await expect(button(page, "Read aloud")).toHaveAttribute("aria-pressed", "false");
  await expectSpoken(page, []);
  await page.evaluate((voice) => window.setVoices([voice]), LOCAL);
  await expectSpoken(page, ["Local: Is it yellow?"]);
});

test("the panel follows the front runners, or the path and the leaf that splits", async ({ page }) => {
  const panel = page.getByRole("region", { name: "What I am thinking" });
  await page.goto("./");
  await press(page, "Start");
  await expect(panel.getByRole("listitem")).toHaveCount(0);
  await button(page, "Watch me think").click();
  await page.keyboard.press("y");
  await expect(page.getByText("Question 2 of 20")).toBeVisible();
  await expect(panel.getByRole("heading")).toHaveText(await prompt(page).textContent());
  await page.reload();
  await expect(panel.getByRole("listitem")).toHaveCount(8);
  await expectAccessible(page);

  await startFruit(page);
  await expect(panel.getByRole("figure")).toHaveText(/Is it yellow\?.*Yes.*banana.*No.*apple/);
  await press(page, "No", "No");
  await teach(page, "plum", "Does it have pips?", "No");
  await expect(result(page)).toBeFocused();
  await expect(panel.getByRole("listitem")).toHaveText([/yellow.*No/, /apple.*No/]);
  await expect(panel.getByRole("figure")).toHaveText(/pips\?.*Yes.*an apple.*No.*a plum/);
  await expectAccessible(page);
  await page.setViewportSize({ width: 800, height: 720 });
  await expect(panel).toBeHidden();
});
