import { GOAL, PHONE, SOLUTION, START, atRest, board, button, cube, drag, editor, expect, fold, followDot, handle, middle, openDrawer, pressEdge, random, tab, test } from "./fixtures.js";

// No fold of it passes under or parts a stack by more than its smallest flap.
const BY_DRAGS =
  "3,4,5,6 left over; 3,4 down over; 2,3 left over; 3,4,5,6 up over; 5 right over; 4,5 up over; 5,6,7 left over; 5 down over; 3,4,5,6,7 right over; 2,3 up over; 1,2,3,6,7,8 right over".split("; ");
const moves = (page) => page.locator(".moves li");

test.beforeEach(async ({ page, site }) => {
  await page.goto(site);
  await expect(board(page)).toHaveAttribute("data-position", START);
  await atRest(page);
});

async function expectSolved(page, folds = 10) {
  await expect(board(page)).toHaveAttribute("data-position", GOAL);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Solved! Three linked rings in ${folds} folds.`);
  await expect(page.locator(".victory")).toHaveCSS("opacity", "1");
}

test("clicks on edges solve it, and the resting mouse leaves the picture alone", async ({ page }) => {
  for (const name of SOLUTION) await fold(page, name);
  await expectSolved(page);
  await expect(board(page)).toHaveAttribute("data-board", "4' 3'* 2' / 5' 6'* 1' / . 7'* 8'");
  await expect(page.locator("[data-control]")).toHaveCount(0);
  await expect(page.locator(".caption")).toContainText("(the usual goal)");
});

test("every named move folds when it is activated, without waiting for animations", async ({ page }) => {
  for (const [step, name] of SOLUTION.entries()) {
    await (step % 2 ? handle(page, name).dispatchEvent("click") : handle(page, name).press("Enter"));
  }
  await expectSolved(page);
});

test("drags alone solve it", async ({ page }) => {
  for (const name of BY_DRAGS) {
    await atRest(page);
    const from = await middle(handle(page, name));
    const [x, y] = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] }[name.split(" ")[1]];
    await drag(page, from, { x: from.x + 300 * x, y: from.y + 300 * y });
    await expect(moves(page).filter({ hasText: name })).not.toHaveCount(0);
  }
  await expectSolved(page, BY_DRAGS.length);
});

test("the keyboard solves it from one stop, and hears each edge", async ({ page }) => {
  const [heard, focused] = [page.locator(".board [role=status]"), page.locator(":focus")];
  for (let tabs = 0; tabs < 10; tabs++) await page.keyboard.press("Tab");
  await expect(board(page)).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(heard).toHaveText(/^Fold the/);
  for (const name of SOLUTION) {
    const choice = page.locator(`[data-choice="${name}"]`);
    for (let edges = 0; ; edges++) {
      expect(edges).toBeLessThan(16);
      for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
      await expect(focused).toHaveClass("choice");
      if ((await choice.count()) > 0) break;
      await page.keyboard.press("Escape");
      await expect(board(page)).toBeFocused();
    }
    while ((await focused.getAttribute("data-choice")) !== name) await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await expect(heard).toContainText("After");
    await expect(board(page)).toBeFocused();
  }
  await expectSolved(page);
  for (let tabs = 0; tabs < 7; tabs++) await page.keyboard.press("Tab");
  await expect(button(page, "Hint")).toBeFocused();
});

test("the dot makes its fold whichever way the switch is set", async ({ page }) => {
  for (const label of ["Away", "Hint"]) await button(page, label).click();
  await followDot(page);
  await expect(moves(page)).toHaveText([/over$/]);
});

test("focus survives Make it and Show the way, and Enter follows the route", async ({ page }) => {
  await button(page, "Hint").press("Enter");
  await button(page, "Make it").press("Enter");
  await expect(button(page, "Make it")).toBeFocused();
  await button(page, "Show the way").press("Enter");
  await expect(board(page)).toBeFocused();
  for (let step = 1; step <= 10; step++) {
    await page.keyboard.press("Enter");
    await expect(page.locator(".count")).toHaveText(`${step}/10`);
  }
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Solved! Three linked rings, by a route of 10 folds.");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  async function longPress(page, point) {
    const screen = await page.context().newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await expect(page.locator(".choices")).toBeVisible();
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("taps solve it, with the switch for the folds that go away", async ({ page }) => {
    for (const name of SOLUTION) {
      await atRest(page);
      const before = await board(page).getAttribute("data-board");
      await button(page, name.endsWith("under") ? "Away" : "Toward me").tap();
      await handle(page, name).tap({ force: true });
      await expect(page.locator(`.choices, svg[data-board]:not([data-board="${before}"])`)).toHaveCount(1);
      if (await page.locator(".choices").isVisible()) await page.locator(`[data-choice="${name}"]`).tap();
    }
    await expectSolved(page);
  });

  test("one tap near an outer edge of the start folds it, and one near a hinge folds it or first shows how", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const { x, y } = await middle(board(page));
    // Clear of the small numbers in the top corners, which explain themselves when tapped.
    // Each is far from the one before, with which it would make a double tap.
    for (const [dx, dy] of [-178, -98, -8, 98, 178, 8].map((dx) => [dx, -35]).concat([-134, -74, -6, 74, 134, 6].map((dx) => [dx, -8]))) {
      await page.touchscreen.tap(x + dx, y + dy);
      await expect(page.locator(`.dot, svg[data-board]:not([data-board="${START}"])`).first()).toBeVisible();
      if (Math.abs(dx) < 178 || dy === -8) await page.locator(".dot").count().then((count) => count && page.locator(".dot").tap({ force: true }));
      await expect(board(page)).not.toHaveAttribute("data-board", START);
      await expect(moves(page)).toHaveText([/over$/]);
      await button(page, "Undo").tap();
      await expect(board(page)).toHaveAttribute("data-board", START);
    }
  });

  for (const [toy, steps] of [["Mini", 10], ["Magic", 40], ["Master", 25]]) {
    test(`a long press and a choice of 44 px make a sample of the ${toy}'s moves, and nothing else covers it`, async ({ page }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      await button(page, toy).tap();
      const pick = random(5);
      for (let step = 0; step < steps; step++) {
        await expect(page.locator("[data-control]")).toHaveCount(0);
        const names = await page.locator(".handle").evaluateAll((all) => all.map((own) => own.dataset.fold));
        const [name, before] = [names[pick(names.length)], await board(page).getAttribute("data-board")];
        await longPress(page, await middle(handle(page, name)));
        const choice = page.locator(`[data-choice="${name}"]`);
        const [box, toyBox] = [await choice.boundingBox(), await board(page).boundingBox()];
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
        expect(box.y).toBeGreaterThanOrEqual(toyBox.y + toyBox.height);
        await choice.tap();
        // A shear is shown first.
        if (name.endsWith("shear")) await choice.tap();
        await expect(board(page)).not.toHaveAttribute("data-board", before);
      }
    });
  }

  test("the toy stays in view while its moves are used", async ({ page }) => {
    await handle(page, "4,5 left over").press("Enter");
    await button(page, "Step back").tap();
    await expect(board(page)).toBeInViewport({ ratio: 1 });
  });

  test("the cube stays in view, and its move buttons stay under the finger", async ({ page }) => {
    await tab(page, "Cube").tap();
    await page.getByText("Move buttons").tap();
    await button(page, "R").scrollIntoViewIfNeeded();
    const before = await middle(button(page, "R"));
    for (let taps = 0; taps < 3; taps++) await page.touchscreen.tap(before.x, before.y);
    await expect(editor(page)).toHaveValue("R R R");
    await page.locator(".effects button").first().tap();
    await expect(cube(page)).toBeInViewport({ ratio: 1 });
  });
});

