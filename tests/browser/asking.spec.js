// The games in which the player guesses: a secret of the open tree, the daily puzzle and challenges.
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { download, file, go } from "./support/keeping.js";
import { phone } from "./support/layout.js";
import { plant } from "./support/play.js";

const field = (page) => page.getByRole("textbox", { name: "Your question or guess" });
const reply = (page) => page.locator("#reply");
const heading = (page) => page.getByRole("heading", { level: 1 });

/** Types something that is surely understood, and presses Enter. */
async function ask(page, typed) {
  await field(page).fill(typed);
  await page.locator(".offers .sure").waitFor();
  await field(page).press("Enter");
}

async function giveUp(page) {
  await button(page, "Give up").click();
  await expect(page.getByRole("dialog").getByRole("button")).toHaveText(["", "Cancel", "Tell me"]);
  await button(page, "Tell me").click();
  await expect(heading(page)).toContainText("It was");
  return (await heading(page).textContent()).match(/It was (.*)\./)[1];
}

test("a challenge is sent, played by keyboard in two tabs, and corrected", async ({ page, newProfile }) => {
  await page.goto("./#/guess");
  await page.getByRole("link", { name: "Challenge a friend" }).click();
  await page.getByRole("combobox", { name: "Your secret" }).fill("Giraffes");
  await button(page, "Make the link").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await expectAccessible(page);

  const friend = await newProfile({ permissions: ["clipboard-read", "clipboard-write"] });
  await friend.goto(link);
  await reply(friend).waitFor();
  await friend.keyboard.type("does it have a long neck\n");
  await expect(reply(friend)).toHaveText("Does it have a long neck?Yes");

  await field(friend).fill("is it harmless");
  await expect(friend.locator(".offers button").first()).toHaveText("Can it be dangerous to people? (the opposite)");
  await field(friend).clear();

  // An offer in other words takes a second Enter.
  await friend.keyboard.type("is it awake at night\n");
  await expect(friend.locator(".offers button").first()).toBeFocused();
  await expect(friend.getByText("Turn 2 of 20")).toBeVisible();
  await friend.keyboard.press("Enter");
  await expect(reply(friend)).toContainText("night?No");
  await expect(field(friend)).toBeFocused();
  await expectAccessible(friend);

  const other = await friend.context().newPage();
  await other.goto(link);
  await ask(other, "does it have a long neck");
  await expect(reply(other)).toContainText("You asked that before");
  await ask(other, "bigger than a cat");
  await expect(friend.getByText("Turn 4 of 20")).toBeVisible();
  await other.close();
  await ask(friend, "giraffe");
  await friend.reload();
  await expect(heading(friend)).toHaveText("Yes! It is a giraffe!");
  await expect(friend.getByText(/^I would/)).toBeVisible();
  await expectAccessible(friend);

  await button(friend, "Share result").click();
  await expect.poll(() => friend.evaluate(() => navigator.clipboard.readText())).toBe(`Twigged challenge: 4/20\n🌿🍂🌿🍎\n${link}`);
  await button(friend, "Wrong? Does it have a long neck?").click();
  await button(friend, "No").click();
  await expect(friend.getByText("I will remember that.")).toBeVisible();
  await friend.reload();
  await expect(friend.getByText("Corrected to No")).toBeVisible();
  await button(friend, "Undo Does it have a long neck?").click();
  await expect(button(friend, "Wrong? Does it have a long neck?")).toBeVisible();

  await page.goto(link.slice(0, -3));
  await expect(page.getByRole("alert")).toContainText("cut off");
});

