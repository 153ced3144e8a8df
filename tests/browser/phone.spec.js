// Under a finger: the board holds still, what comes next is in view, and a drag makes what it shows.

import init, { cube as cubes, link } from "../../dist/core.js";
import { PHONE, atRest, board, button, cube, editor, expect, handle, middle, random, test } from "./fixtures.js";

await init();

const SIZES = [[390, 720], [320, 568], [844, 340]];
const TWO_STACKS = "#m1.p6e626e62.f45g81h.zg52k";
const DEEP_STACKS = "#m1.p6e626e62.f45g81h45h45g14j.zoenk";

/** A real finger. Playwright's own can only tap. */
async function finger(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const slide = async (from, to) => {
    for (let step = 1; step <= 5; step++) await send("touchMove", { x: from.x + ((to.x - from.x) * step) / 5, y: from.y + ((to.y - from.y) * step) / 5 });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  };
  return { down: (at) => send("touchStart", at), slide, up: () => send("touchEnd") };
}

/** Whether a finger could press it as the page stands: on the screen, and under nothing else. */
function isReachable(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const found = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  const isWhole = left >= -1 && top >= -1 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
  return isWhole && (element.closest("svg[role]") ?? element).contains(found);
}

const named = (name) => (page) => button(page, name);
const found = (selector) => (page) => page.locator(selector).first();
const dot = found(".dot");
const tapping = (target) => async (page) => {
  await expect.poll(() => target(page).evaluate(isReachable), `${target(page)} can be pressed`).toBe(true);
  await atRest(page);
  const { x, y } = await middle(target(page));
  await page.touchscreen.tap(x, y);
};
const holding = (target) => async (page) => {
  const hand = await finger(page);
  await hand.down(await middle(target(page)));
  await page.locator(".choices").waitFor();
  await hand.up();
};
const typing = (text) => (page) => editor(page).fill(text);
const onward = (page) => page.getByRole("link", { name: "Next level" });
const solution = (guide) => link.write({ puzzle: "cube", facelets: cubes.apply({ moves: "R U F D" }).facelets, guide });

/** Each flow: its address, and its actions, each with what must then be in view. */
const FLOWS = {
  "free play": ["", [
    [tapping(found('.handle[data-fold="4,5 left over"]')), named("Undo")],
    [tapping(named("Away")), named("Share")],
    [tapping(named("Undo")), named("Redo")],
    [tapping(named("Why the stars?")), named("2. Letters")],
    [tapping(named("2. Letters")), named("Tile 4")],
    [tapping(named("Tile 4")), named("Dismiss")],
    [tapping(named("Dismiss")), named("Turn over")],
    [tapping(named("Turn over")), named("Hint")],
  ]],
  hints: [TWO_STACKS, [
    [tapping(named("Hint")), dot],
    [tapping(dot), named("Make it")],
    [tapping(named("Make it")), dot],
    [tapping(named("Dismiss")), named("Away")],
  ]],
  choices: [DEEP_STACKS, [
    [holding(found(".handle")), found(".choice")],
    [tapping(found(".choice")), named("Undo")],
  ]],
  course: ["", [
    [tapping(found(".invitation")), found(".headline .goal")],
    [tapping(found('.handle[data-fold="4,5 left over"]')), onward],
    [tapping(onward), named("Hint")],
    [tapping(named("Hint")), dot],
    [tapping(dot), named("Now without help")],
    [tapping(named("Now without help")), named("Hint")],
  ]],
  stars: ["#learn.stars", [
    [tapping(named("Check")), found(".caption")],
    ...[2, 8, 7, 5].map((number) => [tapping(named(`Tile ${number}`)), named("Check")]),
    [tapping(named("Check")), onward],
  ]],
  practice: [link.write({ puzzle: "magic", folds: "twist", walkthrough: true, step: 0, loop: true }), [
    [tapping(dot), named("Next")],
    [tapping(named("Next")), dot],
    [tapping(named("Undo")), named("One step at a time")],
  ]],
  "a damaged link": ["#m1.p6e626e62.f36g34j23", [
    [() => {}, found("#app > div .alert")],
    [tapping(named("Dismiss")), named("Hint")],
  ]],
  cube: ["#cube", [
    [tapping(named("Solve")), found(".solver-status")],
    [tapping(named("Scramble")), named("Undo")],
    [tapping(named("Undo")), named("Share")],
    [typing("R U F"), editor],
    [typing("R U (F"), found("#app > div .alert")],
  ]],
  ...Object.fromEntries(["solution", "lesson"].map((guide) => [`a cube's ${guide}`, [solution(guide), [
    [tapping(named("Next")), named("Back")],
    [tapping(named("Next")), named("Next")],
    [tapping(named("Back")), named("Next")],
  ]]])),
};

