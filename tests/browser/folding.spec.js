import { GOAL, PHONE, SOLUTION, START, atRest, board, button, drag, expect, handle, middle, random, test } from "./fixtures.js";

test.beforeEach(({ page, site }) => page.goto(site));

async function expectSolved(page) {
  await expect(board(page)).toHaveAttribute("data-position", GOAL);
  await expect(board(page)).toHaveAttribute("data-board", "4' 3'* 2' / 5' 6'* 1' / . 7'* 8'");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Solved! Three linked rings in 10 folds.");
}

test("ten clicks solve it, without waiting for animations", async ({ page }) => {
  await expect(board(page)).toHaveAttribute("data-position", START);
  for (const fold of SOLUTION) await handle(page, fold).click();
  await expectSolved(page);
});

test("the keyboard solves it", async ({ page }) => {
  await expect(board(page)).toBeVisible();
  for (const fold of SOLUTION) {
    for (let tabs = 0; (await page.evaluate(() => document.activeElement.dataset.fold)) !== fold; tabs++) {
      expect(tabs).toBeLessThan(45);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
    await expect(page.getByRole("status").filter({ hasText: "After" })).toHaveCount(1);
  }
  await expectSolved(page);
  await page.keyboard.press("Control+z");
  await expect(board(page)).not.toHaveAttribute("data-position");
  await page.keyboard.press("ArrowUp");
  await expect(page.locator(".handle:focus")).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps solve it, through the chooser where handles are close", async ({ page }) => {
    let choosers = 0;
    for (const fold of SOLUTION) {
      const before = await board(page).getAttribute("data-board");
      await handle(page, fold).tap();
      await expect(page.locator(`.chooser, svg[data-board]:not([data-board="${before}"])`)).toHaveCount(1);
      if (await page.locator(".chooser").isVisible()) {
        choosers++;
        await page.locator(`.chooser [data-fold="${fold}"]`).tap();
      }
    }
    await expectSolved(page);
    expect(choosers).toBeGreaterThan(0);
  });
});

test("every handle of a sample of deep stacks can be hit", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(board(page)).toBeVisible();
  const pick = random(5);
  let deep = 0;
  for (let move = 0; move < 80; move++) {
    const missed = await page.locator(".handle").evaluateAll((handles) =>
      handles.filter((own) => [own, own.querySelector(".tab")].some((part) => {
        const box = part.getBoundingClientRect();
        return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)?.closest(".handle") !== own;
      })).map((own) => own.dataset.fold));
    const text = await board(page).getAttribute("data-board");
    expect(missed, text).toEqual([]);
    if (text.split(" ").some((stack) => stack.split("-").length >= 4)) deep++;
    await page.locator(".handle").nth(pick(await page.locator(".handle").count())).click();
  }
  expect(deep).toBeGreaterThan(30);
});

test("a long drag folds, and a short one springs back", async ({ page }) => {
  const tile = await middle(handle(page, "4,5 left over"), 110, -30);
  await drag(page, tile, { x: tile.x - 30, y: tile.y }, { release: false });
  await expect(page.locator("[data-moving]")).toHaveCount(1);
  await page.mouse.up();
  await atRest(page);
  await expect(board(page)).toHaveAttribute("data-board", START);
  await drag(page, tile, { x: tile.x - 200, y: tile.y });
  await expect(page.locator(".moves li")).toHaveText(["4,5 left over"]);
});

test("hover tells what will move, and a fixed edge tells why not", async ({ page }) => {
  await handle(page, "1,8 right under").hover();
  await expect(page.locator(".caption")).toHaveText("Fold the left column (tiles 1 and 8) to the right, passing under.");
  await page.locator(".edge[data-fixed]").first().click();
  await expect(page.locator(".caption")).toHaveText("The strings do not hinge there.");
});

test("a fold-out is one click and one undo, and the notch folds it back", async ({ page }) => {
  await expect(page.locator(".handle[data-kind=fold-out]")).toHaveCount(4);
  await page.locator(".handle[data-kind=fold-out][data-fold^='4,5 left under; 4 down']").click();
  await expect(board(page)).toHaveAttribute("data-board", ". 3* 4 / 1 2* 5 / 8 7* 6");
  await expect(page.locator(".handle[data-kind=fold-out]")).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(board(page)).toHaveAttribute("data-board", START);
  await button(page, "Redo").click();
  await page.getByRole("button", { name: /Fold-out: move tiles 3, 4 and 5/ }).click();
  await expect(board(page)).toHaveAttribute("data-board", START);
});

test("the puzzle turns, squares up, scrambles and resets", async ({ page }) => {
  await button(page, "Turn over").click();
  await button(page, "Rotate").click();
  await expect(board(page)).toHaveAttribute("data-board", "5'< 4'< / 6'> 3'> / 7'< 2'< / 8'> 1'>");
  await expect(board(page)).toHaveAttribute("data-position", START);
  await button(page, "Square up").click();
  await expect(board(page)).toHaveAttribute("data-board", START);
  await page.locator(".moves button").first().click();
  await expect(board(page)).toHaveAttribute("data-board", "4'* 3' 2'* 1' / 5'* 6' 7'* 8'");
  await button(page, "Scramble").click();
  await expect(board(page)).not.toHaveAttribute("data-position", START);
  await button(page, "Reset").click();
  await expect(board(page)).toHaveAttribute("data-board", START);
});
