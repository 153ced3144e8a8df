// A real toy in trouble: bunched up, stuck at a step, or with a string off.

import { readFileSync } from "node:fs";
import init, { link, magic } from "../../dist/core.js";
import { PHONE, START, board, button, expect, openDrawer, openToy, test, typeOrPaste } from "./fixtures.js";

await init();

const LOOPS = readFileSync(new URL("../data/magic-strings.tsv", import.meta.url), "utf8").trim().split("\n").slice(2).map((row) => row.split("\t")[1]);
const go = (page, name) => page.getByRole("link", { name, exact: true }).first().click();
const route = (options) => link.write({ puzzle: "magic", walkthrough: true, step: 0, ...options });

/** The catalog's second rule: the letter of an edge of a tile of the start, as it lies. */
function letter(tile, edge) {
  const [isUpsideDown, edges] = [START.includes(`${tile}*`), ["left", "upper", "right", "lower"]];
  return (tile % 2 ? "abcd" : "adcb")[(edges.indexOf(edge) + (isUpsideDown ? 2 : 0)) % 4];
}

/** Lays one loop by its twelve sentences, each of which must begin where the last one ended. */
function thread(sentences) {
  const grooves = sentences.map((sentence) => {
    const words = /Tile (\d), (on top|underneath): the (long|short) groove from the (\w+) half of its (\w+) edge to the (\w+) half of its (\w+) edge\..* (Go down|Come up) (?:round that edge|through the hinge, to tile (\d))/;
    const [, tile, side, length, fromHalf, from, toHalf, to, onward, next] = words.exec(sentence);
    expect(fromHalf === to && toHalf === from, sentence).toBe(length === "short");
    expect(onward).toBe(side === "on top" ? "Go down" : "Come up");
    return { tile, next: next ?? tile, halves: [fromHalf, toHalf], text: `${tile} ${side === "on top" ? "front" : "back"} ${letter(tile, from)}${letter(tile, to)}`, length };
  });
  for (const [at, groove] of grooves.entries()) expect([groove.next, groove.halves[1]]).toEqual([grooves[(at + 1) % 12].tile, grooves[(at + 1) % 12].halves[0]]);
  expect(sentences.filter((sentence) => /crimp/.test(sentence))).toEqual([expect.stringContaining("long groove")]);
  return [grooves.map(({ text }) => text).join("; "), grooves[0].length];
}

test("a whole toy that is threaded by the guide's words is strung as the table has it, on screen and on paper", async ({ page, site }) => {
  await page.goto(`${site}#find`);
  await go(page, "Something is wrong with my toy");
  await button(page, "A loose end, or a hinge that wobbles").click();
  await go(page, "Thread it from loose tiles");
  const expected = LOOPS.flatMap((grooves) => [[grooves, "short"], [grooves, "long"]]);
  for (const [at, loop] of expected.entries()) {
    const sentences = [];
    for (let groove = 1; groove <= 12; groove++) {
      await expect(page.locator(".groove b")).toHaveText(`Groove ${groove} of 12`);
      sentences.push(await page.locator(".groove .sentence").textContent());
      await button(page, "Next groove").press("Enter");
    }
    expect(thread(sentences)).toEqual(loop);
    if (at === 3) await page.reload();
    if (at < 7) await button(page, "Next loop").press("Enter");
  }
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("were not tried on a physical toy")).toBeVisible();
  const printed = await page.locator(".loops ol:visible").all();
  expect(await Promise.all(printed.map(async (list) => thread(await list.locator("li").allTextContents())))).toEqual(expected);
});

test("magic.strings lists those loops, and a fold moves only their crossings", () => {
  const written = ({ grooves }) => grooves.map(({ tile, side, from, to }) => `${tile} ${side} ${from}${to}`);
  expect(magic.strings().map((loop) => written(loop).join("; "))).toEqual(LOOPS.flatMap((grooves) => [grooves, grooves]));
  const folded = magic.strings({ folds: "twist" }).map(written);
  expect(folded).not.toEqual(magic.strings().map(written));
  expect(folded.map((grooves) => grooves.toSorted())).toEqual(magic.strings().map((loop) => written(loop).toSorted()));
  expect(magic.strings({ tiles: 16 })).toHaveLength(16);
});

test("a loop's length follows from a measured tile, and a wrong address is named", async ({ page, site }) => {
  await page.goto(`${site}#restring.6e6`);
  await expect(page.getByRole("alert")).toContainText("cannot be read");
  await page.getByLabel("A tile's side, in mm").fill("50");
  await page.getByLabel("Its thickness, in mm").fill("60");
  await expect(page.getByText("Give two numbers")).toBeVisible();
  await page.getByLabel("Its thickness, in mm").fill("3,5");
  await expect(page.getByText("A loop is 466 mm round.")).toBeVisible();
});

