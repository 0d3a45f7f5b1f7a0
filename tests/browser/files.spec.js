// Importing and exporting.
import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { download, importTree, pick } from "./support/files.js";
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { chooseClassic, press, prompt, stump, teach } from "./support/play.js";

const PETS = "Q:Does it bark?\nA:dog\nQ:Does it fly?\nA:owl\nA:cat\n";
const LAMP = "Guide: Dark lamp\nIs it plugged in?\n  Yes: Change the bulb\n    > Let it cool.\n";

const schema = new Ajv().compile(JSON.parse(readFileSync(new URL("../../docs/twigged.schema.json", import.meta.url), "utf8")));
const samplePath = (page) => page.getByRole("list", { name: "A sample path" }).getByRole("listitem");

function expectConforming(text) {
  schema(JSON.parse(text));
  expect(schema.errors).toBeNull();
}

async function startClassic(page) {
  await chooseClassic(page);
  await press(page, "Start");
}

async function exported(page, format) {
  await page.goto("./#/share");
  return download(page, `Download ${format}`);
}

test("a file is previewed, swapped, named and played @firefox", async ({ page }) => {
  await page.goto("./#/import");
  await pick(page, { "pets.data": Buffer.from(`\ufeff${PETS}`, "utf16le") });
  await expect(page.getByText("3 things, 2 questions, 2 deep")).toBeVisible();
  await expect(samplePath(page)).toHaveText(["Does it bark? No", "Does it fly? Yes", "Owl"]);
  await expectAccessible(page);

  const swap = page.getByRole("switch", { name: "Swap yes and no" });
  await swap.check();
  await expect(samplePath(page)).toHaveText(["Does it bark? Yes", "Does it fly? No", "Owl"]);
  await expect(swap).toBeFocused();
  await page.getByLabel("Name", { exact: true }).fill("Backwards");
  await button(page, "Add this tree").click();

  await expect(page.getByRole("radio", { name: "Backwards" })).toBeChecked();
  await startClassic(page);
  await press(page, "No");
  await expect(prompt(page)).toContainText("dog");
});

test("a bad file gets its cause and line, stores nothing, and does not spoil the next", async ({ page }) => {
  await page.goto("./#/import");
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await page.getByLabel("Choose files").waitFor();
  const before = await stored();
  await pick(page, { "cut.txt": "Q:<img src=x>\nA:dog\n", "latin.txt": Buffer.from("A:élan", "latin1") });
  await expect(page.getByRole("alert")).toHaveText([/Line 2: .*cut off: “<img src=x>”/, /Line 1: .*UTF-8/]);
  await expect(page.getByRole("button", { name: /^Add/ })).toHaveCount(0);
  await expectAccessible(page);
  expect(await stored()).toBe(before);

  await pick(page, { "cut.txt": PETS });
  await expect(button(page, "Add this tree")).toBeVisible();
});

test("the same file can be chosen twice, but is not added twice", async ({ page }) => {
  await importTree(page, "pets.txt", PETS);
  await page.goto("./#/import");
  await pick(page, { "copy.txt": PETS });
  await expect(page.getByText("You already have this tree, as “pets”")).toBeVisible();
  await expect(page.getByLabel("Choose files")).toHaveValue("");
  await button(page, "Open it").click();
  await expect(page.getByRole("radio", { name: /pets|copy/ })).toHaveCount(1);

  await page.goto("./#/import");
  await pick(page, { "pets.txt": PETS.replace("owl", "bat") });
  await expect(page.getByText("You have a different tree with this name")).toBeVisible();
});

test("several files are dropped at once, and each keeps its own choices", async ({ page }) => {
  await page.goto("./#/import");
  await page.getByLabel("Choose files").waitFor();
  const dataTransfer = await page.evaluateHandle((texts) => {
    const data = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) data.items.add(new File([text], name));
    return data;
  }, { "pets.txt": PETS, "kettle.txt": "Is it on?\n\tWait\n\tSwitch it on", "zoo.csv": "name;Big?\nyak;yes\nant;no" });
  await page.locator("h1").dispatchEvent("drop", { dataTransfer });

  await page.getByRole("radio", { name: "Decision guide" }).nth(1).check();
  await expect(page.getByText("Outline: 2 outcomes")).toBeVisible();
  await expect(page.getByRole("radio", { name: "Guessing tree" }).first()).toBeChecked();
  await button(page, "Add 3 trees").click();
  await expect(page).toHaveURL(/#\/trees$/);
  for (const title of ["pets", "kettle", "zoo"]) await expect(page.getByText(title, { exact: true })).toBeVisible();
});

