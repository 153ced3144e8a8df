// Where hints and routes lead, how they get there, and what counts as one's own result.

import { board, button, expect, fold, pictured, sharedLink, tab, test, typeOrPaste } from "./fixtures.js";

const MIRROR_NOTE = "For a toy that is strung the mirror way.";
const NO_18 = "1 2* 3 4* / 8 7* 6 5*";

async function openChallenge(page, site) {
  await page.goto(`${site}#challenges`);
  await page.getByRole("link", { name: /Open it out/ }).click();
}

test("after a route from the catalog and a scramble, hints lead to the pictured goal", async ({ page, site }) => {
  await page.goto(site);
  await fold(page, "4,5 left under");
  await tab(page, "Catalog").click();
  await page.locator(".entry", { hasText: "No. 27" }).getByRole("button", { name: "Show the way here" }).click();
  await expect(page.locator(".steps")).toBeVisible();
  await button(page, "Scramble").click();
  await expect(page.locator(".steps")).toHaveCount(0);
  const goal = await pictured(page.locator(".goal").getByRole("img"));
  for (let hints = 0; hints < 25 && (await pictured(board(page))) !== goal; hints++) {
    await button(page, "Hint").click();
    await button(page, "Make it").click();
  }
  expect(await pictured(board(page))).toBe(goal);
  await button(page, "Hint").click();
  await expect(page.getByText("You are there already.")).toBeVisible();
});

test("a walk on the map does not make the next route longer", async ({ page, site }) => {
  await page.goto(`${site}#catalog`);
  const no27 = await page.locator(".entry", { hasText: "No. 27" }).getByRole("img").first().getAttribute("aria-label");
  await page.goto(`${site}#map`);
  await button(page, "Show the way").click();
  await expect(page.getByText(/The way there: 2 transforms/)).toBeVisible();
  await tab(page, "Solve mine").click();
  await typeOrPaste(page);
  await page.getByRole("textbox").fill(no27);
  await button(page, "Show the way to the goal").click();
  await expect(page.getByText(/The way there: 7 folds/)).toBeVisible();
});

test("mirror stringing is remembered, and stated on what is shared and printed", async ({ page, site, browser }) => {
  const box = page.getByLabel("My toy is strung the mirror way");
  await page.goto(`${site}#find`);
  await typeOrPaste(page);
  await page.getByRole("textbox").fill(NO_18);
  await button(page, "Show the way to the goal").click();
  await expect(page.locator(".steps")).toBeVisible();
  await box.check();
  const link = await sharedLink(page);
  await page.goBack();
  await expect(page.locator("button", { hasText: "It will not budge" })).toHaveAttribute("aria-pressed", "true");
  await button(page, "Show the way to the goal").click();
  await expect(page.locator(".walkthrough h2")).toContainText("11 folds");
  await expect(board(page)).toHaveAttribute("data-board", /\(mirror\)$/);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText(MIRROR_NOTE).filter({ visible: true })).toHaveCount(1);

  const stranger = await (await browser.newContext()).newPage();
  for (const address of [link, link.replace(/^.*#/, `${site}frame.html#`)]) {
    await stranger.goto(address);
    await expect(stranger.getByText(MIRROR_NOTE).first()).toBeVisible();
  }
  await stranger.context().close();
});

test("a route inside a challenge leaves it a challenge, marked as helped", async ({ page, site }) => {
  await openChallenge(page, site);
  await button(page, "Show the way").click();
  await expect(page.locator(".steps")).toBeVisible();
  await page.getByRole("slider").press("End");
  await expect(page.getByText("Par: 2 · Made: 2 · Helped")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Par: 2 · Made: 2 · Helped")).toBeVisible();
  await button(page, "Reset").click();
  for (const name of ["3,4 up over", "3,4,5,6 right over"]) await fold(page, name);
  await expect(page.getByText("Par: 2 · Made: 2 · Your best: 2")).toBeVisible();
});

test("someone else's solved challenge is not one's best", async ({ page, site, browser }) => {
  await openChallenge(page, site);
  for (const name of ["3,4 up over", "3,4,5,6 right over"]) await fold(page, name);
  const stranger = await (await browser.newContext()).newPage();
  await stranger.goto(page.url());
  await button(stranger, "Turn over").click();
  await expect(stranger.getByText("Par: 2 · Made: 2 · Folds from a link")).toBeVisible();
  await stranger.getByRole("link", { name: "All levels" }).click();
  await expect(stranger.locator(".entry", { hasText: "Open it out" })).toHaveText("Open it out");
  await stranger.context().close();
});
