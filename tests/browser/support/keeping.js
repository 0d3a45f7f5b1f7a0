// Gets trees in and out of the page, and looks at storage from outside.
import { readFile } from "node:fs/promises";
import { crc32 } from "node:zlib";
import { download as downloadFile, file } from "./files.js";
import { button } from "./fixtures.js";
import { press, stump, teach } from "./play.js";

export { file };

/** The titles of the built-in trees, with which every list of trees starts. */
export const BUILT_IN = JSON.parse(await readFile(new URL("../../../trees/manifest.json", import.meta.url))).map((tree) => tree.title);

/** The banner about saving. */
export const notice = (page) => page.getByRole("complementary", { name: "Saving" });

/** Moves to a screen without loading the page again. */
export const go = (page, screen) => page.evaluate((screen) => (location.hash = `#/${screen}`), screen);

/** Imports a file by pressing the button with this name, and waits for the screen to change. */
export async function importFile(page, name, text, action = "Add this tree") {
  await go(page, "import");
  await page.locator("input[type=file]").setInputFiles(file(name, text));
  await button(page, action).click();
  await page.waitForURL(/#\/(trees)?$/);
}

/** Starts a game from wherever the page is, answers No throughout, and teaches a new thing. */
export async function lesson(page, thing, question = `Is it a bit like ${thing}?`) {
  await go(page, "");
  await press(page, "Start");
  await stump(page);
  await teach(page, thing, question);
}

/**
 * Plays a whole lost game from the first screen, from inside the page, which is much faster.
 * The bits of `route` answer the questions, so that a run of lessons keeps the tree shallow.
 */
export function quickLesson(page, thing, question, route) {
  return page.evaluate(
    async ([thing, question, route]) => {
      const find = (selector, words) => [...document.querySelectorAll(selector)].find((it) => words.test(it.textContent.trim()));
      const until = async (look) => {
        while (!look()) await new Promise((resolve) => setTimeout(resolve));
        return look();
      };
      const click = async (words, selector = "button") => (await until(() => find(selector, words))).click();
      const type = async (label, text) => {
        const field = (await until(() => find("label", label))).control;
        field.value = text;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      };
      const asked = () => document.querySelector("#prompt")?.textContent;

      await click(/^Start$/);
      await until(asked);
      for (let bits = route; asked(); bits >>= 1) {
        const before = asked();
        await click(bits & 1 && !/^Is it an? /.test(before) ? /^Yes/ : /^No/);
        await until(() => asked() !== before);
      }
      await type(/^What were you thinking of/, thing);
      await click(/^Next$/);
      await type(/^A yes or no question/, question);
      await click(/^Yes$/, "label");
      await click(/^Save the lesson$/);
      await until(() => find("#result", /^Thanks/));
    },
    [thing, question, route],
  );
}

/** Presses a button, and returns the text of the file that it downloads. */
export const download = async (page, name) => (await downloadFile(page, name)).text;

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

/** Has another site on this origin take every free unit of localStorage, even those that the page gives up. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    const setItem = Storage.prototype.setItem.bind(localStorage);
    let pieces = 0;
    window.fill = () => {
      for (let size = 1 << 22; size > 0; ) {
        try {
          setItem(`other${pieces}`, "x".repeat(size));
          pieces++;
        } catch {
          size >>= 1;
        }
      }
    };
    const removeItem = Storage.prototype.removeItem;
    Storage.prototype.removeItem = function (key) {
      removeItem.call(this, key);
      window.fill();
    };
    window.fill();
  });

/** The names in My trees. */
export const rows = (page) => page.locator(".tree-row b");

/** Everything in localStorage. */
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** The records of trees in localStorage. */
export async function records(page) {
  return Object.fromEntries(Object.entries(await stored(page)).filter(([key]) => key.startsWith("twigged:tree:")));
}

/** The bytes with their CRC-32 after them, as an envelope. src/formats/compact/wire.rs describes these. */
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
