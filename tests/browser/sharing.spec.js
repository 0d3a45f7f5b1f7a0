// Links, and merging.
import { deflateRawSync } from "node:zlib";
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { BUILT_IN, bigTree, download, envelope, exported, file, go, importFile, lesson, notice, shareLink, stored, things } from "./support/keeping.js";
import { chooseClassic, plant, press, prompt } from "./support/play.js";

const LAMP = "Guide: Lamp\nIs it plugged in?\n  Yes: Change the bulb\n  No: Plug it in\n";

const headline = (page) => page.locator(".merge-headline");
const choose = (page, files) => page.locator("input[type=file]").setInputFiles(files);

test("a link plays at once, changes nothing stored, survives a reload, and can be kept", async ({ page, newProfile }) => {
  await plant(page);
  const link = await shareLink(page);
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await expectAccessible(page);

  const friend = await newProfile();
  await plant(friend, { title: "Tools", question: "Is it sharp?", yes: "saw", no: "hammer" });
  await chooseClassic(friend);
  const before = await stored(friend);
  await friend.goto(link);
  await expect(prompt(friend)).toHaveText("Is it yellow?");
  await expectAccessible(friend);
  await press(friend, "Yes");
  await friend.reload();
  await expect(prompt(friend)).toHaveText("Is it a banana?");
  await press(friend, "Back", "No");
  expect(await stored(friend)).toEqual(before);

  await button(friend, "Keep it").click();
  await expect(notice(friend)).toBeHidden();
  await friend.reload();
  await expect(prompt(friend)).toHaveText("Is it an apple?");
  await go(friend, "trees");
  await expect(friend.locator(".tree-row b")).toHaveText([...BUILT_IN, "Tools", "Fruit"]);
});

test("the link goes to the clipboard or the share sheet", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  await plant(page);
  const url = await shareLink(page);
  await button(page, "Copy link").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(url);
  await button(page, "Send link").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual({ title: "Fruit", url });
});

test("lessons on a built-in tree travel alone, and merge into a friend's", async ({ page, newProfile }) => {
  const friend = await newProfile();
  for (const [player, thing] of [[page, "snark"], [friend, "jubjub"]]) {
    await player.goto("./");
    await chooseClassic(player);
    await lesson(player, thing);
  }
  const link = await shareLink(page);
  expect(link.length).toBeLessThan(300);

  await friend.goto(link);
  await button(friend, "Merge with mine").click();
  await expect(headline(friend)).toHaveText("1 new thing, no disagreements.");
  await button(friend, "Merge").click();
  await friend.reload();
  expect((await things(friend)).slice(-2)).toEqual(["jubjub", "snark"]);
  expect(JSON.stringify(await stored(friend)).length).toBeLessThan(3000);
});

test("a cut-off, altered, newer or inflating link gets a clear error", async ({ page }) => {
  await plant(page);
  const link = await shareLink(page);
  const before = await stored(page);
  const start = link.slice(0, link.indexOf("#/open/") + 7);
  const zeros = deflateRawSync(Buffer.alloc(200_000_000));
  const length = [0, 7, 14].map((shift) => ((zeros.length >> shift) & 0x7f) | (shift < 14 ? 0x80 : 0));
  const cases = [
    [link.slice(0, -12), "cut off or changed"],
    [`${start}${envelope(Buffer.from([3, 0]))}Z`, "newer version"],
    [start, "cut off or changed"],
    [`${start}${envelope(Buffer.concat([Buffer.from([1, ...length]), zeros]))}Z`, "far more than Twigged can hold"],
    [link.replace(/(.)(.{20})$/, (_, letter, rest) => (letter === "A" ? "B" : "A") + rest), "cut off or changed"],
  ];
  for (const [address, cause] of cases) {
    await page.goto(address);
    await expect(page.getByRole("alert").filter({ hasText: cause })).toBeVisible();
  }
  await expectAccessible(page);
  expect(await stored(page)).toEqual(before);
});

