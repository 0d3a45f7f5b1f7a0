// Teaching through what interrupts it: a reload, Back, a second tab. And names that are taken.
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { chooseClassic, distinguish, plant, press, prompt, result, reveal, stump, teach } from "./support/play.js";

const thingField = (page) => page.getByRole("combobox", { name: "What were you thinking of?" });
const questionField = (page) => page.getByRole("combobox", { name: "A yes or no question" });

async function startClassic(page, tree) {
  await plant(page, tree);
  await chooseClassic(page);
  await press(page, "Start");
}

test("after a lesson and a reload, a jump back shows the question that was asked", async ({ page }) => {
  await page.goto("./");
  await press(page, "Start");
  await stump(page);
  await teach(page, "glimmerwing", "Does it glimmer?");
  await press(page, "Play again");
  const asked = [];
  for (const answer of ["Yes", "No", "No", "Probably", "No", "No", "Yes", "No"]) {
    asked.push(await prompt(page).textContent());
    await press(page, answer);
  }
  const pending = await prompt(page).textContent();
  await page.reload();
  await expect(prompt(page)).toHaveText(pending);
  for (const question of asked.reverse()) {
    await press(page, "Back");
    await expect(prompt(page)).toHaveText(question);
  }
});

test("a second tab opened mid-game has a game and a lesson of its own", async ({ page, context }) => {
  await startClassic(page);
  await press(page, "No");
  const other = await context.newPage();
  await other.goto("./");
  await press(other, "No");
  await reveal(other, "plum");
  await questionField(other).fill("Is it pur");

  await press(page, "No");
  await teach(page, "cherry", "Is it tiny?");
  await other.bringToFront();
  await expect(questionField(other)).toHaveValue("Is it pur");
  await distinguish(other, "Is it purple?");
  await expect(other.getByText("I will remember a plum next time.")).toBeVisible();

  await page.bringToFront();
  await expect(page.getByText("I will remember a cherry next time.")).toBeVisible();
  await press(page, "Play again", "No", "No", "Yes");
  await expect(prompt(page)).toHaveText("Is it a plum?");
});

test("the teaching form outlasts a reload and the browser's Back", async ({ page }) => {
  await startClassic(page);
  await stump(page);
  await thingField(page).pressSequentially("plum");
  await page.reload();
  await expect(thingField(page)).toHaveValue("plum");
  await button(page, "Next").click();
  await questionField(page).pressSequentially("Is it purple");
  await page.getByRole("radio", { name: "Yes", exact: true }).check();
  await page.goBack();
  await page.getByRole("link", { name: "Carry on where you were" }).click();
  await page.reload();
  await expect(questionField(page)).toHaveValue("Is it purple");
  await button(page, "Save the lesson").click();
  await expect(result(page)).toHaveText("Thanks for teaching me!");
});

test("a thing can share its name with another", async ({ page }) => {
  await startClassic(page, { title: "Stuff", question: "Is it hard?", yes: "rock", no: "turkey" });
  await stump(page);
  await reveal(page, "Turkey");
  await expect(page.getByRole("heading")).toHaveText("You said no to a turkey. Is yours the same thing?");
  await expectAccessible(page);
  await button(page, "No, mine is different").click();
  await page.getByLabel("A word or two to tell them apart").fill("the country");
  await expectAccessible(page);
  await button(page, "Next").click();
  await distinguish(page, "Is it a place?");
  await press(page, "Play again", "No", "Yes");
  await expect(prompt(page)).toHaveText("Is it Turkey, the country?");
});

test("a thing can be taught, though another goes by that name", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("radio", { name: /Anything/ }).check();
  await press(page, "Start");
  await stump(page);
  await reveal(page, "settee");
  await button(page, "No, mine is different").click();
  await distinguish(page, "Is it a boat with a pointed sail?");
  await page.reload();
  await expect(page.getByText("Now I know a settee.")).toBeVisible();
});

test("a near miss has no main button, and a plural has", async ({ page }) => {
  await startClassic(page, { title: "Stuff", question: "Is it a colour?", yes: "blue", no: "apple" });
  await stump(page);
  await reveal(page, "Bluey");
  await expect(button(page, "Yes, blue")).not.toHaveClass(/primary/);
  await button(page, "Back").click();
  await reveal(page, "blues");
  await expect(button(page, "Yes, blue")).toHaveClass(/primary/);
});

test("a question that the wrong guess answers alike is refused, and says why", async ({ page }) => {
  await plant(page);
  await press(page, "Start", "Yes");
  await stump(page);
  await reveal(page, "lemon");
  await distinguish(page, "Is it yellow?");
  await expect(page.getByText("I have “Yes” for a banana too")).toBeVisible();
  await expectAccessible(page);
  await distinguish(page, "Is it sour?");
  await expect(result(page)).toHaveText("Thanks for teaching me!");
});

test("a known question is offered by its meaning", async ({ page }) => {
  await page.goto("./");
  await chooseClassic(page);
  await press(page, "Start");
  await stump(page);
  await reveal(page, "glimmerwing");
  await questionField(page).fill("dose it go baa");
  await expectAccessible(page);
  await page.getByRole("option", { name: "Does it bleat?" }).click();
  await expect(questionField(page)).toHaveValue("Does it bleat?");
});