test("pasted text is imported, or merged instead", async ({ page }) => {
  await importTree(page, "pets.txt", PETS);
  await page.goto("./#/import");
  await page.getByText("Paste text or a link instead").click();
  await page.getByLabel("Text to import").fill('{"q": "Does it bark?", "yes": "seal", "no": "newt"}');
  await button(page, "Read this text").click();
  await expect(page.getByText("Nested JSON: 2 things")).toBeVisible();
  await button(page, "Merge with mine instead").click();
  await expect(page).toHaveURL(/#\/merge$/);
  await expect(page.locator("main")).toContainText("newt");
});

test("a lesson survives export and import into a clean profile, and exports follow the schema", async ({ page, newProfile }) => {
  await importTree(page, "pets.txt", PETS);
  await startClassic(page);
  await stump(page);
  await teach(page, "élan", "Has it antlers?");
  const file = await exported(page, "JSON");
  expect(file.name).toBe("pets.json");
  expectConforming(file.text);
  expect(schema(JSON.parse(file.text.replace('"guessed"', '"gessed"')))).toBe(false);

  const other = await newProfile();
  await importTree(other, file.name, file.text);
  expect((await exported(other, "JSON")).text).toBe(file.text);

  await importTree(other, "lamp.txt", LAMP);
  expectConforming((await exported(other, "JSON")).text);
});

test("a built-in tree's export follows the schema, and other formats say what they leave out", async ({ page }) => {
  expectConforming((await exported(page, "JSON")).text);
  await expect(page.getByRole("listitem").filter({ hasText: "CSV" })).toContainText(/Leaves out .*emoji/);
});

test("every format downloads", async ({ page }) => {
  await importTree(page, "pets.txt", PETS);
  const starts = {
    "Q:/A: text": PETS,
    Outline: "Guessing tree: pets\n",
    CSV: "\ufeffthing,Does it bark?",
    Mermaid: "flowchart TD",
    DOT: "digraph",
    SVG: "<svg",
  };
  for (const [format, start] of Object.entries(starts)) {
    expect((await exported(page, format)).text.slice(0, start.length)).toBe(start);
  }
});

test("a backup follows the schema, and restoring it twice adds each tree once", async ({ page, newProfile }) => {
  await page.goto("./");
  await startClassic(page);
  await stump(page);
  await teach(page, "snark", "Is it a boojum?");
  await importTree(page, "pets.txt", PETS);
  await page.goto("./#/trees");
  const backup = await download(page, "Back up everything");
  expectConforming(backup.text);

  const other = await newProfile();
  for (let time = 0; time < 2; time++) {
    await other.goto("./#/import");
    await pick(other, { [backup.name]: backup.text });
    await expect(other.getByText("A backup of 2 trees")).toBeVisible();
    await button(other, "Restore the backup").click();
    await expect(other).toHaveURL(/#\/trees$/);
  }
  expect((await download(other, "Back up everything")).text).toBe(backup.text);
});

test("a tree 20,000 deep imports, reloads and plays, and is refused as an outline", async ({ page }) => {
  const chain = Array.from({ length: 20_000 }, (_, n) => `Q:Is it number ${n}?\nA:thing ${n}\n`).join("") + "A:nothing\n";
  await importTree(page, "deep.txt", chain);
  await page.reload();
  await startClassic(page);
  await press(page, "No", "No", "Yes");
  await expect(prompt(page)).toContainText("thing 2");

  expect((await exported(page, "Q:/A: text")).text === chain).toBe(true);
  await button(page, "Download Outline").click();
  await expect(page.getByText("too deep to write as an outline")).toBeVisible();
});
