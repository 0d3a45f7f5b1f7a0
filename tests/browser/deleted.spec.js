// Recently deleted, and what the page says when there is no room.
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { BUILT_IN, download, file, fillStorage, go, importFile, lesson, notice, rows, shareLink, things } from "./support/keeping.js";
import { chooseClassic, plant, press, prompt, reveal, stump } from "./support/play.js";

const TOOLS = { title: "Tools", question: "Is it sharp?", yes: "saw", no: "hammer" };

const section = (page) => page.getByRole("region", { name: "Recently deleted" });
const toast = (page) => page.locator(".toast");

test("two deletes and a reset are all brought back after a reload", async ({ page }) => {
  await page.goto("./");
  await chooseClassic(page);
  await lesson(page, "snark");
  await plant(page);
  await plant(page, TOOLS);
  await go(page, "trees");
  for (const name of ["Delete Fruit", "Delete Tools", "Reset Animals"]) await button(page, name).click();
  await page.reload();
  await expect(rows(page)).toHaveText(BUILT_IN);
  await expect(section(page)).toContainText("30 days left");
  await expectAccessible(page);

  for (const name of ["Tools", "Fruit", "Animals, before the reset"]) await button(page, `Bring back ${name}`).click();
  await expect(rows(page)).toHaveText([...BUILT_IN, "Fruit", "Tools"]);
  await expect(section(page)).toBeHidden();
  expect(await things(page)).toContain("snark");
});

test("the tree from before a merge is brought back after a reload", async ({ page }) => {
  await plant(page);
  await go(page, "merge");
  await page.locator("input[type=file]").setInputFiles(file("Other.txt", "Q:Is it yellow?\nA:lemon\nA:plum\n"));
  await button(page, "Merge").click();
  await expect(toast(page)).toContainText("Merged into “Fruit”.");
  await page.reload();
  await go(page, "trees");
  await button(page, "Bring back Fruit, before the merge").click();
  expect(await things(page)).toEqual(["banana", "apple"]);
});

test("a pupil's games in a built-in tree are not called mine, and their merge can be undone from a new tab", async ({ page, newProfile }) => {
  await plant(page);
  await chooseClassic(page);
  await lesson(page, "snark");
  const link = await shareLink(page);

  const teacher = await newProfile();
  await teacher.goto("./#/merge");
  await teacher.locator("input[type=file]").setInputFiles(file("Form.csv", `Name,Link\nAnn Lee,${link}\nBen Roy,${link}\n`));
  await expect(teacher.getByRole("heading", { level: 2 })).toHaveText(["Ann Lee", "Ben Roy"]);
  await expect(teacher.getByText("under Recently deleted, for 30 days")).toBeVisible();
  await button(teacher, "Merge").click();
  await expect(teacher.locator(".taught")).toHaveText("I have learned snark");

  const later = await teacher.context().newPage();
  await later.goto(teacher.url());
  await teacher.close();
  await go(later, "trees");
  await later.getByRole("button", { name: /^Bring back .*, before the merge/ }).click();
  expect(await things(later)).not.toContain("snark");
});

test("with no room to keep a deleted tree, it asks first", async ({ page }) => {
  await plant(page);
  await fillStorage(page);
  await go(page, "trees");
  await button(page, "Delete Fruit").click();
  await expect(page.getByRole("dialog")).toContainText("storage is full");
  await expectAccessible(page);
  await button(page, "Cancel").click();
  await expect(rows(page)).toHaveCount(BUILT_IN.length + 1);
  await button(page, "Delete Fruit").click();
  await button(page, "Delete for good").click();
  await expect(rows(page)).toHaveCount(BUILT_IN.length);
});