test("one loop is picked out on the board, and stays in its link", async ({ page, site }) => {
  await page.goto(site);
  await openDrawer(page, "Look and hold");
  await button(page, "Strings").click();
  await page.getByLabel("Follow one loop of string").selectOption("Loop 3, on tiles 3, 4 and 5");
  await expect(page).toHaveURL(/\.astrings\.u3\./);
  await button(page, "Mini").click();
  await page.getByLabel("Follow one loop of string").selectOption("Loop 4, on tiles 3, 4 and 1");
  expect(link.read(page.url())).toMatchObject({ art: "strings", string: 4 });
});

test("the owner's edition is asked first, and one look tells the stringing", async ({ page, site }) => {
  await page.goto(`${site}#find`);
  await expect(page.locator(".asked .card")).toHaveCount(0);
  for (const answer of ["Red, 8 tiles", "Flat, and every tile shows", "Wide"]) await button(page, answer).click();
  while (!(await page.locator(".found").count())) await page.locator(".asked > section:last-child .card").first().click();
  await expect(button(page, "Show the way to the goal")).toHaveCount(0);
  const stringings = new Set();
  for (const slant of ["Upper left to lower right", "Lower left to upper right"]) {
    await button(page, slant).click();
    await button(page, "Show the way to the goal").click();
    await expect(page.locator(".stringing")).toContainText(`its strings run from ${slant.toLowerCase()}`);
    expect(link.read(page.url()).edition).toBe("red");
    stringings.add(link.read(page.url()).position.includes("mirror"));
    await page.goBack();
  }
  expect(stringings.size).toBe(2);
  await go(page, "Where the strings belong");
  await expect(button(page, "Lower left to upper right")).toHaveAttribute("aria-pressed", "true");
});

const stacks = (text) => text.replace(" (mirror)", "").split(" / ").map((row) => row.split(" ").map((stack) => (stack === "." ? 0 : stack.split("-").length)));

for (const [toy, tiles, folds] of [
  ["Black, 8 tiles", 8, "3,4,5,6 left over; 3,4 down over; 2,3 left over; 3,4,5,6 up over"],
  ["Silver, 12 tiles", 12, "5,6,7,8 left over; 6,7,8,9 right over; 5,6,7,8 down over; 4,5 left over"],
]) {
  test(`a bunched toy of ${tiles} tiles is opened by someone who sees only its stacks`, async ({ page, site }) => {
    // Its owner looks for a fold that has those very words.
    let held = magic.play({ tiles, folds }).board;
    const tried = (sentence) => {
      for (const fold of magic.folds({ position: held })) {
        const words = magic.sheet({ position: held, folds: fold }).replaceAll(/<[^>]+>/g, " ").replaceAll(/\s+/g, " ").replaceAll("&#39;", "'");
        if (words.includes(sentence)) return magic.play({ position: held, folds: fold }).board;
      }
    };
    await page.goto(`${site}#find`);
    for (const answer of [toy, "Bunched up, with tiles on each other"]) await button(page, answer).click();
    for (const [row, heights] of stacks(held).entries()) {
      for (const [column, height] of heights.entries()) {
        for (let tile = 0; tile < height; tile++) await page.getByRole("button", { name: `Row ${row + 1}, column ${column + 1}:` }).click();
      }
    }
    await button(page, "That is right").click();
    for (let tries = 0; !magic.play({ position: held }).position; tries++) {
      expect(tries).toBeLessThan(50);
      if (tries === 2) await page.reload();
      const after = tried(await page.locator(".attempt .sentence").textContent({ timeout: 60_000 }));
      const pictured = await page.locator(".attempt .pair .still").last().getAttribute("aria-label");
      const went = after && stacks(after).every((heights, row) => pictured.includes(`Row ${row + 1}: ${heights.join(", ")}.`));
      await button(page, went ? "It went" : "It will not go like that").click();
      await expect(page.getByText("fold the toy back too")).toHaveCount(went ? 1 : 0);
      if (went) held = after;
    }
    await button(page, "Now find its position").click();
    await expect(button(page, "Flat, and every tile shows")).toHaveAttribute("aria-pressed", "true");

    // That was a slip, and the tries are still there.
    for (const name of ["Bunched up, with tiles on each other", "Undo", "Undo"]) await button(page, name).click();
    await expect(button(page, "It went")).toBeVisible();
  });
}