test("a long drag folds, and a short one springs back", async ({ page }) => {
  const tile = await middle(board(page), 300, -100);
  await drag(page, tile, { x: tile.x - 30, y: tile.y }, { release: false });
  await expect(page.locator("[data-moving]")).toHaveCount(1);
  await page.mouse.up();
  await atRest(page);
  await expect(board(page)).toHaveAttribute("data-board", START);
  await drag(page, tile, { x: tile.x + 60, y: tile.y }, { release: false });
  await expect(page.locator(".caption")).toContainText("cannot fold that way");
  await page.mouse.up();
  await drag(page, tile, { x: tile.x - 200, y: tile.y });
  await expect(moves(page)).toHaveText(["4,5 left over"]);
});

for (const toy of ["Mini", "Magic", "Master"]) {
  test(`in 3D only a hint's dot covers the ${toy}, and by under 5%`, async ({ page }) => {
    // The dot pulses at first, and this measures it at rest.
    await page.emulateMedia({ reducedMotion: "reduce" });
    await button(page, toy).click();
    await button(page, "Fold in 3D").click();
    for (let moves = 0; moves < 3; moves++) await page.locator(".handle").first().press("Enter");
    await atRest(page);
    await expect(page.locator("[data-control]")).toHaveCount(0);
    await button(page, "Hint").click();
    await expect(page.locator("[data-control]")).toHaveCount(1);
    // The toy fills well over a third of its own box.
    const [dot, toyBox] = await Promise.all([".dot", "[data-board] [aria-hidden]"].map((own) => page.locator(own).boundingBox()));
    expect((Math.PI / 4 * dot.width * dot.height) / ((toyBox.width * toyBox.height) / 3)).toBeLessThan(0.05);
  });
}

