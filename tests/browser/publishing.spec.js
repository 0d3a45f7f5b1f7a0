// Handing a guide to readers: as one web page, and by its link.
import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { download } from "./support/files.js";
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { go, importFile, shareLink } from "./support/keeping.js";
import { press, prompt, result } from "./support/play.js";

const CALL = { outcome: "Call support", note: "3. Ring **555**\n4. See https://example.org/help" };
const GUIDE = JSON.stringify({
  type: "twigged-tree",
  version: 2,
  kind: "guide",
  title: "Printers",
  introduction: "Takes **two** minutes.",
  tree: [
    { question: "Which computer?", note: "Look at the `logo`.", labels: { yes: "Windows", no: "Mac" } },
    { if: "yes", ...CALL },
    { if: "no", question: "iPhone near?" },
    { if: "yes", outcome: "Use AirPrint" },
    { if: "no", ...CALL },
  ],
});
const ANSWERS = `1. Which computer? Mac\n2. iPhone near? No\n\nOutcome: Call support\n\n`;

const link = (page, name) => page.getByRole("link", { name, exact: true });
const step = (page) => page.locator(".steps").getByRole("heading");

/** Downloads the open tree's page from Share, and gives its text and its address on disk. */
async function publish(page) {
  const { name, text } = await download(page, "Download the page");
  const path = test.info().outputPath(name);
  await writeFile(path, text);
  return { text, address: pathToFileURL(path).href };
}

/** The numbers that the browser draws before list items, from the lowest. */
async function listNumbers(page) {
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const markers = nodes.filter((node) => node.role?.value === "ListMarker");
  return markers.map((marker) => parseInt(marker.name.value)).sort((a, b) => a - b);
}

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await importFile(page, "Printers.json", GUIDE);
  await go(page, "share");
});

test("a published guide works from disk, asks for nothing, and prints as the key", async ({ page, newProfile }) => {
  await page.getByLabel("Title of the page").fill("Printer help");
  await page.getByLabel("Any colour").fill("#ffff00");
  await page.reload();
  await expect(page.getByLabel("Any colour")).toHaveValue("#ffff00");
  await expectAccessible(page);
  const { address } = await publish(page);

  const reader = await newProfile({ permissions: ["clipboard-read", "clipboard-write"] });
  const requested = new Set();
  reader.on("request", (request) => requested.add(request.url().split("#")[0]));
  await reader.goto(address);
  await expect(reader).toHaveTitle("Printer help");
  await expect(reader.getByText("Takes two minutes.")).toBeVisible();
  // The styles that search for the step are too slow for a large game.
  await expect(reader.locator(".unscripted")).toHaveCount(0);
  await expectAccessible(reader);
  await link(reader, "Mac").dblclick();
  await expect(step(reader)).toHaveText("iPhone near?");
  await expect(step(reader)).toBeFocused();
  await link(reader, "No").click();
  await expect(step(reader)).toBeFocused();
  await reader.reload();
  await expect(step(reader)).toHaveText("Call support");
  await button(reader, "Copy my answers").click();
  await expect(reader.getByText("Your answers are copied.")).toBeVisible();
  expect(await reader.evaluate(() => navigator.clipboard.readText())).toBe(
    `Printer help\n\n${ANSWERS}3. Ring 555\n4. See https://example.org/help`,
  );
  await expectAccessible(reader);
  await reader.goBack();
  await expect(step(reader)).toHaveText("iPhone near?");

  // Two ways lead here, and the bare number says nothing of which.
  await reader.goto(`${address}#3`);
  await expect(step(reader)).toHaveText("Call support");
  await expect(reader.getByRole("heading", { name: "Your answers" })).toHaveCount(0);

  await reader.emulateMedia({ media: "print" });
  await expect(step(reader)).toHaveText(["Which computer?", "iPhone near?", "Call support", "Use AirPrint"]);
  await expect(reader.getByText("Windows: go to 3")).toBeVisible();
  // The note of Call support has a 3 and a 4 of its own.
  expect(await listNumbers(reader)).toEqual([1, 2, 3, 3, 4, 4]);
  await expect(link(reader, "Back").or(reader.getByRole("button"))).toHaveCount(0);
  expect([...requested]).toEqual([address]);
});

