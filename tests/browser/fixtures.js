import { test as base, expect } from "@playwright/test";
import { DIST, serve } from "./server.js";

export { expect };
export const START = "1 2* 3 4* / 8 7* 6 5*";
export const GOAL = "2 3* 4 / 1 6* 5 / 8 7* .";
export const SOLUTION =
  "3,4,5,6 left over; 3,4 down over; 2,3 left over; 3,4,5,6 up over; 5 right over; 2,3,4,5 up over; 4,5 down under; 3,4 right under; 4 up under; 4,5 right under".split("; ");
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  site: [
    async ({ browserName }, use) => {
      const server = await serve({ [`/${browserName}/ringfold/`]: DIST });
      await use(`${server.origin}/${browserName}/ringfold/`);
      server.close();
    },
    { scope: "worker" },
  ],
  // Every test also asserts that nothing was thrown or logged as an error.
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && !/Failed to load resource/.test(message.text()) && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const board = (scope) => scope.locator("svg[data-board]").first();
export const cube = (scope) => scope.locator("svg[data-facelets]").first();
export const editor = (scope) => scope.getByRole("textbox", { name: "Moves", exact: true });
export const tab = (page, name) => page.getByRole("navigation", { name: "Main" }).getByRole("link", { name });
export const handle = (scope, fold) => scope.locator(`.handle[data-fold="${fold}"]`);
export const button = (scope, name) => scope.getByRole("button", { name, exact: true }).first();
export const openDrawer = (scope, name) => scope.locator("details:not([open]) > summary", { hasText: name }).click();
export const atRest = (scope) => expect(scope.locator("[data-moving]")).toHaveCount(0);

/** Presses the edge that a named move lies on. The move's own element is not painted, and takes no pointer. */
export async function pressEdge(edge, options) {
  await edge.waitFor({ state: "attached" });
  await atRest(edge.locator("xpath=ancestor::*[@class='board']/.."));
  await edge.click({ force: true, ...options });
}

/** Makes a flat move with the mouse: a click on its edge, and then on its choice if the edge asks. */
export async function fold(scope, name) {
  const before = await board(scope).getAttribute("data-board");
  const how = name.endsWith("shear") ? { button: "right" } : { modifiers: name.endsWith("under") ? ["Shift"] : [] };
  await pressEdge(handle(scope, name), how);
  await expect(scope.locator(`.choices, svg[data-board]:not([data-board="${before}"])`).first()).toBeVisible();
  if (await scope.locator(".choices").isVisible()) await scope.locator(`[data-choice="${name}"]`).click();
}

/** Clicks the dot of a hint or a walkthrough, and waits for its move. */
export async function followDot(scope) {
  const before = await board(scope).getAttribute("data-board");
  await pressEdge(scope.locator(".dot"));
  await expect(board(scope)).not.toHaveAttribute("data-board", before);
}

/** Solve mine remembers that its text was in use, and then has no button for it. */
export async function typeOrPaste(page) {
  await page.locator(".ways-in").waitFor();
  if (await button(page, "Type or paste").count()) await button(page, "Type or paste").click();
}

/** The first two answers in Solve mine: which toy it is, and that it lies open. */
export async function openToy(page, tiles = 8) {
  for (const answer of [`Other colours, ${tiles} tiles`, "Flat, and every tile shows"]) await button(page, answer).click();
}

/** The caption of the position in a picture of the Magic, however it is held. */
export async function pictured(picture) {
  return /^Rubik's Magic\. (.*?)\.(?: Row| For|$)/.exec(await picture.getAttribute("aria-label"))[1];
}

export async function copied(page, label) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, label).click();
  await expect(button(page, "Copied")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Share copies the link as it opens. */
export async function sharedLink(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Share").click();
  await expect(page.getByText("The link is copied.")).toBeVisible();
  await button(page.getByRole("dialog"), "Dismiss").click();
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function drag(page, from, to, { release = true } = {}) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 6 });
  if (release) await page.mouse.up();
}

export async function middle(locator, dx = 0, dy = 0) {
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2 + dx, y: box.y + box.height / 2 + dy };
}

export function random(seed) {
  return (below) => (seed = (seed * 48271) % 2147483647) % below;
}
