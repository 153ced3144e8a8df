// A friend's challenge: making one, winning it, and sending it on or back.

import init, { link, magic } from "../../dist/core.js";
import { board, button, copied, expect, fold, openDrawer, sharedLink, test } from "./fixtures.js";

await init();

const go = (page, name) => page.getByRole("link", { name }).first().click();

test("a challenge that is met already cannot be copied", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "magic", position: "goal" }));
  await openDrawer(page, "Challenge a friend");
  await expect(button(page, "Copy a challenge: from here to the goal")).toBeDisabled();
  await expect(button(page, "Copy a challenge: from a new toy to here")).toBeEnabled();
});

test("a win that lies otherwise than its picture is said to count", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "magic", goal: magic.play({ folds: "1,8 right over" }).board }));
  await fold(page, "1,8 right over");
  await expect(page.locator(".headline")).toContainText("Solved");
  await expect(page.locator(".next").getByRole("status")).toHaveText("");
  await button(page, "Turn over").click();
  await expect(page.locator(".next")).toContainText("turned round or over");
});

test("a winner is offered a link to their folds, which its reader can watch", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "magic", goal: magic.play({ folds: "1,8 right over" }).board }));
  const start = await board(page).getAttribute("data-board");
  await fold(page, "1,8 right over");
  await fold(page, "4,5 left over");
  await button(page, "Undo").click();
  const answer = await copied(page, "Copy a link to my solution");
  expect(link.read(answer).folds).toEqual(["1,8 right over"]);
  const friend = await (await page.context().browser().newContext()).newPage();
  await friend.goto(answer);
  const end = await board(friend).getAttribute("data-board");
  // One fold is played too quickly to be sure of catching it under way.
  await board(friend).evaluate((own) => {
    window.boardsSeen = new Set();
    new MutationObserver(() => window.boardsSeen.add(own.dataset.board)).observe(own, { attributeFilter: ["data-board"] });
  });
  await button(friend, "Watch the solution").click();
  await expect.poll(() => friend.evaluate(() => [...window.boardsSeen])).toEqual([start, end]);
  await button(friend, "Go to the beginning").click();
  await expect(board(friend)).toHaveAttribute("data-board", start);
  await friend.context().close();
});

test("a challenge is copied with its message", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "magic", folds: "4,5 left over" }));
  await openDrawer(page, "Challenge a friend");
  await page.getByLabel("Your message").pressSequentially("Try mine");
  expect(link.read(await copied(page, "Copy a challenge: from here to the goal"))).toMatchObject({ title: "Try mine", folds: [] });
});

test("a friend's challenge invites a newcomer to the course, and is still there afterwards", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "magic", position: "no. 66", goal: "start", title: "Try this" }));
  await page.setViewportSize({ width: 760, height: 360 });
  await go(page, "New to it?");
  await expect(page.locator(".level")).toBeAttached();
  await expect(board(page)).toBeInViewport({ ratio: 0.9 });
  await button(page, "Leave the course").click();
  await expect(page.locator(".headline h1")).toHaveText("Try this");
  await expect(board(page)).toBeInViewport({ ratio: 0.9 });
});

