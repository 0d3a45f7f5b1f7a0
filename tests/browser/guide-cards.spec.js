// A guide's introduction, notes and labels on the Tree screen.
import { expectRows, item, openInEditor, show } from "./support/editor.js";
import { button, expect, expectAccessible, test } from "./support/fixtures.js";

const support = (note) => ({ outcome: "Call support", note });
const guide = (...notes) =>
  JSON.stringify({
    type: "twigged-tree",
    version: 2,
    kind: "guide",
    tree: [{ question: "pH meter?" }, support(notes[0]), { question: "On?" }, support(notes[1]), { question: "Hot?" }, support(notes[2]), { outcome: "Wait" }],
  });
const field = (page, name) => page.getByRole("textbox", { name, exact: true });

test("a question's note and labels and the introduction are typed on its card, and outlast a reload", async ({ page }) => {
  await openInEditor(page, guide());
  await show(page, "Outline");
  await field(page, "What to do or look at first").fill("Read the lid.");
  await field(page, "First answer").fill("No");
  await field(page, "Introduction to the guide").click();
  await expect(page.getByText("Both answers are called “No”")).toBeVisible();
  await field(page, "First answer").fill("mA");
  await field(page, "Second answer").fill("iPhone");
  await field(page, "Introduction to the guide").fill("Keep calm.");
  await expectAccessible(page);
  await page.reload();
  await show(page, "Outline");
  await expectRows(page, ["pH meter?", "mA: Call support", "iPhone: On?", "Yes: Call support", "No: Hot?", "Yes: Call support", "No: Wait"]);
  await expect(field(page, "What to do or look at first")).toHaveValue("Read the lid.");
  await expect(field(page, "Introduction to the guide")).toHaveValue("Keep calm.");
});

test("copies of an outcome share their note, and Check finds one that does not", async ({ page }) => {
  await openInEditor(page, guide("Ring 1", "Ring 1", "Ring 1"));
  await show(page, "Outline");
  const copy = (at) => item(page, "Yes: Call support").nth(at);
  await copy(0).click();
  await expect(page.getByText("This note is shared by 3 places.")).toBeVisible();
  await field(page, "Note").fill("Ring 2");
  await copy(2).click();
  await expect(field(page, "Note")).toHaveValue("Ring 2");

  await button(page, "Give this place its own").click();
  await field(page, "Note for this place only").fill("");
  await button(page, "Save").click();
  await expect(page.getByText("The note differs in 2 other places.")).toBeVisible();
  await expectAccessible(page);
  await show(page, "Check");
  await expect(page.getByText("“Call support” has no note here, but says “Ring 2” in 2 other places.")).toBeVisible();
  await button(page, "Use that note here").click();
  await expect(page.getByText("No problems found.")).toBeVisible();
});

test("new words for an outcome are offered to its copies", async ({ page }) => {
  await openInEditor(page, guide("Ring 1", "Ring 1", "Ring 1"));
  await show(page, "Outline");
  await item(page, "Yes: Call support").nth(1).click();
  await field(page, "Outcome").fill("Call 555");
  await expect(page.getByText("It is still “Call support” in 2 other places.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Change it everywhere").click();
  await expect(item(page, "Yes: Call 555")).toHaveCount(3);
  await expect(page.getByText("This note is shared by 3 places.")).toBeVisible();
  await expect(page.getByText("It is still")).toBeHidden();
});