const lastQuestion = found(".asked > section:last-child .card");
const pressing = (target) => (page) => target(page).tap();
const linked = (name) => (page) => page.getByRole("link", { name }).first();
const place = (at) => (page) => page.locator(".places button").nth(at);
const ROUTE = link.write({ puzzle: "magic", folds: "twist", walkthrough: true, step: 2 });

/** Flows that have no board. Their pages scroll, and each answer must bring what comes next into view. */
const PAGES = {
  "Solve mine": ["#find", [
    [() => {}, named("Black, 8 tiles")],
    [pressing(named("Black, 8 tiles")), named("Flat, and every tile shows")],
    [pressing(named("Flat, and every tile shows")), lastQuestion],
    [pressing(named("Wide")), lastQuestion],
    [pressing(lastQuestion), lastQuestion],
  ]],
  "a typed position": ["#find", [
    [pressing(named("Type or paste")), found("textarea")],
    [(page) => page.getByRole("textbox").fill("1 2 3 3"), found(".finder .alert")],
  ]],
  "a bunched toy": ["#find", [
    [pressing(named("Red, 8 tiles")), named("Bunched up, with tiles on each other")],
    [pressing(named("Bunched up, with tiles on each other")), place(0)],
    ...[0, 0, 0, 0, 1, 1, 1].map((at) => [pressing(place(at)), place(1)]),
    [pressing(place(1)), named("That is right")],
    [pressing(named("That is right")), named("It went")],
    [pressing(named("It will not go like that")), named("It went")],
  ]],
  "one step at a time": [ROUTE, [
    [pressing(named("One step at a time")), linked("This will not go")],
    [pressing(linked("This will not go")), named("Yes, just like that")],
    [pressing(named("Yes, just like that")), named("Lower left to upper right")],
  ]],
  "a toy in trouble": ["#trouble.6e626e62", [
    [pressing(named("A string is out of its groove")), linked("Where the strings belong")],
    [pressing(linked("Where the strings belong")), named("Print")],
    [pressing(named("Loop 3, on tiles 3, 4 and 5")), named("Next groove")],
    [pressing(named("Next groove")), named("Next groove")],
  ]],
  "entering a cube": ["#my-cube.2", [
    ...["Red", "Green", "Blue", "White"].map((colour) => [pressing(found(`.palette button:has-text("${colour}")`)), found(".palette button")]),
  ]],
  sharing: [ROUTE, [
    [pressing(named("Share")), found("dialog[open] .segments .button")],
    [pressing(found('dialog[open] .segments .button:has-text("Picture")')), found("dialog[open] .bare")],
    [pressing(found("dialog[open] .bare")), named("Share")],
  ]],
};

/** Where the board is on the page. On a tall phone it sticks to the top, which is no change of its own. */
const frame = (page) =>
  page.locator(".workbench:not([inert]) .stage > .board > svg").evaluate((svg) => {
    const [own, stage, whole] = [svg, svg.closest(".stage"), svg.closest(".workbench")].map((element) => element.getBoundingClientRect());
    return [own.x, own.y - stage.y, whole.y + scrollY, own.width, own.height].map(Math.round);
  });

