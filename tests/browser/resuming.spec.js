// Someone who is part of the way through, with a real toy in hand, goes elsewhere and comes back.

import init, { link, magic } from "../../dist/core.js";
import { board, button, cube, editor, expect, fold, openDrawer, openToy, tab, test, typeOrPaste } from "./fixtures.js";

await init();

const go = (page, name) => page.getByRole("link", { name }).first().click();

test("leaving the course returns to the game that a link had opened", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "magic", folds: "4,5 left over" }));
  await fold(page, "1,8 right over");
  await expect(page.locator(".moves li")).toHaveCount(2);
  const left = await board(page).getAttribute("data-board");
  await go(page, "New to it?");
  await button(page, "Leave the course").click();
  await expect(board(page)).toHaveAttribute("data-board", left);
  await expect(page.locator(".moves li")).toHaveCount(2);
});

test("a link's captions are in its list of moves, as text", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "magic", folds: "4,5 left over // <b>First</b>\n1,8 right over" }));
  await expect(page.locator(".moves li")).toHaveText(["4,5 left over <b>First</b>", "1,8 right over"]);
});

test("Solve mine puts a route that is under way before any that would begin again", async ({ page, site }) => {
  await page.goto(`${site}#find`);
  await typeOrPaste(page);
  await page.getByRole("textbox").fill(magic.play({ position: "no. 66" }).position);
  await button(page, "Show the way to the start").click();
  await button(page, "Next").click();
  await tab(page, "Solve mine").click();
  await expect(page.locator(".found .primary")).toHaveText([/Go on at step 2/]);
  await expect(page.locator(".found")).toContainText(/no longer lies as it was found.*begin again/);
});

test("a route that is taken up again in a new tab is on offer only at its later step", async ({ page, site }) => {
  await page.goto(`${site}#find`);
  await typeOrPaste(page);
  await page.getByRole("textbox").fill(magic.play({ position: "no. 66" }).position);
  await button(page, "Show the way to the start").click();
  await button(page, "Next").click();
  const expectOnOffer = (steps) =>
    expect(async () => {
      const fresh = await page.context().newPage();
      await fresh.goto(site);
      await expect(fresh.locator(".earlier p", { hasText: "at step" })).toHaveText(steps, { timeout: 3000 }).finally(() => fresh.close());
    }).toPass();
  await expectOnOffer([/at step 2/]);
  const later = await page.context().newPage();
  await later.goto(`${site}#find`);
  await go(later, "Go on at step 2");
  await button(later, "Next").click();
  await expectOnOffer([/at step 3/]);
});

test("a toy that is found at its start or its goal is told so, and offered only the other", async ({ page, site }) => {
  await page.goto(`${site}#find`);
  await typeOrPaste(page);
  for (const [position, words, other] of [["start", "at its start", "goal"], ["goal", "solved already", "start"]]) {
    await page.getByRole("textbox").fill(magic.play({ position }).position);
    await expect(page.locator(".found h2").first()).toContainText(words);
    await expect(page.getByRole("button", { name: "Show the way" })).toHaveText([`Show the way to the ${other}`]);
  }
});

test("what an owner could not tell, or has not told, is not shown as their answer", async ({ page, site }) => {
  await page.goto(`${site}#find`);
  await openToy(page);
  while ((await page.locator(".found").count()) === 0) await page.locator(".finder section").last().locator(".card").first().click();
  await page.setViewportSize({ width: 390, height: 600 });
  await button(page, "I cannot tell. Take the usual way").click();
  await expect(button(page, "Show the way to the goal")).toBeInViewport();
  await page.reload();
  await expect(button(page, "Show the way to the goal")).toBeVisible();
  await expect(page.locator('.slants [aria-pressed="false"]')).toHaveCount(2);
  await go(page, "Where the strings belong");
  await expect(page.locator('.slants [aria-pressed="false"]')).toHaveCount(4);
  await button(page, "The strings are right: now solve it").click();
  await expect(button(page, "One step at a time")).toBeVisible();
});