test("with storage full, a restore claims no save, leaves the warning in sight and outlasts a reload", async ({ page, newProfile }) => {
  await plant(page);
  await go(page, "trees");
  const backup = await download(page, "Back up everything");

  const phone = await newProfile({ viewport: { width: 360, height: 640 } });
  await phone.goto("./");
  await fillStorage(phone);
  await importFile(phone, "backup.json", backup, "Restore the backup");
  await expect(toast(phone)).toContainText("not saved: storage is full");
  await expect(notice(phone)).toContainText("too big for the room");
  const [warning, message] = [await notice(phone).boundingBox(), await toast(phone).boundingBox()];
  expect(message.y).toBeGreaterThanOrEqual(warning.y + warning.height);

  phone.on("dialog", (dialog) => dialog.accept());
  await phone.reload();
  await expect(rows(phone)).toHaveText([...BUILT_IN, "Fruit"]);
  await expect(notice(phone)).toContainText("not saved");
});

test("a damaged tree in a backup is named, and the others are restored", async ({ page, newProfile }) => {
  await plant(page);
  await plant(page, TOOLS);
  await go(page, "trees");
  const backup = (await download(page, "Back up everything")).replace("guessing", "nonsense");

  const wiped = await newProfile();
  await wiped.goto("./#/import");
  await wiped.locator("input[type=file]").setInputFiles(file("backup.json", backup));
  await expect(wiped.getByText("“Fruit” cannot be read")).toBeVisible();
  await expectAccessible(wiped);
  await button(wiped, "Restore the backup").click();
  await expect(toast(wiped)).toContainText("except for “Fruit”");
  await expect(rows(wiped)).toHaveText([...BUILT_IN, "Tools"]);
});

test("a game goes on when another tab deletes its tree", async ({ page, context }) => {
  await plant(page);
  await chooseClassic(page);
  await press(page, "Start", "Yes");
  const other = await context.newPage();
  await other.goto("./#/trees");
  await button(other, "Delete Fruit").click();
  await expect(notice(page)).toContainText("“Fruit” was deleted in another tab.");
  await expect(prompt(page)).toHaveText("Is it a banana?");
  await page.reload();
  await expect(prompt(page)).toHaveText("Is it a banana?");
  await press(page, "Yes");
  await expect(rows(other)).toHaveText([...BUILT_IN, "Fruit"]);
});

test("a new name and pasted text outlast a reload", async ({ page }) => {
  await plant(page);
  await go(page, "trees");
  await button(page, "Rename Fruit").click();
  const name = page.getByRole("textbox", { name: "Name" });
  await name.fill("Animals");
  await page.reload();
  await expect(name).toHaveValue("Animals");
  await button(page, "Rename").click();
  await expect(page.getByText("already called “Animals”")).toBeVisible();

  await go(page, "import");
  await page.getByText("Paste text or a link instead").click();
  await page.getByLabel("Text to import").fill("Does it bark?");
  await page.reload();
  await expect(page.getByLabel("Text to import")).toHaveValue("Does it bark?");
});

test("an empty Home Screen app says where Safari's trees are", async ({ page }) => {
  await page.addInitScript(() => (navigator.standalone = true));
  await page.goto("./");
  await expect(notice(page)).toContainText("This app and Safari each keep their own trees.");
  await button(page, "OK").click();
  await page.reload();
  await button(page, "Start").waitFor();
  await expect(notice(page)).toBeHidden();
});

for (const reloads of [false, true]) {
  test(`a half-taught lesson comes back with its tree${reloads ? ", after a reload too" : ""}`, async ({ page }) => {
    await plant(page);
    await press(page, "Start");
    await stump(page);
    await reveal(page, "lemon");
    const question = page.getByRole("combobox", { name: "A yes or no question" });
    await question.fill("Is it sour?");
    await go(page, "trees");
    await button(page, "Delete Fruit").click();
    if (reloads) await page.reload();
    await button(page, "Bring back Fruit").click();
    await page.getByRole("button", { name: /^Fruit/ }).click();
    await page.getByRole("link", { name: "Carry on where you were" }).click();
    await expect(question).toHaveValue("Is it sour?");
  });
}
