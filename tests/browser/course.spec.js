// The course, the position of the day, and the reasons for the stars.

import { START, atRest, board, button, copied, expect, fold, followDot, handle, pressEdge, tab, test } from "./fixtures.js";

const line = (page) => page.locator(".stage h1");
const onward = (page) => page.getByRole("link", { name: "Next level" });

/** Stars the tiles that the rule names: those an odd number of columns from tile 1. */
async function placeStars(page) {
  const box = (number) => button(page, `Tile ${number}`).boundingBox();
  const first = await box(1);
  for (let number = 2; number <= 8; number++) {
    if (Math.round(Math.abs((await box(number)).x - first.x) / first.width) % 2) await button(page, `Tile ${number}`).click();
  }
  await button(page, "Check").click();
  await expect(line(page)).toHaveText(/^Right!/);
}

test("the first screen leads into the course, whose levels follow each other to the end", async ({ page, site }) => {
  test.setTimeout(600_000);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(site);
  await page.getByRole("link", { name: /^New to it/ }).click();
  for (let number = 1; number <= 36; number++) {
    await expect(page.locator(".level h2")).toHaveText(new RegExp(`^${number}\\. `));
    const next = number < 36 ? onward(page) : page.locator(".next").getByRole("link", { name: "All levels" });
    if (await button(page, "Check").count()) await placeStars(page);
    else {
      await expect(page.locator(".headline .goal")).toHaveText("Goal");
      if (await button(page, "Hint").count()) await button(page, "Hint").click();
      await expect(page.locator(".dot")).toBeVisible({ timeout: 100_000 });
      while (!(await next.count())) await followDot(page);
    }
    await next.click();
  }
  await page.reload();
  await expect(page.getByText("36 of 36 done.")).toBeVisible();
});

test("the first levels are done by doing what their lines say, and par is praised", async ({ page, site }) => {
  await page.goto(`${site}#learn`);
  await page.getByRole("link", { name: "Begin: The first fold" }).click();
  const pressRight = async () => {
    await atRest(page);
    await page.mouse.move(0, 0);
    const tile = await board(page).locator("g[aria-hidden] > g > g").evaluateAll((parts) => {
      // The first is the shadow.
      const boxes = parts.slice(1).map((part) => part.getBoundingClientRect()).filter((box) => box.width > 0);
      return boxes.sort((one, other) => other.right - one.right)[0].toJSON();
    });
    await page.mouse.click(tile.right - tile.width * 0.15, tile.top + tile.height / 2);
    await expect(line(page)).toHaveText("Solved in 1 fold. That is par: nobody can do better!");
    await onward(page).click();
  };
  await pressRight();
  await expect(line(page)).toHaveText(/^A single arrow that points outward/);
  await pressRight();
  await expect(line(page)).toHaveText(/^Choose Away/);
  await button(page, "Away").click();
  await pressRight();
  // The switch does not stay at Away.
  await expect(button(page, "Toward me")).toHaveAttribute("aria-pressed", "true");
  await tab(page, "Learn").click();
  await expect(page.getByRole("link", { name: "Go on: A new hinge" })).toBeVisible();
});

test("wrong stars are outlined, and another position can be tried", async ({ page, site }) => {
  await page.goto(`${site}#learn.stars`);
  await button(page, "Tile 1").click();
  await button(page, "Check").click();
  await expect(page.locator(".caption")).toHaveText(/^The 5 outlined tiles are wrong/);
  await button(page, "Another position").click();
  await placeStars(page);
  await page.goto(`${site}#learn.hollow`);
  await placeStars(page);
  await expect(page.locator(".caption")).toContainText("no real toy lies like this");
});

test("practice survives a slip, and once it is learned begins again by itself", async ({ page, site }) => {
  await page.goto(`${site}#solutions`);
  await page.getByRole("link", { name: "Part 2: the rectangle" }).click();
  await followDot(page);
  await handle(page, "1,2 right under").press("Enter");
  await expect(page.locator(".next")).toContainText("Not that one.");
  await expect(page.locator(".walkthrough .count")).toHaveText("1/4");
  for (let made = 1; made < 4; made++) await followDot(page);
  await button(page, "Next").click();
  await expect(line(page)).toHaveText(/^Now from memory/);
  await expect(page.locator(".dot")).toHaveCount(0);
  for (let made = 0; made < 4; made++) {
    // Turning it over is never the route's move.
    await button(page.locator(".panel"), "Turn over").click();
    await followDot(page);
  }
  await expect(page.locator(".walkthrough .count")).toHaveText("0/4");
  await expect(onward(page)).toBeVisible();
});