test("You guess carries on after a reload or a look elsewhere, and needs a tree that knows enough", async ({ page }) => {
  await page.goto("./#/guess");
  await page.locator(".offers button").first().dblclick();
  await page.getByRole("button", { name: /^Hint/ }).click();
  await expect(reply(page)).toContainText("Hint:");
  const said = await reply(page).textContent();
  await field(page).fill("half a quest");
  await go(page, "trees");
  await page.goBack();
  await page.reload();
  await expect(reply(page)).toHaveText(said);
  await expect(field(page)).toHaveValue("half a quest");
  await expect(page.getByText("Turn 3 of 20")).toBeVisible();

  const secret = await giveUp(page);
  await page.getByRole("link", { name: "Challenge a friend" }).click();
  await button(page, "Make the link").waitFor();
  await page.goBack();
  await expect(heading(page)).toHaveText(`It was ${secret}.`);
  await button(page, "Play again").click();
  await expect(field(page)).toHaveValue("");
  expect(await giveUp(page)).not.toBe(secret);
  await go(page, "trees");
  await go(page, "guess");
  await expect(page.getByText("Turn 1 of 20")).toBeVisible();

  await plant(page);
  await go(page, "guess");
  await expect(page.getByRole("alert")).toContainText("does not know enough");
  await go(page, "challenge");
  await expect(heading(page)).toHaveText("Challenge a friend");
  await expect(page.getByRole("alert")).toContainText("does not know enough");
});

test("the daily puzzle is the same for everyone, and midnight loses nothing", async ({ page, newProfile }) => {
  const peeker = await newProfile({ timezoneId: "Pacific/Auckland" });
  await peeker.clock.setFixedTime("2027-03-09T12:00:00Z");
  await peeker.goto("./#/daily");
  const secret = await giveUp(peeker);
  await go(peeker, "daily/2027-03-11");
  await expect(peeker.getByRole("alert")).toContainText("not out yet");

  await page.clock.setFixedTime(new Date(2027, 2, 10, 23, 59));
  await page.goto("./#/daily");
  await ask(page, "is it alive");
  await page.clock.setFixedTime(new Date(2027, 2, 11, 0, 1));
  await page.reload();
  await expect(reply(page)).toContainText("Is it alive?");
  await ask(page, `is it ${secret}`);
  await expect(page.getByText("Your streak is 1 day.")).toBeVisible();

  await page.getByRole("link", { name: "Today's puzzle" }).click();
  await expect(page.getByText("Turn 1 of 20")).toBeVisible();
  await page.getByText("Past days").click();
  await expect(page.getByRole("link", { name: /10.*2 turns/ })).toBeVisible();
  await expectAccessible(page);
});

test("a backup with only scores is restored", async ({ page, newProfile }) => {
  await page.goto("./#/daily");
  const secret = await giveUp(page);
  await go(page, "trees");
  const backup = await download(page, "Back up everything");

  const wiped = await newProfile();
  await wiped.goto("./#/import");
  await wiped.locator("input[type=file]").setInputFiles(file("backup.json", backup));
  await expect(wiped.getByText("A backup of your scores.")).toBeVisible();
  await button(wiped, "Restore the backup").click();
  await expect(wiped.getByText("The backup is restored.")).toBeVisible();
  await go(wiped, "daily");
  await expect(heading(wiped)).toHaveText(`It was ${secret}.`);
});

test("a small phone shows the answers and the tools, and the reply above a keyboard", async ({ newProfile }) => {
  const page = await phone(newProfile, { width: 360, height: 640 });
  await page.clock.setFixedTime(new Date(2027, 0, 6, 12));
  await page.goto("./#/daily");
  for (const letter of "qxzjv") await ask(page, `does it end with ${letter}`);
  await field(page).blur();
  for (const part of [button(page, "Give up"), page.locator(".told li").nth(2)]) await expect(part).toBeInViewport({ ratio: 0.95 });

  await page.setViewportSize({ width: 360, height: 330 });
  await ask(page, "is it bigger than a cat");
  await field(page).evaluate((input) => input.scrollIntoView({ block: "center" }));
  for (const part of [reply(page), field(page)]) await expect(part).toBeInViewport({ ratio: 0.95 });
});