test("a step that will not go leads to a slip, to the other stringing, or to the strings", async ({ page, site }) => {
  await page.goto(site + route({ folds: "twist", step: 3 }));
  const count = page.locator(".walkthrough .count");
  await go(page, "This will not go");
  await button(page, "Mine looks different").click();
  await page.getByRole("button", { name: /back: step 3$/ }).click();
  await expect(count).toHaveText("2/6");

  const look = async (slant) => {
    await go(page, "This will not go");
    for (const answer of ["Yes, just like that", slant]) await button(page, answer).click();
  };
  await look("Lower left to upper right");
  await expect(page.getByText("Take back your last 2 folds")).toBeVisible();
  await button(page, "I made them again, and it still will not go").click();
  await go(page, "Not yet, only read ahead");
  await expect(page).toHaveURL(/#trouble\.6e626e62$/);
  await page.goBack();
  await expect(page.getByText("First take back your last 2 folds")).toBeVisible();
  await go(page, "It lies like this now: check the strings");
  await expect(page).toHaveURL(/#trouble\.6e626e62$/);
  await page.goBack();
  await page.goBack();

  // The owner was told to take the folds back, and the route has gone back with the toy.
  await expect(count).toHaveText("0/6");
  await page.getByRole("slider").fill("2");
  await look("Upper left to lower right");
  await expect(page.getByText("take back the 2 folds")).toBeVisible();
  await button(page, "Dismiss").click();
  // Either stringing allows the first fold.
  await page.getByRole("slider").fill("1");
  await look("I cannot tell");
  await button(page, "Try the other way").click();
  await button(page, "Look again").click();
  await button(page, "Upper left to lower right").click();
  await button(page, "Start the route again").click();
  await expect(count).toHaveText("0/6");
  await expect(board(page)).toHaveAttribute("data-board", `${START} (mirror)`);
});

test("folds that only one stringing allows have ruled out the other", async ({ page, site }) => {
  await page.goto(site + route({ folds: "twist", step: 5 }));
  await go(page, "This will not go");
  for (const answer of ["Yes, just like that", "I cannot tell"]) await button(page, answer).click();
  await expect(page.getByRole("heading", { name: "It may be a slip that does not show" })).toBeVisible();
  await button(page, "I made them again, and it still will not go").click();
  await expect(page.getByText("would have refused one of the folds")).toBeVisible();
});

test("a route from a damaged link starts again at its beginning, and doubts a slant that its folds belie", async ({ page, site }) => {
  await page.goto(`${site}#m1.p6e626e62-fr.f36n78h34k55i23n45g12k34i44h61k45i.s4.eblack.w1`);
  await go(page, "This will not go");
  for (const answer of ["Yes, just like that", "Upper left to lower right"]) await button(page, answer).click();
  await expect(page.getByText("look again before you undo them")).toBeVisible();
  await button(page, "Start the route again").click();
  await expect(page.locator(".walkthrough .count")).toHaveText("0/11");
});

test("a printed Master is called one, and its stringing comes before its first step", async ({ page, site }) => {
  await page.goto(site + route({ tiles: 12, folds: "star shift" }));
  await page.locator(".steps").waitFor();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("h1.printed")).toHaveText("Rubik's Magic, Master Edition");
  await expect(page.locator(".stringing")).toContainText("strung the usual way");
  expect((await page.locator(".stringing").boundingBox()).y).toBeLessThan((await page.locator(".steps").boundingBox()).y);
});

test("the steps' address leads to the board where there is no walkthrough", async ({ page, site }) => {
  await page.goto(`${site}#steps`);
  await expect(board(page)).toHaveAttribute("data-board", START);
  await page.goto(`${site}#strings`);
  await go(page, "Find its position");
  await openToy(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one step at a time plays its fold, shows captions, skips nothing, closes on Back and ends in praise", async ({ page, site }) => {
    await page.goto(site + route({ folds: "1,8 right over // Left end in\n4,5 left over // Right end in" }));
    await button(page, "One step at a time").tap();
    const [view, session] = [page.getByRole("dialog"), await page.context().newCDPSession(page)];
    await expect(view).toContainText("Does yours look like this?");
    expect(await view.innerText()).not.toMatch(/Space/);
    // The events bear their own times, so that a busy machine cannot part them.
    const start = Date.now() / 1000;
    for (const [step, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: step % 2 ? [] : [{ x: 195, y: 300 }], timestamp: start + step * 0.06 });
    }
    await expect(view.locator("[data-playing]")).toHaveCount(1);
    await expect(view.locator("[data-playing]")).toHaveCount(0);
    await expect(view).toContainText(/Step 1 of 2.*Left end in/);
    await view.locator(".onward").press("Space");
    await page.reload();
    await expect(view).toContainText(/Step 2 of 2.*Right end in/);
    await page.goBack();
    await expect(view).toHaveCount(0);
    await expect(page.locator(".walkthrough .count")).toHaveText("1/2");
    await button(page, "One step at a time").tap();
    await view.locator(".onward").press("Space");
    await expect(view).toContainText("Well done!");
  });
});

