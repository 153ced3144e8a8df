import init, { magic } from "../../dist/core.js";
import { GOAL, START, atRest, board, button, copied, drag, expect, fold, followDot, middle, pressEdge, sharedLink, tab, test } from "./fixtures.js";

const MASTER_ROUTE = `3,4,5,9,10,11 left over shear; 3,4,5,6 down over; 4,5,6,7,9,10 right over shear; 3,4,5,6,7 up under;
  2,3,4,5,6,10 left over shear; 8,9 up over; 8 left over; 5,7,8,9,10,11 right over shear; 2,3,4,5,6 up over; 7,8 up under;
  3,4,6,7 right under shear; 4,5,8,9 down over shear; 10 left under; 9,10 down under; 7,8 right over`.split(/;\s+/);

test.beforeEach(({ page, site }) => page.goto(site));

test("a tube is built by pointer, looked at from another side, and flattened", async ({ page }) => {
  await button(page, "Fold in 3D").click();
  await atRest(page);
  await drag(page, await middle(board(page), 190, 30), await middle(board(page), 190, -130));
  await expect(page.locator(".moves li")).toHaveText([/quarter$/]);
  await button(page, "Undo").click();
  for (const name of ["4,5 left over quarter", "1,8 right over quarter"]) await fold(page, name);
  await pressEdge(page.locator(".handle[data-fold^='1,2,7,8 right over'], .handle[data-fold^='3,4,5,6 left over']").first());
  await expect(board(page)).toHaveAttribute("data-board", /^@7f727f72/);
  await atRest(page);
  for (const label of ["Reset the view", "Reset"]) {
    await drag(page, await middle(board(page), -400, 200), await middle(board(page), -250, 180));
    await expect(button(page, "Reset the view")).toBeVisible();
    await button(page, label).click();
    await expect(button(page, "Reset the view")).toHaveCount(0);
  }
  await button(page, "Undo").click();
  await button(page, "Flatten it").click();
  await expect(board(page)).toHaveAttribute("data-board", /^[\d.]/);
});

test("every walkthrough in the gallery is followed by hand", async ({ page }) => {
  test.setTimeout(400_000);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await tab(page, "Catalog").click();
  await page.getByRole("link", { name: "Shapes" }).click();
  await expect(page.locator("article > ul .entry")).toHaveCount(17);
  for (let shape = 0; shape < 17; shape++) {
    const name = await page.locator(".entry h2").nth(shape).textContent();
    await page.locator(".entry").nth(shape).getByRole("button").click();
    await expect(page.locator(".steps")).toBeVisible({ timeout: 70_000 });
    while ((await page.locator(".dot").count()) > 0) await followDot(page);
    await expect(page.locator(".count")).toHaveText(/^(\d+)\/\1$/);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`You made the ${name.toLowerCase()}!`);
    await page.goBack();
  }
});

test("a shape has a walkthrough, and the solver gets home from it", async ({ page }) => {
  await tab(page, "Catalog").click();
  await page.getByRole("link", { name: "Shapes" }).click();
  await page.locator("article > ul .entry", { hasText: "Chair" }).getByRole("button").click();
  await expect(page.getByText("The way to the chair: 4 moves, and 2 turns of the whole toy")).toBeVisible();
  await expect(page.locator(".goal").getByRole("img")).toHaveAccessibleName(/Standing in 3D/);
  await page.getByRole("slider").press("End");
  await expect(board(page)).toHaveAttribute("data-board", "@8d50605f-ul");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("You made the chair!");
  await button(page, "Dismiss").click();
  await button(page, "Show the way").click();
  await expect(page.locator(".steps")).toBeVisible();
  await page.getByRole("slider").press("End");
  await expect(board(page)).toHaveAttribute("data-position", GOAL);
});

test("the Master is played to its goal, hint by hint", async ({ page }) => {
  await button(page, "Master").click();
  for (let moves = 0; moves < 18; moves++) {
    await button(page, "Hint").click();
    await button(page, "Make it").click();
  }
  await expect(board(page)).toHaveAttribute("data-position", "2 3* . . / 1 4* 5 . / 12 11* 6 7* / . 10* 9 8*");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/Solved!.*18 folds/);
});

test("the Master is played to its goal on the board, shears included", async ({ page }) => {
  await button(page, "Master").click();
  for (const name of MASTER_ROUTE) await fold(page, name);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/Solved!.*15 moves/);
});

test("a long search shows its progress and can be cancelled", async ({ page, site }) => {
  await page.goto(`${site}#find`);
  await button(page, "Type or paste").click();
  await init();
  // Only rings larger than the Master take long enough.
  const { position } = magic.catalog({ tiles: 16 }).at(-1);
  await page.getByRole("textbox").fill(position);
  await button(page, "Show the way to the start").click();
  await expect(page.getByText(/Searching: [1-9]\d* thousand/)).toBeVisible();
  await button(page, "Cancel").click();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("the Mini is solved by clicks, shears included", async ({ page }) => {
  await button(page, "Mini").click();
  for (let moves = 0; moves < 11; moves++) {
    await button(page, "Hint").click();
    await followDot(page);
  }
  await expect(board(page)).toHaveAttribute("data-position", "1 4* / 2 3*");
});

for (const storage of ["works", "throws"]) {
  test(`a challenge has a par and a best result where storage ${storage}`, async ({ page }) => {
    if (storage === "throws") {
      await page.addInitScript(() => {
        for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get: () => { throw new Error("denied"); } });
      });
    }
    await tab(page, "Learn").click();
    await page.reload();
    await page.getByRole("link", { name: /Open it out/ }).click();
    await expect(page.getByText("Par: 2 · Made: 0")).toBeVisible();
    for (const name of ["3,4 up over", "3,4,5,6 right over"]) await fold(page, name);
    await expect(page.getByText("Par: 2 · Made: 2 · Your best: 2")).toBeVisible();
    await page.goBack();
    await page.reload();
    await expect(page.locator(".entry", { hasText: "Open it out" })).toHaveText(storage === "works" ? /Done★ Par, 2$/ : "Open it out");
  });
}

