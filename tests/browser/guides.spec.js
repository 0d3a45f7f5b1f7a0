// Decision guides: writing one as an outline, following it, and printing it as a key.
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { press, prompt, result } from "./support/play.js";

const LAMP = `Is it plugged in?
  Yes: Does the bulb rattle?
    Yes: Change the bulb
      > Let it cool first.
    No: Try the switch
  No: Plug it in`;

const outline = (page) => page.getByRole("textbox", { name: "Outline" });
const link = (page, name) => page.getByRole("link", { name, exact: true });
const trail = (page) => page.getByRole("region", { name: "Your answers" }).getByRole("listitem");

async function chooseGuide(page) {
  await page.goto("./#/new");
  await page.getByRole("radio", { name: "Decision guide" }).check();
}

async function write(page, text = "") {
  await chooseGuide(page);
  await page.getByLabel("Name of the guide").fill("The lamp");
  await button(page, "Write it").click();
  await expect(outline(page)).toBeFocused();
  if (text) await outline(page).fill(text);
}

async function follow(page, text) {
  await write(page, text);
  await link(page, "Try it").click();
}

test("a guide is typed from nothing, with no spaces counted, and followed @firefox", async ({ page }) => {
  await write(page);
  await page.keyboard.type("Is it plugged in?\nDoes the bulb rattle?\nChange the bulb");
  await button(page, "Add a note").click();
  await page.keyboard.type("Let it cool first.\n\nTry the switch\nPlug it in");
  await expect(outline(page)).toHaveValue(LAMP);
  await expect(page.locator(".write-picture")).toContainText("Plug it in");
  await expect(page.locator("#outline-status")).toContainText("2 questions and 3 outcomes");

  await link(page, "Try it").click();
  await expect(prompt(page)).toHaveText("Is it plugged in?");
  await expect(button(page, "Probably")).toHaveCount(0);
  await press(page, "Yes", "No");
  await expect(result(page)).toHaveText("Try the switch");
  await press(page, "Back", "Yes");
  await expect(result(page)).toHaveText("Change the bulb");
  await expect(page.getByText("Let it cool first.")).toBeVisible();
  await expect(trail(page)).toHaveText([/Is it plugged in\?\s*Yes/, /Does the bulb rattle\?\s*Yes/]);
});

test("an error names its line and leads there, and the text outlives a reload", async ({ page }) => {
  await write(page, LAMP);
  await outline(page).blur();
  const faulty = `🦊?\n  Yes: Pet it\n  Yes: Feed it\n  No: Wait`;
  await outline(page).fill(faulty);
  await page.reload();
  await expect(outline(page)).toHaveValue(faulty);

  await page.getByRole("button", { name: /^Line 3: .*second Yes/ }).click();
  await expectAccessible(page);
  await link(page, "Try it").click();
  await expect(prompt(page)).toHaveText("Is it plugged in?");

  await page.goBack();
  await page.getByRole("button", { name: /^Line 3/ }).click();
  await page.keyboard.type("    > Feed it");
  await expect(outline(page)).toHaveValue(`🦊?\n  Yes: Pet it\n    > Feed it\n  No: Wait`);
  await link(page, "Try it").click();
  await expect(prompt(page)).toHaveText("🦊?");
});

test("the tools move lines, and the browser can undo them", async ({ page }) => {
  await write(page, "On?\nYes: a\nNo: b");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Control+Shift+End");
  await button(page, "Indent").dblclick();
  await button(page, "Outdent").click();
  await expect(outline(page)).toHaveValue("On?\n  Yes: a\n  No: b");
  await page.keyboard.press("Control+z");
  await expect(outline(page)).toHaveValue("On?\n    Yes: a\n    No: b");
});

