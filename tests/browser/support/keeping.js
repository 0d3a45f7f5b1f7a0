// Gets trees in and out of the page, and looks at storage from outside.
import { readFile } from "node:fs/promises";
import { crc32 } from "node:zlib";
import { button } from "./fixtures.js";
import { press, prompt, stump, teach } from "./play.js";

/** The banner about saving. */
export const notice = (page) => page.getByRole("complementary", { name: "Saving" });

/** Moves to a screen without loading the page again. */
export const go = (page, screen) => page.evaluate((screen) => (location.hash = `#/${screen}`), screen);

/** A file for the picker. */
export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Imports a file by pressing the button with this name, and waits for the screen to change. */
export async function importFile(page, name, text, action = "Add this tree") {
  await go(page, "import");
  await page.locator("input[type=file]").setInputFiles(file(name, text));
  await button(page, action).click();
  await page.waitForURL(/#\/(trees)?$/);
}

/**
 * Starts a game from wherever the page is, loses it, and teaches a new thing. The bits of `route`
 * answer the questions about a number or yellow, so that a run of lessons keeps the tree shallow.
 */
export async function lesson(page, thing, question = `Is it a bit like ${thing}?`, route = 0) {
  await go(page, "");
  await press(page, "Start");
  for (let bits = route; bits > 0 && (await prompt(page).textContent()).match(/number|yellow/); bits >>= 1) {
    await press(page, bits & 1 ? "Yes" : "No");
  }
  await stump(page);
  await teach(page, thing, question);
}

/** Presses a button, and returns the text of the file that it downloads. */
export async function download(page, name) {
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await saved.path(), "utf8");
}

/** The open tree as its JSON export. */
export async function exported(page) {
  await go(page, "share");
  return JSON.parse(await download(page, "Download JSON"));
}

/** The names of the open tree's things. */
export const things = async (page) => (await exported(page)).things.map((thing) => thing.name);

/** The link on the Share screen. */
export async function shareLink(page) {
  await go(page, "share");
  return page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
}

/** Everything in localStorage. */
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** The records of trees in localStorage. */
export async function records(page) {
  return Object.fromEntries(Object.entries(await stored(page)).filter(([key]) => key.startsWith("twigged:tree:")));
}

/** The bytes with their CRC-32 after them, as an envelope. docs/storage.md describes these. */
export function envelope(bytes) {
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(bytes));
  return Buffer.concat([bytes, checksum]).toString("base64url");
}

/**
 * Q:/A: text for a tree of random shape, with made-up words. It compresses worse than trees that
 * people have taught, since nothing in it repeats but the words.
 */
export function bigTree(leaves, seed) {
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const words = Array.from({ length: 4000 }, () =>
    Array.from({ length: 3 + below(6) }, () => "etaoinshrdlucmfwypvbgk"[below(22)]).join(""),
  );
  const phrase = (count) => Array.from({ length: count }, () => words[below(1 + below(words.length))]).join(" ");
  const lines = [];
  for (const pending = [leaves]; pending.length; ) {
    const size = pending.pop();
    lines.push(size === 1 ? `A:${phrase(1 + below(2))}` : `Q:Does it ${phrase(2 + below(3))}?`);
    const yes = 1 + below(Math.max(size - 1, 1));
    if (size > 1) pending.push(size - yes, yes);
  }
  return lines.join("\n");
}