test("Escape closes the choices of a stack, and the board has the focus again", async ({ page }) => {
  await fold(page, "4,5 left over");
  await pressEdge(handle(page, "4,5 right over"), { button: "right" });
  await expect(page.locator(".choices")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator(".choices")).toHaveCount(0);
  await expect(board(page)).toBeFocused();
});

test("a press on a leaf of a fanned stack folds that many layers", async ({ page }) => {
  for (const name of SOLUTION.slice(0, 3)) await fold(page, name);
  // The top leaf's face, its rim, and the leaf below.
  for (const [left, down, name] of [[-40, -20, "2,3 right over"], [-3, -20, "2,3 right over"], [80, 130, "2,3,4 right over"]]) {
    await pressEdge(handle(page, "2,3 right over"), { button: "right" });
    await expect(page.locator(".caption")).toContainText("Press a leaf");
    // The view glides to make room for the fan, and a rim is narrow.
    await (await handle(page, "2,3 right over").elementHandle()).waitForElementState("stable");
    const { x, y } = await middle(handle(page, "2,3 right over"), -left, down);
    await page.mouse.click(x, y);
    await expect(moves(page).last()).toHaveText(name);
    await button(page, "Undo").click();
  }
});

test("a double click makes one fold", async ({ page }) => {
  await handle(page, "4,5 left over").dblclick({ force: true, delay: 60 });
  await atRest(page);
  await expect(moves(page)).toHaveText(["4,5 left over"]);
});

test("hover tells what will move, and a fixed edge tells why not", async ({ page }) => {
  await handle(page, "1,8 right under").hover({ force: true, modifiers: ["Shift"] });
  await expect(page.locator(".caption")).toHaveText("Fold the left column to the right, passing under.");
  for (const name of SOLUTION.slice(0, 2)) await fold(page, name);
  await atRest(page);
  const { x, y } = await middle(board(page), 110, -55);
  await page.mouse.click(x, y);
  await expect(page.locator(".caption")).toHaveText("The strings of tiles 8 and 1 are too short to wrap round tile 4. Try an edge with an arrow, or a gold spine.");
});

test("a fold-out is one click outside its edge and one undo, and the notch folds it back", async ({ page }) => {
  const foldOuts = page.locator(".handle[data-fold*=';']");
  await expect(foldOuts).toHaveCount(4);
  const { x, y } = await middle(page.locator(".handle[data-fold^='4,5 left under; 4 down']"), 0, -55);
  await page.mouse.move(x, y);
  await expect(page.locator(".caption")).toContainText("Fold-out: move tiles 3, 4 and 5");
  await page.mouse.click(x, y);
  await expect(board(page)).toHaveAttribute("data-board", ". 3* 4 / 1 2* 5 / 8 7* 6");
  await expect(foldOuts).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(board(page)).toHaveAttribute("data-board", START);
  await button(page, "Redo").click();
  await pressEdge(page.getByRole("button", { name: /Fold-out: move tiles 3, 4 and 5/ }), { button: "right" });
  await page.locator(".choice", { hasText: "Fold-out" }).click();
  await expect(board(page)).toHaveAttribute("data-board", START);
});

test("the toy's colours are remembered, and go into its link", async ({ page, site }) => {
  await openDrawer(page, "Look and hold");
  await button(page, "Red").click();
  await expect(page).toHaveURL(/\.ered\./);
  await page.goto(`${site}#catalog`);
  await page.locator(".entry a").first().click();
  await openDrawer(page, "Look and hold");
  await button(page, "Rings").click();
  await expect(button(page, "Red")).toHaveAttribute("aria-pressed", "true");
});

test("the puzzle turns, squares up, scrambles and resets", async ({ page }) => {
  await button(page, "Turn over").click();
  await openDrawer(page, "Look and hold");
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