test("another tab's change is taken up, unless it would replace typed text", async ({ page, context }) => {
  await write(page, LAMP);
  await outline(page).blur();
  const other = await context.newPage();
  await other.goto("./#/write");
  const writeElsewhere = async (text) => {
    await outline(other).fill(text);
    await outline(other).blur();
  };
  await expect(outline(other)).toHaveValue(LAMP);
  await writeElsewhere("One?");
  await expect(outline(page)).toHaveValue(/^One\?/);

  await outline(page).fill("Mine?\nstray?");
  await writeElsewhere("Two?");
  await expect(page.getByText("changed somewhere else")).toBeVisible();
  await expect(outline(page)).toHaveValue("Mine?\nstray?");
  await outline(page).fill("Mine?");
  await button(page, "Keep my text").click();
  await expect(outline(other)).toHaveValue(/^Mine\?/);
  await link(page, "My trees").click();
  await page.getByRole("button", { name: /^Bring back .*before your text replaced it \(0 outcomes/ }).click();
  await expect(outline(other)).toHaveValue(/^Two\?/);
});

test("a draft saves and runs, and says where it is unfinished", async ({ page }) => {
  await follow(page, "Is it plugged in?\n  No: Plug it in");
  await page.reload();
  await press(page, "Yes");
  await expect(result(page)).toHaveText("This part is not written yet");
  await expectAccessible(page);
  await press(page, "Back", "No");
  await expect(result(page)).toHaveText("Plug it in");
});

test("leaving in mid-sentence still saves the guide", async ({ page }) => {
  await write(page, "Is it on?");
  await page.evaluate(() => (location.hash = "#/key"));
  await expect(page.getByRole("heading", { name: "Is it on?" })).toBeVisible();
});

test("writing in a shared guide keeps a copy of it", async ({ page, newProfile }) => {
  await write(page, LAMP);
  await link(page, "Share").click();
  const address = page.getByRole("textbox", { name: "Link", exact: true });
  await expect(address).toHaveValue(/#\/open\//);
  const visitor = await newProfile();
  await visitor.goto(await address.inputValue());
  await expect(prompt(visitor)).toHaveText("Is it plugged in?");
  await visitor.evaluate(() => (location.hash = "#/write"));
  await outline(visitor).fill("Mine?\nstray?");
  await visitor.reload();
  await expect(outline(visitor)).toHaveValue("Mine?\nstray?");
});

test("a reader uses the keyboard, resumes after a reload, and copies the trail", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await follow(page, LAMP);
  await prompt(page).waitFor();
  const before = await button(page, "Yes").boundingBox();
  await page.keyboard.press("y");
  await expect(prompt(page)).toHaveText("Does the bulb rattle?");
  expect(await button(page, "Yes").boundingBox()).toEqual(before);

  await page.reload();
  await expect(prompt(page)).toHaveText("Does the bulb rattle?");
  await page.keyboard.press("y");
  await expect(result(page)).toBeFocused();
  await button(page, "Copy my answers").click();
  await expect(page.getByText("Your answers are copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    "The lamp\n\n1. Is it plugged in? Yes\n2. Does the bulb rattle? Yes\n\nOutcome: Change the bulb\n\nLet it cool first.",
  );
  await trail(page).first().getByRole("button").click();
  await expect(prompt(page)).toHaveText("Is it plugged in?");
});

test("the key numbers the questions, and prints all of them and nothing else", async ({ page }) => {
  const chain = Array.from({ length: 250 }, (_, at) => `${"  ".repeat(at)}${at ? "No: " : ""}Step ${at + 1}?`);
  await write(page, chain.join("\n"));
  await link(page, "Key").click();
  const entries = page.getByRole("main").getByRole("listitem");
  await expect(entries).toHaveCount(200);
  await expect(entries.nth(1)).toHaveText(/^2\s*Step 2\? \(from\s1\)\s*Yes\s*\(not written yet\)\s*No\s*Go to 3$/);

  await page.evaluate(() => {
    window.print = () => (document.body.dataset.printed = document.querySelectorAll("main li").length);
  });
  await button(page, "Print").click();
  await expect(page.locator("body")).toHaveAttribute("data-printed", "250");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button").or(page.getByRole("link"))).toHaveCount(0);
});

test("an example is added once, however often it is tried", async ({ page }) => {
  for (const answer of ["Yes", "No"]) {
    await chooseGuide(page);
    await page.getByRole("button", { name: /Should the agent attack/ }).click();
    await expect(prompt(page)).toHaveText("Does it have a weapon?");
    await press(page, answer);
  }
  await expect(prompt(page)).toHaveText("Can it fight bare-handed?");
  await page.goto("./#/");
  await expect(page.getByRole("radio", { name: /Should the agent attack/ })).toHaveCount(1);
});

test("every guide screen is accessible and fits a narrow phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const inspect = async () => {
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  };
  await chooseGuide(page);
  await inspect();
  await page.getByRole("button", { name: /The internet is not working/ }).click();
  await press(page, "No", "No", "Yes", "Yes");
  await inspect();
  await press(page, "Not yet");
  await expect(result(page)).toHaveText("Restart the router");
  await inspect();
  await page.goto("./#/write");
  await expect(outline(page)).toHaveValue(/^> This takes/);
  await inspect();
  await link(page, "Key").click();
  await expect(page.getByText("Start at 1")).toBeVisible();
  await inspect();
});