test("the old addresses open their parts of the course, and old bests count", async ({ page, site }) => {
  await page.addInitScript(() => (localStorage["ringfold.best"] = "ringfold best 1\n6e626e62 a6eae262 12"));
  await page.goto(`${site}#solutions`);
  await expect(page.getByRole("heading", { name: "The solution by heart" })).toBeInViewport();
  await page.goto(`${site}#challenges`);
  await expect(page.getByRole("link", { name: /Link the rings.*Your best: 12/ })).toBeInViewport();
  await page.goto(`${site}#guide`);
  await expect(page.getByText("6 × 8 × 2 = 96")).toBeVisible();
  await expect(page.locator(".bars rect")).toHaveCount(38);
});

test("the position of the day is the same everywhere on one date, and its result spoils nothing", async ({ page, site, browser }) => {
  const address = async (timezoneId, time) => {
    const other = await (await browser.newContext({ timezoneId })).newPage();
    await other.clock.setFixedTime(time);
    await other.goto(`${site}#learn`);
    const found = await other.locator(".daily").getAttribute("href");
    await other.context().close();
    return found;
  };
  const today = await address("Asia/Tokyo", "2027-03-01T00:30:00+09:00");
  expect(await address("America/Denver", "2027-03-01T23:30:00-07:00")).toBe(today);
  expect(await address("Asia/Tokyo", "2027-03-02T00:30:00+09:00")).not.toBe(today);
  // Playwright's clock would replace the page's timers too.
  await page.addInitScript(() => (Date.prototype.getTime = () => Date.parse("2027-03-01T12:00:00")));
  await page.goto(site + today);
  await button(page, "Hint").click();
  for (let made = 0; made < 5; made++) await followDot(page);
  await expect(board(page)).toHaveAttribute("data-board", START);
  expect(await copied(page, "Copy my result")).toBe(`Position of the day, 2027-03-01\n🟧🟧🟧🟧🟧 5 folds with help, par 5\n${site}${today}`);
});

test("a tile is asked why, and the game stays as it was", async ({ page, site }) => {
  await page.goto(site);
  await button(page, "Turn over").click();
  const before = await board(page).getAttribute("data-board");
  await button(page, "Why the stars?").click();
  await expect(page.locator(".caption")).toContainText("chessboard");
  await button(page, "Tile 4").click();
  await expect(page.locator(".caption")).toHaveText("Tile 4 is 3 columns from tile 1. That is odd, so it is upside down, and has a star.");
  await button(page, "Tile 8").press("Enter");
  await expect(page.locator(".caption")).toContainText("same column");
  await button(page, "Dismiss").click();
  await expect(board(page)).toHaveAttribute("data-board", before);
});

test("new stars are shown as a fold lands, and free play says how far it is from home", async ({ page, site }) => {
  await page.goto(site);
  await page.getByText("Hints lead to").click();
  await page.getByLabel("Count the folds").check();
  await expect(page.locator(".headline")).toContainText("Folds to the start: 0 · To the goal: 10");
  await pressEdge(handle(page, "1,2,3,4 down over"));
  await expect(page.locator(".new-star")).toHaveCount(2);
  await button(page, "Undo").click();
  await fold(page, "3,4,5,6 left over");
  await expect(page.locator(".headline")).toContainText("Folds to the start: 1 · To the goal: 9");
});

test("a star on the board is asked why, and a level can be left for free play", async ({ page, site }) => {
  await page.goto(`${site}#learn`);
  await page.getByRole("link", { name: /^Begin/ }).click();
  await atRest(page);
  const star = await board(page).locator('path[fill="#ffd257"]').last().boundingBox();
  await page.mouse.move(star.x + star.width / 2, star.y + star.height / 2);
  const tile = /why tile (\d) has/.exec(await page.locator(".caption").textContent())[1];
  await page.mouse.click(star.x + star.width / 2, star.y + star.height / 2);
  await expect(button(page, `Tile ${tile}`)).toHaveAttribute("aria-pressed", "true");
  await button(page, "3. Columns").click();
  await expect(page.locator(".caption")).toContainText(new RegExp(`^Tile ${tile} is .* and has a star`));
  await button(page, "Leave the course").click();
  await expect(page.locator(".level")).toHaveCount(0);
  await expect(board(page)).toHaveAttribute("data-board", START);
});

test("a level stays a level when the language changes", async ({ page, site }) => {
  await page.goto(`${site}#learn`);
  await page.getByRole("link", { name: "Begin: The first fold" }).click();
  await expect(page.locator(".level h2")).toHaveText("1. The first fold");
  await page.getByLabel("Language").selectOption("de");
  await expect(page.locator(".level h2")).toHaveText(/^1\. Die erste/);
});

test("after another fold, the first level no longer says where to press", async ({ page, site }) => {
  await page.goto(site);
  await page.getByRole("link", { name: "New to it?" }).first().click();
  await expect(page.getByRole("heading", { name: "right edge" })).toBeVisible();
  await fold(page, "5,6,7,8 up over");
  await expect(page.getByRole("heading", { name: "That was another fold" })).toBeVisible();
});