test("a published guide works without scripts, and in a sandboxed viewer", async ({ page, newProfile }) => {
  const { address, text } = await publish(page);
  const reader = await newProfile({ javaScriptEnabled: false });
  await reader.goto(address);
  for (const [name, heading] of [
    ["Mac", "iPhone near?"],
    ["No", "Call support"],
    ["Back", "iPhone near?"],
    ["Start again", "Which computer?"],
    ["Windows", "Call support"],
    ["Back", "Which computer?"],
  ]) {
    await link(reader, name).click();
    await expect(step(reader)).toHaveText(heading);
  }

  const viewer = await newProfile();
  await viewer.setContent('<iframe sandbox="allow-scripts" width="400" height="600"></iframe>');
  await viewer.locator("iframe").evaluate((frame, text) => (frame.srcdoc = text), text);
  const frame = viewer.frameLocator("iframe");
  await link(frame, "Mac").click();
  await button(frame, "Copy my answers").click();
  await expect(frame.getByRole("textbox")).toHaveValue("Printers\n\n1. Which computer? Mac");
});

test("a guide's link shows the guide alone, with its notes and labels", async ({ page, newProfile }) => {
  const reader = await newProfile({ permissions: ["clipboard-read", "clipboard-write"] });
  await reader.goto(await shareLink(page));
  await expect(reader.locator("strong")).toHaveText("two");
  await expect(reader.locator("code")).toHaveText("logo");
  await expect(reader).toHaveTitle("Printers");
  await expect(reader.getByRole("navigation")).toBeHidden();
  await expectAccessible(reader);
  for (const key of ["y", "2"]) await reader.keyboard.press(key);
  await expect(prompt(reader)).toHaveText("iPhone near?");
  await press(reader, "No");
  await expect(result(reader)).toHaveText("Call support");
  await expect(link(reader, "https://example.org/help")).toHaveAttribute("target", "_blank");
  await expect(button(reader, "Which computer? Mac")).toBeVisible();
  await button(reader, "Copy my answers").click();
  await expect.poll(() => reader.evaluate(() => navigator.clipboard.readText())).toContain(ANSWERS);

  await button(reader, "Keep it").click();
  await expect(reader.getByRole("navigation")).toBeVisible();
  await go(reader, "key");
  await expect(reader.getByRole("term")).toHaveText(["Windows", "Mac", "Yes", "No"]);
  await expect(reader).toHaveTitle("Printers");
  await expectAccessible(reader);
});

test("an embed fits a phone, opens each question at its top, and has no navigation even if broken", async ({ page, newProfile, site }) => {
  const long = "very ".repeat(390);
  await importFile(page, "Long.txt", `Guide: Long\nA ${long}one?\n  Yes: A ${long}two?\n    Yes: Done\n`);
  await go(page, "share");
  await page.getByText("Put this guide in your own page").click();
  const code = await page.getByRole("textbox", { name: "Embed code" }).inputValue();
  expect(code).toContain('allow="clipboard-write"');
  const both = code + code.replace(/.{9}" title/, '" title');
  site.intercept = (name, response) => name === "host.html" && response.writeHead(200, { "Content-Type": "text/html" }).end(both);

  const reader = await newProfile({ viewport: { width: 360, height: 640 } });
  await reader.goto("./host.html");
  const [whole, broken] = [0, 1].map((at) => reader.locator("iframe").nth(at).contentFrame());
  const stage = whole.locator(".game-stage");
  expect(await stage.evaluate((stage) => ((stage.scrollTop = 200), stage.scrollTop))).toBe(200);
  await press(whole, "Yes");
  await expect(stage).toHaveJSProperty("scrollTop", 0);
  await expect(broken.getByRole("heading")).toHaveText("This link does not open");
  await expect(broken.getByRole("link")).toHaveCount(0);
  expect(await reader.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("Share and the key warn of a copy that lost its note, and no notice is printed", async ({ page }) => {
  const warning = page.getByText("Check finds 1 problem. “Call support” has no note here");
  await expect(page.getByText("Check finds")).toBeHidden();
  const lost = JSON.parse(GUIDE);
  delete lost.tree.at(-1).note;
  await importFile(page, "Lost.json", JSON.stringify(lost));
  await go(page, "key");
  await expect(warning).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(warning).toBeHidden();
  await expect(page.locator(".toasts")).toHaveCSS("display", "none");
  await page.emulateMedia({ media: "screen" });
  await go(page, "share");
  await expect(warning).toBeVisible();
  await expectAccessible(page);
});
