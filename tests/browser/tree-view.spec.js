// Looking at trees: moving the picture, and drawing only what is in view.
import { item, openInEditor, preorder, search, selected, show, tree } from "./support/editor.js";
import { button, expect, expectAccessible, test } from "./support/fixtures.js";

function even(count, first = 0) {
  if (count === 1) return [`thing ${first}`];
  const half = count >> 1;
  return [`Is it below ${first + half}?`, ...even(half, first), ...even(count - half, first + half)];
}

const chain = (depth) => [...Array.from({ length: depth }, (_, n) => [`Is it number ${n}?`, `thing ${n}`]).flat(), `thing ${depth}`];

for (const [shape, words] of [
  ["broad", even(20_001)],
  ["deep", chain(20_000)],
]) {
  test(`a ${shape} tree of 20,001 things draws few elements`, async ({ page }) => {
    test.slow();
    const expectFew = async () => expect(await tree(page).locator("*").count()).toBeLessThan(600);
    await openInEditor(page, preorder(words));
    await expectFew();
    await button(page, "Unfold everything").click();
    await expect(page.getByRole("treeitem")).toHaveCount(1);
    await expectFew();

    await search(page, "thing 17000");
    await expect(selected(page)).toHaveAccessibleName(/: thing 17000$/);
    await expect(selected(page)).toBeInViewport({ ratio: 1 });
    await expectFew();

    await show(page, "Outline");
    await expect(selected(page)).toBeInViewport();
    await tree(page).evaluate((outline) => outline.scrollTo(0, outline.scrollHeight));
    await expect(item(page, "No: thing 20000")).toBeInViewport();
    await expectFew();
    await expectAccessible(page);
    await tree(page).press("Home");
    await expect(selected(page)).toBeInViewport();
  });
}

test("the picture pans, zooms, pinches, folds and fits", async ({ page }) => {
  await openInEditor(page, preorder(even(4)));
  const root = item(page, "Is it below 2?");
  const box = () => root.boundingBox();
  await expect(item(page, "No: thing 3")).toBeInViewport({ ratio: 1 });
  const start = await box();

  await item(page, "Yes: thing 0").hover();
  await page.mouse.down();
  const grabbed = await item(page, "Yes: thing 0").boundingBox();
  await page.mouse.move(grabbed.x + grabbed.width / 2 + 60, grabbed.y + grabbed.height / 2, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => Math.round((await box()).x - start.x)).toBe(60);
  await expect(root).toHaveAttribute("aria-selected", "true");

  await button(page, "Zoom in").click();
  await expect.poll(async () => (await box()).width).toBeGreaterThan(start.width * 1.3);
  await button(page, "Fit to screen").click();
  await expect.poll(box).toEqual(start);

  const touch = await page.context().newCDPSession(page);
  const fingers = (type, apart) => {
    const touchPoints = apart ? [-1, 1].map((side, id) => ({ id, x: start.x + 100, y: start.y + side * apart })) : [];
    return touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await fingers("touchStart", 60);
  await fingers("touchMove", 90);
  await fingers("touchEnd");
  await expect.poll(async () => (await box()).width / start.width).toBeCloseTo(1.5, 1);

  await button(page, "Fit to screen").click();
  await item(page, "Yes: Is it below 1?").locator(".spot-fold").click();
  await expect(page.getByRole("treeitem")).toHaveCount(5);
  await expect(selected(page)).toHaveAttribute("aria-expanded", "false");
  await expectAccessible(page);
});

test("a tap on the silhouette goes to that part of the tree", async ({ page }) => {
  await page.goto("./#/tree");
  await button(page, "Unfold everything").click();
  await expect(page.getByRole("treeitem")).toHaveCount(1);
  await expectAccessible(page);
  await tree(page).click();
  await expect(selected(page)).not.toHaveAttribute("aria-level", "1");
  await expect(selected(page).locator(".spot-text")).toBeInViewport();
});