test("arrow keys go through the large steps, and a route to the start leads on to the goal", async ({ page, site }) => {
  await page.goto(`${site}#find`);
  await typeOrPaste(page);
  await page.getByRole("textbox").fill(magic.play({ folds: "rectangle" }).position);
  for (const name of ["Show the way to the start", "One step at a time"]) await button(page, name).click();
  const [heading, onward] = [page.locator(".big-steps h1"), page.locator(".big-steps .onward")];
  const press = async (key) => {
    const before = await page.locator(".big-steps").textContent();
    await onward.press(key);
    await expect(page.locator(".big-steps")).not.toHaveText(before);
  };
  for (const key of ["ArrowRight", "ArrowRight"]) await press(key);
  await expect(heading).toHaveText(/^Step 2 of/);
  await press("ArrowLeft");
  await expect(heading).toHaveText(/^Step 1 of/);
  while ((await heading.textContent()) !== "Done") await press("ArrowRight");
  await button(page, "Show the way to the goal").click();
  await expect(heading).toHaveText(/^Step 1 of/);
  await expect(page.locator(".big-steps")).toContainText("lay it so that");
  await page.goBack();
  await expect(page.getByRole("heading", { name: /^The way there: 11 folds/ })).toBeVisible();
  await expect(page.locator(".headline")).toContainText("which way round");
});

test("a route that begins folded is not turned round under its toy", async ({ page, site }) => {
  const position = magic.play({ folds: "4,5 left under" }).board;
  await page.goto(site + link.write({ puzzle: "magic", position, folds: "1,8 right over", step: 0, walkthrough: true }));
  await page.getByText("My toy is strung the mirror way").click();
  await expect(page.getByText("This route begins with the toy folded")).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("My toy is strung the mirror way")).not.toBeChecked();
  await go(page, "This will not go");
  for (const answer of ["Yes, just like that", "I cannot tell", "Try the other way"]) await button(page, answer).click();
  await expect(page.getByText("This route begins with the toy folded")).toBeVisible();
  await expect(button(page, "Start the route again")).toHaveCount(0);
  await button(page, "Find its position").click();
  await expect(page.getByRole("heading", { name: "Solve mine" })).toBeVisible();
});

test("a folded route of the board's own is simply redrawn for the other stringing", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "magic", folds: "4,5 left under" }));
  await button(page, "Show the way").click();
  await expect(page.locator(".walkthrough")).toBeVisible();
  await page.locator(".walkthrough").getByText("My toy is strung the mirror way").click();
  await expect(board(page)).toHaveAttribute("data-board", /mirror/);
});

test("after more tries than a sound toy needs, the strings are doubted", async ({ page, site }) => {
  await page.goto(`${site}#find`);
  for (const answer of ["Red, 8 tiles", "Bunched up, with tiles on each other"]) await button(page, answer).click();
  for (let tile = 0; tile < 8; tile++) await page.getByRole("button", { name: `Row ${1 + (tile >> 2)}, column ${1 + (tile % 2)}:` }).click();
  await expect(button(page, "Row 1, column 1: 2 tiles")).toBeDisabled();
  await expect(button(page, "It went")).toHaveCount(0);
  await button(page, "That is right").click();
  for (let tries = 1; tries <= 20; tries++) {
    await expect(page.getByRole("heading", { name: `Try ${tries}:` })).toBeVisible();
    await expect(page.getByText("more tries than most toys need")).toHaveCount(0);
    await button(page, "It will not go like that").press("Enter");
  }
  await expect(page.getByText("more tries than most toys need")).toBeVisible();
  // The plain address goes on with the tab's own toy, and another tab offers it.
  await page.goto(site);
  await expect(page.getByRole("heading", { name: "Try 21:" })).toBeVisible();
  const later = await page.context().newPage();
  await later.goto(site);
  await go(later, "Go on opening your toy");
  await expect(later.getByRole("heading", { name: "Try 21:" })).toBeVisible();
});

test("a link to the middle of a route says when it is redrawn for the other stringing", async ({ page, site }) => {
  const address = site + route({ folds: "twist", step: 3 });
  await page.goto(address);
  await page.getByText("My toy is strung the mirror way").click();
  const later = await page.context().newPage();
  await later.goto(address);
  await expect(later.getByText("Redrawn for your stringing.")).toBeInViewport();
});

test("a count that fits no toy stays on show, and is no try", async ({ page, site }) => {
  await page.goto(`${site}#find`);
  for (const answer of ["Red, 8 tiles", "Bunched up, with tiles on each other"]) await button(page, answer).click();
  for (let tile = 0; tile < 8; tile++) await page.getByRole("button", { name: `Row 1, column ${tile < 4 ? 1 : 3}:` }).click();
  await button(page, "That is right").click();
  await expect(page.getByRole("alert")).toContainText("check the count of each stack");
  await expect(button(page, "Row 1, column 3: 4 tiles")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Try 1:" })).toHaveCount(0);
});