test("a challenge stays unsolved in each form, once that is chosen", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "magic", goal: magic.play({ folds: "1,8 right over" }).board }));
  await fold(page, "1,8 right over");
  for (const name of ["Share", "Picture"]) await button(page, name).click();
  await expect(page.getByText("It holds the solution.")).toBeVisible();
  await button(page, "Unsolved").click();
  for (const form of ["Picture", "Element", "Frame"]) {
    await button(page, form).click();
    await expect(button(page, "Unsolved")).toHaveAttribute("aria-pressed", "true");
    expect(link.read((await page.getByLabel("Text to paste").inputValue()).match(/#m1[^"&]*/)[0]).folds ?? []).toEqual([]);
  }
});

test("a challenge that was won is shared unsolved, unless its solution is asked for", async ({ page, site }) => {
  const challenge = link.write({ puzzle: "magic", goal: magic.play({ folds: "1,8 right over" }).board, title: "Try this" });
  await page.goto(site + challenge);
  await expect(page.locator(".workbench:not([inert]) .headline")).toContainText(/Try this.*fold it into the goal/);
  await fold(page, "1,8 right over");
  await expect(page.locator(".headline")).toContainText(/Solved.*Try this/);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await button(page, "Copy a link to my solution").click();
  await expect.poll(copied).toContain("#m1");
  await button(page, "Share").click();
  await expect(page.getByText("This link is the challenge, unsolved. For chat")).toBeVisible();
  expect(link.read(await copied()).folds).toEqual(["1,8 right over"]);
  await button(page.getByRole("dialog"), "Copy").click();
  await expect.poll(async () => new URL(await copied()).hash).toBe(challenge);
  for (const name of ["Picture", "Link", "Send the solution instead"]) await button(page, name).click();
  await expect(page.getByText("It holds the solution.")).toBeVisible();
  await expect.poll(async () => link.read(await page.evaluate(() => navigator.clipboard.readText())).folds).toEqual(["1,8 right over"]);
  await button(page, "The beginning").click();
  await expect.poll(async () => link.read(await page.evaluate(() => navigator.clipboard.readText()))).toMatchObject({ folds: ["1,8 right over"], step: 0 });
  await button(page, "As on the board").click();
  await page.keyboard.press("Escape");
  await button(page, "Share").click();
  await expect(page.getByText("The link is copied. Paste it into a chat, a mail or a forum. It holds the solution.")).toBeVisible();
  await expect.poll(async () => link.read(await page.evaluate(() => navigator.clipboard.readText())).folds).toEqual(["1,8 right over"]);

  const friend = await (await page.context().browser().newContext()).newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(friend.getByText("Try this · Par: 1 · With or without hints")).toBeVisible();
  await friend.context().close();
});

test("a challenge whose route was looked at and closed is shared without it", async ({ page, site }) => {
  const challenge = link.write({ puzzle: "magic", goal: "no. 10" });
  await page.goto(site + challenge);
  await expect(button(page, "Show the way")).toBeVisible();
  await expect(button(page, "Leave the course")).toHaveCount(0);
  await button(page, "Show the way").click();
  await button(page.locator(".panel"), "Dismiss").click();
  expect(new URL(await sharedLink(page)).hash).toBe(challenge);
});

test("a solution that opens at its beginning says that it is one", async ({ page, site }) => {
  const folds = "4,5 left over";
  await page.goto(site + link.write({ puzzle: "magic", goal: magic.play({ folds }).board, folds, step: 0, title: "Did it" }));
  await expect(page.getByText("Its solution is under Moves")).toBeVisible();
  await button(page, "Redo").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Solved");
});

test("on a phone a long message leaves the task in sight, and is there in full", async ({ page, site }) => {
  const title = "Ha, I did it in six folds without any help at all, and now here is a much nastier one for you, good luck with it my friend";
  await page.setViewportSize({ width: 390, height: 760 });
  await page.goto(site + link.write({ puzzle: "magic", position: "no. 41", goal: "start", title }));
  await expect(page.getByRole("heading", { name: /Press an edge/ })).toBeInViewport({ ratio: 1 });
  await expect(page.getByText(title)).toBeInViewport({ ratio: 1 });
});

test("a challenge offers no fold-out at one press", async ({ page, site }) => {
  for (const [goal, isOffered] of [[undefined, true], ["no. 87", false]]) {
    await page.goto(site + link.write({ puzzle: "magic", goal }));
    await expect(page.getByRole("button", { name: /^Fold-out: move/ })).toHaveCount(isOffered ? 4 : 0);
  }
});

test("a look at another toy leaves the challenge where it was", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "magic", goal: "no. 87", title: "Try this" }));
  await button(page, "Mini").click();
  await expect(page.getByRole("heading", { name: "Try this" })).toHaveCount(0);
  await button(page, "Magic").click();
  await expect(page.getByRole("heading", { name: "Try this" })).toBeVisible();
});

test("a link that was cut short counts its folds as the heading does", async ({ page, site }) => {
  await page.goto(`${site}#m1.p2e626aea.f24i78n88k81n78l11i57n81h-g.g6e626e62.tBet`);
  await expect(page.getByText("the starting position and 8 folds")).toBeVisible();
});

test("a route that goes on from a player's own fold says so, and does not point at that fold", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "magic", goal: magic.play({ folds: "1,8 right over" }).board }));
  await fold(page, "4,5 left over");
  await button(page, "Show the way").click();
  await expect(page.getByText("It begins after 1 fold that you made")).toBeVisible();
  await button(page, "Go to the beginning").click();
  await expect(page.locator(".headline")).not.toContainText("Follow the arrow");
  await button(page, "Show the way from here").click();
  await expect(page.getByRole("heading", { name: "The way there: 1 fold" })).toBeVisible();
  await expect(page.getByText("It begins after")).toHaveCount(0);
});