test("a toy whose strings were mended is solved from where it lies, though Solve mine never found it", async ({ page, site }) => {
  const { board: lying } = magic.play({ position: "no. 40" });
  await page.goto(`${site}#strings.${/\.p(\w+)/.exec(link.write({ puzzle: "magic", position: lying }))[1]}`);
  await button(page, "The strings are right: now solve it").click();
  await expect(button(page, "One step at a time")).toBeVisible();
  await expect(board(page)).toHaveAttribute("data-board", lying);
});

test("after a repair, Solve mine goes on with the new route, and shows the strings where the toy has come to", async ({ page, site }) => {
  const next = async (step) => {
    await button(page, "Next").press("Enter");
    await expect(page.locator(".count")).toHaveText(new RegExp(`^${step}/`));
  };
  await page.goto(`${site}#find`);
  await typeOrPaste(page);
  await page.getByRole("textbox").fill(magic.play({ position: "no. 40" }).position);
  await button(page, "Show the way to the goal").click();
  await expect(page.locator(".count")).toHaveText(/^0\//);
  const { position, folds } = link.read(page.url());
  const open = folds.findIndex((_, at) => magic.play({ position, folds: folds.slice(0, at + 1) }).position) + 1;
  for (let step = 1; step <= open; step++) await next(step);
  const lying = magic.play({ position, folds: folds.slice(0, open) }).board;

  await tab(page, "Solve mine").click();
  await go(page, "Where the strings belong");
  await button(page, "The strings are right: now solve it").click();
  await expect(page.locator(".count")).toHaveText(/^0\//);
  await expect(board(page)).toHaveAttribute("data-board", lying);
  await tab(page, "Solve mine").click();
  await expect(page.locator(".found h2").first()).toContainText(`no. ${magic.catalog().findIndex((entry) => entry.position === magic.play({ position: lying }).position) + 1} `);
  await expect(page.getByRole("link", { name: "Go on at step" })).toHaveCount(0);
  await tab(page, "Play").click();
  await next(1);
  await tab(page, "Solve mine").click();
  await go(page, "Go on at step 2 of");
  await expect(page.locator(".count")).toHaveText(/^1\//);
  await tab(page, "Solve mine").click();
  await go(page, "Something is wrong with my toy");
  await button(page, "A string is out of its groove").click();
  await go(page, "Where the strings belong");
  await expect(page.getByText("First take back your last fold")).toBeVisible();
});

test("a sheet stays on offer beside a friend's link", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("Sune: R U R' U R U2 R'\nNiklas: R U' L' U R' U' L");
  await expect(page.getByRole("heading", { name: "Sune" })).toBeVisible();
  await page.goto(site + link.write({ puzzle: "cube", moves: "R U", title: "A friend's" }));
  await expect(page.getByRole("heading", { name: "A friend's" })).toBeVisible();
  await button(page.locator(".earlier"), "Continue").click();
  await expect(page.getByRole("heading", { name: "Sune" })).toBeVisible();
  await expect(page.locator(".earlier")).toHaveCount(0);
});

test("typed moves stay on offer beside a friend's link that has been played with", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("x2 y // inspection\nD R' F D2 L // cross");
  await expect(page).toHaveURL(/inspection/);
  await page.goto(site + link.write({ puzzle: "cube", moves: "R U", title: "A friend's" }));
  await expect(page.getByRole("heading", { name: "A friend's" })).toBeVisible();
  await cube(page).press("f");
  await openDrawer(page, "Your last game");
  await button(page, "Continue").click();
  await expect(editor(page)).toHaveValue(/cross/);
});

test("the plain address goes on with a real toy, until the tab has been left at another view", async ({ page, site }) => {
  for (const [view, heading] of [["#trouble", "Something is wrong with my toy"], ["#my-cube", "Solve my cube"]]) {
    await page.goto(site + view);
    await expect(page.getByRole("heading", { name: heading })).toBeVisible();
    await page.goto(site);
    await expect(page.getByRole("heading", { name: heading })).toBeVisible();
  }
  await tab(page, "Play").click();
  await expect(editor(page)).toBeVisible();
  await page.goto(site);
  await expect(editor(page)).toBeVisible();
});

test("a toy's trouble outlasts Back and a reload", async ({ page, site }) => {
  await page.goto(`${site}#trouble`);
  await button(page, "A string is out of its groove").click();
  await go(page, "Thread it from loose tiles");
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await expect(page.getByText("It has come off over a corner.")).toBeVisible();
  }
});