for (const [width, height] of SIZES) {
  test.describe(`at ${width} x ${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    for (const [name, [address, steps]] of Object.entries(FLOWS)) {
      test(`${name}: the board holds still, and what comes next is in view`, async ({ page, site }) => {
        await page.goto(site + address);
        const first = await frame(page);
        expect(Math.min(first[3], first[4]), "the board has room").toBeGreaterThanOrEqual(190);
        for (const [act, next] of steps) {
          await act(page);
          await expect.poll(() => next(page).evaluate(isReachable), `${next(page)} is in view`).toBe(true);
          expect(await frame(page)).toEqual(first);
        }
      });
    }

    for (const [name, [address, steps]] of Object.entries(PAGES)) {
      test(`${name}: what comes next is in view`, async ({ page, site }) => {
        await page.goto(site + address);
        for (const [act, next] of steps) {
          await act(page);
          await expect.poll(() => next(page).evaluate(isReachable), `${next(page)} is in view`).toBe(true);
        }
      });
    }

    test("one step at a time has a large picture", async ({ page, site }) => {
      await page.goto(site + FLOWS.practice[0]);
      await button(page, "One step at a time").tap();
      expect((await page.locator(".big-steps > .still").boundingBox()).height).toBeGreaterThan(190);
      await expect(page.locator(".big-steps .sentence")).toBeInViewport({ ratio: 1 });
    });

    test("the map stays in view as it is walked", async ({ page, site }) => {
      await page.goto(`${site}#map`);
      await page.locator(".split .cards .card").last().tap();
      await expect(page.locator(".member[aria-pressed=true]")).toBeInViewport({ ratio: 0.9 });
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("with the keyboard open, the cube, its moves and their error are in view", async ({ page, site }) => {
    await page.goto(`${site}#cube`);
    await editor(page).tap();
    await page.setViewportSize({ width: 390, height: 390 });
    await page.keyboard.type("R U (F");
    for (const part of [cube(page), editor(page), page.getByRole("alert")]) await expect.poll(() => part.evaluate(isReachable)).toBe(true);
    await expect(button(page, "Share")).toBeDisabled();
  });

  test("a fold that no arrow foretells is shown by one tap, and made by a second", async ({ page, site }) => {
    await page.goto(site);
    await tapping(found('.handle[data-fold="3,4,5,6 left over"]'))(page);
    await expect(page.locator(".caption")).toHaveText("Tap the dot to fold the 4 orange tiles.");
    await expect(button(page, "Undo")).toBeDisabled();
    await tapping(dot)(page);
    await expect(page.locator(".moves li")).toHaveText(["3,4,5,6 left over"]);
  });

  test("a double tap folds once", async ({ page, site }) => {
    await page.goto(site);
    await atRest(page);
    const [at, session] = [await middle(handle(page, "4,5 left over")), await page.context().newCDPSession(page)];
    // The events bear their own times, so that a busy machine cannot part them.
    const start = Date.now() / 1000;
    for (const [step, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: step % 2 ? [] : [at], timestamp: start + step * 0.06 });
    }
    await button(page, "Turn over").press("Enter");
    await expect(page.locator(".moves li")).toHaveText(["4,5 left over", /^all/]);
  });

  for (const address of ["", TWO_STACKS, DEEP_STACKS]) {
    test(`drags from all over ${address || "the start"} make the fold that they show`, async ({ page, site }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      await page.goto(site + address);
      await atRest(page);
      const [pick, hand, resting, before] = [random(1987), await finger(page), await frame(page), await board(page).getAttribute("data-board")];
      const toy = await board(page).locator("g[aria-hidden]").first().boundingBox();
      const folds = Object.fromEntries(await page.locator(".handle").evaluateAll((all) => all.map((own) => [own.ariaLabel, own.dataset.fold])));
      let made = 0;
      for (let count = 0; count < 40; count++) {
        const from = { x: toy.x + (toy.width * (8 + pick(84))) / 100, y: toy.y + (toy.height * (8 + pick(84))) / 100 };
        const [dx, dy] = [[1, 0], [-1, 0], [0, 1], [0, -1]][pick(4)];
        await hand.down(from);
        expect(await frame(page)).toEqual(resting);
        await hand.slide(from, { x: from.x + dx * 170, y: from.y + dy * 170 });
        const isHeld = (await page.locator(".board[data-moving]").count()) > 0;
        const shown = isHeld && folds[await page.locator(".caption").textContent()];
        await hand.up();
        if (shown) {
          expect(shown).toContain({ "1,0": "right", "-1,0": "left", "0,1": "down", "0,-1": "up" }[[dx, dy]]);
          await expect(page.locator(".moves [aria-current]")).toHaveText(shown);
          await button(page, "Undo").press("Enter");
          made++;
        }
        await expect(board(page)).toHaveAttribute("data-board", before);
        await atRest(page);
      }
      expect(made).toBeGreaterThan(10);
    });
  }

  test("a long drag on the cube makes a half turn, and a solve by hand is praised", async ({ page, site }) => {
    await page.goto(site + link.write({ puzzle: "cube", setup: "R*" }));
    const [hand, { height }] = [await finger(page), await cube(page).boundingBox()];
    const from = await middle(cube(page), 0, height * 0.2);
    await hand.down(from);
    await hand.slide(from, { x: from.x, y: from.y - height * 0.75 });
    await hand.up();
    await expect(editor(page)).toHaveValue("R*");
    await expect(page.locator(".stage h1")).toHaveText("Solved, by your own hand!");
  });
});