test("any position is shared as a challenge", async ({ page }) => {
  await fold(page, "4,5 left over");
  await page.getByText("Challenge a friend").click();
  await page.goto(await copied(page, "Copy a challenge: from a new toy to here"));
  await expect(board(page)).toHaveAttribute("data-board", START);
  await expect(page.getByText("Par: 1")).toBeVisible();
  await fold(page, "4,5 left over");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Solved in 1 fold. That is par: nobody can do better!");
});

test("a shape of the atlas is found by its filters, made by hand, named and remembered", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await tab(page, "Catalog").click();
  await page.getByRole("link", { name: "Shapes" }).click();
  await expect(page.getByText("265 shapes, of which you have made 0.")).toBeVisible();
  // The later pictures follow the first screen's.
  await expect(page.locator(".entry .still:has(path)")).toHaveCount(17 + 24);
  await page.getByLabel("Difficulty").selectOption("No route found");
  await expect(page.getByText("15 shapes, of which")).toBeVisible();
  await page.getByLabel("Difficulty").selectOption("7 to 12 moves");
  await page.getByLabel("Symmetry").selectOption("Not symmetric");
  const first = page.locator(".survey .entry").first();
  const number = /\d+/.exec(await first.locator("h3").textContent())[0];
  await first.getByRole("link").first().click();
  await expect(page.locator(".steps")).toBeVisible();
  while ((await page.locator(".dot").count()) > 0) await followDot(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`You made shape no. ${number}!`);
  await page.goBack();
  await expect(first).toContainText(`No. ${number}Made`);
});

const COMPOUND = "4 compound 0 -1 0 -1 +1 -2 0 +1";

test("a shape that needs a compound move is built by pointer, undone, and opened from its link", async ({ page, context }) => {
  await button(page, "Fold in 3D").click();
  await expect(button(page, "Compound")).toHaveCount(0);
  for (const name of ["4,5 left over quarter", "2,6 left under quarter shear"]) await fold(page, name);
  const before = await board(page).getAttribute("data-board");
  await button(page, "Compound").click();
  await fold(page, COMPOUND);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Shape no. 65");
  const [made, link] = [await board(page).getAttribute("data-board"), await sharedLink(page)];
  await button(page, "Undo").click();
  await expect(board(page)).toHaveAttribute("data-board", before);

  const other = await context.newPage();
  await other.goto(link);
  await expect(board(other)).toHaveAttribute("data-board", made);
  await expect(other.locator(".moves li").last()).toHaveText(COMPOUND);
});

test("a walkthrough with compound moves is followed by its dots", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${site}#shapes`);
  await page.getByLabel("Difficulty").selectOption("13 or more");
  await page.locator(".survey .entry", { hasText: "compound" }).first().getByRole("link").first().click();
  await expect(page.locator(".steps")).toContainText("Compound move: hold the blue-edged tile still");
  while ((await page.locator(".dot").count()) > 0) await followDot(page);
  await expect(page.locator(".count")).toHaveText(/^(\d+)\/\1$/);
});

test("an element offers compound moves, and shows them as a player or a bare figure", async ({ page }) => {
  const folds = `4,5 left over quarter; 2,6 left under quarter shear; ${COMPOUND}`;
  await page.addScriptTag({ type: "module", url: "ringfold.js" });
  const show = (attributes) =>
    page.evaluate(async (attributes) => {
      const element = document.createElement("ringfold-magic");
      for (const entry of Object.entries(attributes)) element.setAttribute(...entry);
      document.body.replaceChildren(element);
      await element.ready;
      return element.state;
    }, attributes);
  await show({ folds: "4,5 left over quarter; 2,6 left under quarter shear", step: "end", controls: "free" });
  await expect(button(page, "Compound")).toBeVisible();
  const { link, board: made } = await show({ folds, step: "end" });
  for (const controls of ["bare", "player"]) expect(await show({ link, controls })).toMatchObject({ board: made, error: null });
});

for (const [what, state, controls, bundle] of [
  ["a compound move", { folds: `4,5 left over quarter; 2,6 left under quarter shear; ${COMPOUND}` }, "player", "magic-player"],
  ["3D to play with", { solid: true }, "free", "magic-player"],
  ["3D to watch", { solid: true, folds: "4,5 left over quarter" }, "bare", "magic-figure"],
]) {
  test(`an element whose link has ${what} fetches one bundle`, async ({ page }) => {
    const fragment = await page.evaluate(async (state) => {
      const core = await import("./core.js");
      await core.default();
      return core.link.write({ puzzle: "magic", ...state });
    }, state);
    const bundles = [];
    page.on("request", (request) => bundles.push(...(request.url().match(/magic-(player|figure)(?=_bg)/g) ?? [])));
    await page.addScriptTag({ type: "module", url: "ringfold.js" });
    await page.evaluate(
      ([link, controls]) => {
        document.body.innerHTML = `<ringfold-magic link="${link}" controls="${controls}"></ringfold-magic>`;
        return document.body.firstChild.ready;
      },
      [fragment, controls],
    );
    expect(bundles).toEqual([bundle]);
  });
}