test("Solve mine offers to go on with a route, after a level of the course", async ({ page, site }) => {
  await page.goto(`${site}#find`);
  await typeOrPaste(page);
  await page.getByRole("textbox").fill("1 2* 3 4* / 8 7* 6 5*");
  await button(page, "Show the way to the goal").click();
  for (const step of [1, 2, 3]) {
    await button(page, "Next").press("Enter");
    await expect(page.locator(".count")).toContainText(`${step}/`);
  }
  const left = await board(page).getAttribute("data-board");
  await tab(page, "Learn").click();
  await go(page, "The first fold");
  await tab(page, "Solve mine").click();
  await go(page, "Go on at step 4 of");
  await expect(board(page)).toHaveAttribute("data-board", left);
});

test("a toy that a route has brought to its start goes on from there", async ({ page, site }) => {
  await page.goto(`${site}#find`);
  await typeOrPaste(page);
  await page.getByRole("textbox").fill(magic.play({ position: "no. 66" }).position);
  await button(page, "Show the way to the start").click();
  await page.getByRole("slider").first().press("End");
  await expect(button(page, "Show the way to the goal")).toBeVisible();
  await tab(page, "Solve mine").click();
  await button(page, "My toy followed the route").click();
  await expect(page.locator(".found code")).toHaveText(magic.play({}).position);
  await expect(page.getByText("The picture shows its back")).toBeVisible();
});

test("Solve mine follows a toy from one route into the next", async ({ page, site }) => {
  await page.goto(`${site}#find`);
  await typeOrPaste(page);
  await page.getByRole("textbox").fill(magic.play({ position: "no. 66" }).position);
  await button(page, "Show the way to the start").click();
  await page.getByRole("slider").first().press("End");
  await button(page, "Show the way to the goal").click();
  await expect(button(page, "Shortest route")).toBeEnabled();
  await button(page, "Next").press("Enter");
  await expect(button(page, "Shortest route"), "it lies in stacks").toHaveCount(0);
  await tab(page, "Solve mine").click();
  await expect(page.getByRole("link", { name: "Go on at step 2 of 11" }).first()).toBeVisible();
});