test("a link too long for chat says so, offers the file, and still opens", async ({ page, newProfile }) => {
  await page.goto("./");
  await importFile(page, "Big.txt", bigTree(500, 1));
  const link = await shareLink(page);
  await expect(page.getByText("this link is too long for chat apps")).toBeVisible();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeHidden();
  const tree = JSON.parse(await download(page, "Download the file"));

  const friend = await newProfile();
  await friend.goto(link);
  await prompt(friend).waitFor();
  expect(await exported(friend)).toEqual(tree);
});

test("a guide's link works in an iframe with no storage", async ({ page, newProfile, site }) => {
  await page.goto("./");
  await importFile(page, "Lamp.txt", LAMP);
  await go(page, "share");
  await page.getByText("Put this guide in your own page").click();
  const code = await page.getByRole("textbox", { name: "Embed code" }).inputValue();
  site.intercept = (name, response) => name === "host.html" && response.writeHead(200, { "Content-Type": "text/html" }).end(code);

  const visitor = await newProfile();
  await visitor.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
  await visitor.goto("./host.html");
  const frame = visitor.frameLocator("iframe");
  await expect(prompt(frame)).toHaveText("Is it plugged in?");
  await button(frame, "No").click();
  await expect(frame.getByText("Plug it in")).toBeVisible();
  await expect(frame.getByRole("navigation")).toBeHidden();
});

test("thirty files merge at once, with a preview, once only, and with undo", async ({ page }) => {
  await plant(page);
  const pupils = Array.from({ length: 29 }, (_, n) =>
    file(`pupil${n}.txt`, `Q:Is it yellow?\nA:banana\nQ:Is it kind ${n}?\nA:berry ${n}\nA:apple\n`),
  );
  pupils.push(file("contrary.txt", "Q:Is it yellow?\nA:apple\nA:banana\n"));
  await go(page, "merge");
  await choose(page, [...pupils, file("lamp.txt", LAMP), file("cut.txt", "Q:Is it?\nA:yes\n")]);
  await expect(headline(page)).toHaveText("29 new things, 2 disagreements.");
  const card = (name) => page.getByRole("listitem").filter({ has: page.getByRole("heading", { name, exact: true }) });
  await expect(card("pupil3.txt")).toContainText("berry 3");
  await expect(card("lamp.txt")).toContainText("A guide cannot be merged");
  await expect(card("cut.txt").locator(".problem")).toBeVisible();
  await card("contrary.txt").getByText("2 disagreements").click();
  await expect(card("contrary.txt")).toContainText("apple: Is it yellow?");
  await expectAccessible(page);

  await button(page, "Merge").click();
  await expect(page.getByRole("radio", { name: "Fruit 31 things" })).toBeChecked();
  await button(page, "Undo").click();
  await page.reload();
  expect(await things(page)).toEqual(["banana", "apple"]);

  await go(page, "merge");
  await choose(page, pupils);
  await button(page, "Merge").click();
  await page.waitForURL(/#\/$/);
  await go(page, "merge");
  await choose(page, pupils);
  await expect(headline(page)).toHaveText("Your tree knows all of this already.");
  await expect(button(page, "Merge")).toBeHidden();
});

test("an imported file, or another of my trees, can be merged instead", async ({ page }) => {
  await plant(page, { title: "Tools", question: "Is it sharp?", yes: "saw", no: "hammer" });
  await plant(page);
  await go(page, "import");
  await choose(page, file("more.txt", "Q:Is it yellow?\nA:lemon\nA:apple\n"));
  await button(page, "Merge with mine instead").click();
  await page.getByLabel("Or add one of my trees").selectOption("Tools");
  await expect(headline(page)).toHaveText("3 new things, no disagreements.");
  await button(page, "Leave out more").click();
  await expect(headline(page)).toHaveText("2 new things, no disagreements.");
  await button(page, "Merge").click();
  expect(await things(page)).toEqual(["banana", "apple", "saw", "hammer"]);
});
