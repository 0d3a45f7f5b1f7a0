// Learning a guide from a table on the Import screen.
import { pick } from "./support/files.js";
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { press, pressBack, prompt } from "./support/play.js";

const RIDES = "Case,Sky,Road,Cycle\nC1,clear,dry,Yes\nC2,clear,icy,No\nC3,rain,dry,No\nC4,rain,icy,No\n";

const lines = (page) => page.getByRole("list", { name: "The guide" }).getByRole("listitem");

test("a table's column and limits are chosen, and its guide is followed", async ({ page }) => {
  await page.goto("./#/import");
  await pick(page, { "rides.csv": RIDES });
  const column = page.getByLabel("Column to decide");
  await expect(column.locator(":checked")).toHaveText("Cycle");
  await expect(lines(page)).toHaveText(["Is the sky clear?", "Yes Is the road dry?", "Yes Cycle: Yes", "No Cycle: No", "No Cycle: No"]);
  await expect(page.getByText("2 outcomes in 3 places")).toBeVisible();
  await expect(page.getByText("100% right 4 of 4 rows that it learned from")).toBeVisible();
  await expectAccessible(page);

  await column.focus();
  await column.selectOption({ label: "Road" });
  await page.getByLabel("Most questions in a row").selectOption({ label: "1" });
  await expect(lines(page)).toHaveText(["Cycle?", "Yes dry", "No icy"]);
  await expect(column).toBeFocused();

  await page.getByRole("radio", { name: "Guessing tree" }).check();
  await expect(column).toBeHidden();
  await page.getByRole("radio", { name: "Decision guide" }).check();
  await expect(column.locator(":checked")).toHaveText("Road");
  await expect(lines(page)).toHaveCount(3);

  await button(page, "Add this tree").click();
  await press(page, "Start");
  await expect(prompt(page)).toHaveText("Cycle?");
  await press(page, "No");
  await expect(page.getByText("True of 2 of the 3 examples like this.")).toBeVisible();
});

test("a table and its choices outlast Back from the steps, and a reload", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Import" }).click();
  await pick(page, { "rides.csv": RIDES });
  const column = page.getByLabel("Column to decide");
  await column.selectOption({ label: "Road" });
  await expect(lines(page).first()).toHaveText("Cycle?");
  const sheet = page.getByRole("dialog");
  await button(page, "Grow it step by step").click();
  await button(sheet, "Next step").dblclick();
  await expect(sheet.getByRole("status")).toHaveText("Question 1 of 2");
  await pressBack(page);
  await expect(sheet).toBeHidden();
  await expect(column).toBeVisible();

  await page.reload();
  await expect(column.locator(":checked")).toHaveText("Road");
  await button(page, "Grow it step by step").click();
  await page.keyboard.press("Escape");
  await expect(button(page, "Grow it step by step")).toBeFocused();
  await button(page, "Add this tree").click();
  await expect(button(page, "Start")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Import a tree" })).toBeVisible();
  await expect(column).toBeHidden();
});