test("a toy's place outlasts its tab, a look at another route and the other stringing", async ({ page, site }) => {
  const first = await page.context().newPage();
  await first.goto(`${site}#find`);
  await typeOrPaste(first);
  await first.getByRole("textbox").fill(magic.play({ position: "no. 66" }).position);
  await button(first, "Show the way to the goal").click();
  await first.getByRole("slider").first().fill("3");
  await tab(first, "Solve mine").click();
  await button(first, "Show the way to the start").click();
  await expect(first.locator(".count")).toHaveText(/^0\//);
  await first.close();

  await page.goto(`${site}#find`);
  const onward = page.getByRole("link", { name: "Go on at step 4 of" }).first();
  await expect(onward).toBeVisible();
  await openDrawer(page, "Hard to see the strings?");
  await button(page, "It will not budge").click();
  await expect(page.getByText("take back the 3 folds that you made").first()).toBeVisible();
  await button(page, "It lifts").click();
  await onward.click();
  await expect(page.locator(".count")).toHaveText(/^3\//);
});

test("Forward does not tell a toy's stringing the wrong way round", async ({ page, site }) => {
  await page.goto(`${site}#magic`);
  await button(page, "Show the way").click();
  await go(page, "This will not go");
  await button(page, "Yes, just like that").click();
  await page.evaluate(() => location.replace("#stuck.mirrored"));
  await button(page, "Start the route again").click();
  await expect(board(page)).toBeVisible();
  await page.goForward();
  await expect(button(page, "Yes, just like that")).toBeVisible();
});

test("a fold that was made before an interruption is not taken for a slip", async ({ page, site }) => {
  await page.goto(`${site}#magic`);
  await button(page, "Show the way").click();
  await button(page, "One step at a time").click();
  await go(page, "Mine looks different");
  await page.getByRole("button", { name: "I have made this step's fold already" }).click();
  await expect(page.getByRole("heading", { name: /^Step 2 of/ })).toBeVisible();
});

test("the four settings of the switch stay clear of the toolbar on a small phone", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(site + link.write({ puzzle: "magic", position: "shape 143", solid: true }));
  const [last, toolbar] = [await button(page, "Compound").boundingBox(), await page.locator(".toolbar").boundingBox()];
  expect([last.y + last.height <= toolbar.y, last.x + last.width <= 320]).toEqual([true, true]);
});

test("a toy that differs only in its strings is led to the other stringing", async ({ page, site }) => {
  await page.goto(`${site}#magic`);
  await button(page, "Show the way").click();
  await button(page, "One step at a time").click();
  await go(page, "Mine looks different");
  await button(page, "Only its strings look different").click();
  await page.getByRole("button", { name: "Lower left to upper right" }).click();
  await button(page, "Start the route again").click();
  await expect(page.getByText("strung the mirror way").first()).toBeVisible();
});

test("the address of a step, in a new tab, leads to the toy's place or else to the board", async ({ page, site }) => {
  await page.goto(`${site}#steps`);
  await expect(board(page)).toBeVisible();
  await expect(page.getByText("Unfolding…")).toBeHidden();
  await tab(page, "Solve mine").click();
  await typeOrPaste(page);
  await page.getByRole("textbox").fill(magic.play({ position: "no. 66" }).position);
  for (const name of ["Show the way to the start", "Next"]) await button(page, name).click();
  await expect(page.locator(".count")).toHaveText(/^1\//);
  const later = await page.context().newPage();
  await later.goto(`${site}#stuck`);
  await expect(later.getByRole("link", { name: "Go on at step 2" }).first()).toBeVisible();
  await expect(later.getByText("Unfolding…")).toBeHidden();
});

test("watching a route does not move the toy in hand, and Undo stops where the route begins", async ({ page, site }) => {
  await page.goto(`${site}#find`);
  await typeOrPaste(page);
  await page.getByRole("textbox").fill(magic.play({ position: "no. 66" }).position);
  await button(page, "Show the way to the start").click();
  await expect(page.locator(".count")).toHaveText(/^0\//);
  await expect(button(page, "Undo")).toBeDisabled();
  await button(page, "Next").click();
  await page.getByRole("slider").press("End");
  await page.getByRole("button", { name: "Go on at step 2 of" }).click();
  await expect(page.locator(".count")).toHaveText(/^1\//);
  await page.getByRole("button", { name: /^Step 5/ }).click();
  await expect(page.locator(".count")).toHaveText(/^4\//);
  await page.reload();
  await page.getByRole("button", { name: "Go on at step 2 of" }).click();
  await button(page, "Play").click();
  await expect(page.locator(".count")).toHaveText(/^3\//);
  await tab(page, "Solve mine").click();
  await expect(page.locator(".found .primary")).toHaveText([/Go on at step 2/]);
});

test("the front page leads back to a toy that is part of the way along its route", async ({ page, site }) => {
  await page.goto(`${site}#find`);
  await typeOrPaste(page);
  await page.getByRole("textbox").fill(magic.play({ position: "no. 40" }).position);
  await button(page, "Show the way to the goal").click();
  await button(page, "Next").press("Enter");
  await expect(page.locator(".count")).toHaveText(/^1\//);
  const later = await page.context().newPage();
  await later.goto(site);
  await go(later, "Your toy: step 2 of");
  await go(later, "Go on at step 2 of");
  await expect(later.locator(".count")).toHaveText(/^1\//);
});

test("the help on which side is which stays open through an answer", async ({ page, site }) => {
  await page.goto(`${site}#find`);
  for (const answer of ["Black, 8 tiles", "Flat, and every tile shows"]) await button(page, answer).click();
  await page.getByText(/^Which side is which/).click();
  await page.getByRole("button", { name: /^Tall/ }).click();
  await expect(page.locator(".asked > section")).toHaveCount(3);
  await expect(page.locator(".asked details[open]")).toHaveCount(1);
});

test("after Play is paused, Solve mine offers that step beside the one before it", async ({ page, site }) => {
  await page.goto(`${site}#find`);
  await typeOrPaste(page);
  await page.getByRole("textbox").fill(magic.play({ position: "no. 66" }).position);
  for (const name of ["Show the way to the start", "Next"]) await button(page, name).click();
  await button(page, "Play").click();
  await button(page, "Pause").press("Enter");
  await expect(button(page, "Play")).toBeVisible();
  const made = parseInt(await page.locator(".count").textContent());
  const later = await page.context().newPage();
  await later.goto(site);
  await go(later, "Go on with your toy");
  await expect(later.getByRole("link", { name: "Go on at step 2 of" }).first()).toBeVisible();
  await go(later, `Go on at step ${made + 1} of`);
  await expect(later.locator(".count")).toHaveText(new RegExp(`^${made}/`));
});

async function twoFoldsIn(page, site) {
  await page.goto(`${site}#find`);
  await typeOrPaste(page);
  await page.getByRole("textbox").fill(magic.play({ position: "no. 66" }).position);
  await button(page, "Show the way to the start").click();
  for (const made of [/^1\//, /^2\//]) {
    await button(page, "Next").press("Enter");
    await expect(page.locator(".count")).toHaveText(made);
  }
}

test("after a look at another step, Solve mine offers both", async ({ page, site }) => {
  await twoFoldsIn(page, site);
  await page.getByRole("slider").fill("4");
  await expect(page.locator(".count")).toHaveText(/^4\//);
  const later = await page.context().newPage();
  await later.goto(site);
  await go(later, "Go on with your toy");
  await expect(later.locator(".found .remark a")).toHaveText([/step 3 of/, /step 5 of/]);
});

test("asking for help at another step offers the toy's own, and closing the help keeps it", async ({ page, site }) => {
  await twoFoldsIn(page, site);
  for (const name of ["Go to the beginning", "One step at a time"]) await button(page, name).click();
  await go(page, "Mine looks different");
  await expect(page.getByRole("button", { name: "Go on at step 3 of" })).toBeVisible();
  await button(page.locator(".stuck"), "Dismiss").click();
  await expect(page.locator(".big-steps")).toBeVisible();
  const later = await page.context().newPage();
  await later.goto(`${site}#find`);
  await expect(later.locator(".found .primary")).toHaveText(/Go on at step 3/);
});

test("a toy's place keeps up with Redo after its route is closed", async ({ page, site }) => {
  await twoFoldsIn(page, site);
  await button(page.locator(".walkthrough"), "Dismiss").click();
  await button(page, "Redo").click();
  await expect(page.locator(".count")).toHaveText(/^3\//);
  const later = await page.context().newPage();
  await later.goto(site);
  await expect(later.getByRole("link", { name: "Your toy: step 4 of" })).toBeVisible();
});

test("a route from the front page is the toy's, once it is followed one step at a time from where that lies", async ({ page, site }) => {
  await page.goto(`${site}#find`);
  await typeOrPaste(page);
  await page.getByRole("textbox").fill(magic.play({}).position);
  await expect(page.locator(".found")).toBeVisible();
  await tab(page, "Play").click();
  for (const name of ["Show the way", "One step at a time"]) await button(page, name).click();
  for (let press = 0; press < 2; press++) await page.locator(".onward").press("Enter");
  await expect(page.getByRole("heading", { name: "Step 2 of" })).toBeVisible();
  const later = await page.context().newPage();
  await later.goto(site);
  await expect(later.getByRole("link", { name: "Your toy: step 2 of" })).toBeVisible();
});