test.describe("what the stage could hide", () => {
  test.use(PHONE);
  const expectReachable = (locator) => expect.poll(() => locator.evaluate(isReachable)).toBe(true);

  test("a sheet's entry says on the stage that it was not read plainly, and its error comes into view", async ({ page, site }) => {
    await page.goto(`${site}#cube`);
    await editor(page).fill("Sune: R U R' U R U2 R'\nUa: M2 U M U2 M' U M2\nNa: R U R' U (Jb) U2\nY: F R U' (sexy) R'");
    const choose = (name) => page.locator(".sheet li button", { hasText: name }).tap();
    await choose("sexy");
    await expect(page.locator(".headline")).toContainText("See the note");
    await choose("Ua");
    await expect(page.locator(".headline")).toHaveText("Ua2 of 4, made on a solved cube.");
    await choose("Na");
    await expect(page.locator(".headline")).toContainText("have an error");
    await expectReachable(page.locator(".panel .alert"));
  });

  test("turning the toy over in a walkthrough shows the way back to it", async ({ page, site }) => {
    await page.goto(`${site}#magic`);
    await button(page, "Show the way").tap();
    await expect(page.locator(".walkthrough")).toBeVisible();
    await button(page, "Turn over").tap();
    await expectReachable(button(page, "Back to the walkthrough"));
  });

  test("a stray tap in a walkthrough is not passed off as its next fold", async ({ page, site }) => {
    await page.goto(site + link.write({ puzzle: "magic", folds: "1,8 right over", step: 0, walkthrough: true }));
    await expect(page.locator(".workbench:not([inert]) .headline h1")).toContainText("Follow the arrow");
    const { x, y, width, height } = await page.locator(".stage svg[data-board] > svg > g").first().boundingBox();
    await page.touchscreen.tap(x + width * 0.6, y + height * 0.35);
    await expect(page.locator(".stage .caption")).toContainText("not the route's next fold");
    await expect(page.locator(".workbench:not([inert]) .headline h1")).toBeHidden();
    await button(page.locator(".choices"), "Dismiss").tap();
    await expect(page.locator(".workbench:not([inert]) .headline h1")).toBeVisible();
    await expect(page.locator(".stage .caption")).not.toContainText("not the route's");
  });

  test("a small phone that is held sideways shows a lesson's words beside its cube", async ({ page, site }) => {
    await page.setViewportSize({ width: 740, height: 340 });
    await page.goto(site + link.write({ puzzle: "cube", setup: "R U F L D B R U" }));
    await button(page, "Teach me").tap();
    await expect(page.locator(".step .sentence")).toBeInViewport();
    await expect(cube(page)).toBeInViewport({ ratio: 0.9 });
  });
});

test.describe("sideways", () => {
  test.use({ ...PHONE, viewport: { width: 760, height: 360 } });

  test("a cube's playback has a long slider, and buttons that are apart", async ({ page, site }) => {
    await page.goto(site + link.write({ puzzle: "cube", moves: "(R U F)40" }));
    expect((await page.getByRole("slider").boundingBox()).width).toBeGreaterThan(200);
    for (const control of await page.locator(".transport button").all()) {
      expect((await control.boundingBox()).width).toBeGreaterThanOrEqual(36);
      expect(await control.evaluate(isReachable)).toBe(true);
    }
  });
});
