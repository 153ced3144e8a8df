// Storage that is full, denied or shared between tabs, and tabs that close.

import { close, fill, newTab, picturesOnBoard, preferences, upload, uploadAndStore } from "./device.js";
import { board, button, editor, expect, fold, test } from "./fixtures.js";

const BESTS = "ringfold best 1\n6e626e62 a6eae262 12";
const stored = (page, key) => page.evaluate((key) => localStorage[key], key);

async function winFirstChallenge(page) {
  await page.getByRole("link", { name: /Open it out/ }).click();
  for (const name of ["3,4 up over", "3,4,5,6 right over"]) await fold(page, name);
}

test("a best that does not fit is told, and the earlier ones stay", async ({ page, site }) => {
  await page.goto(`${site}#challenges`);
  await page.evaluate((bests) => (localStorage["ringfold.best"] = bests), BESTS);
  await fill(page, "localStorage");
  await winFirstChallenge(page);
  await expect(page.getByRole("alert")).toContainText(/will not store.* your best results/);
  await expect(page.getByText("Your best: 2")).toBeVisible();
  expect(await stored(page, "ringfold.best")).toBe(BESTS);
});

test("a picture that does not fit is told, and the other stays", async ({ page, site }) => {
  await page.goto(site);
  await uploadAndStore(page, "Front");
  await page.evaluate(() => (IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); }));
  await upload(page, "Back");
  await expect(page.getByRole("alert")).toContainText("will not store your back picture");
  await page.getByText("Your own pictures").scrollIntoViewIfNeeded();
  await expect(page.getByRole("alert")).toBeInViewport();
  await expect(picturesOnBoard(page)).toHaveCount(2);
  await page.reload();
  await expect(picturesOnBoard(page)).toHaveCount(1);
});

test("with the tab's storage full, a reload shows the latest moves, and nothing stored is removed", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("R");
  await button(page, "Scramble").click();
  await editor(page).fill("U");
  await fill(page, "sessionStorage");
  const sessions = () => page.evaluate(() => Object.entries(sessionStorage).filter(([key]) => key.startsWith("ringfold.cube.")).sort());
  const [before, moves] = [await sessions(), "U F ".repeat(500)];
  await editor(page).fill(moves);
  expect(await sessions()).toEqual(before);
  await page.reload();
  await expect(editor(page)).toHaveValue(moves);
});

test("a front from one tab and a back from another are both kept", async ({ page, site }) => {
  await page.goto(site);
  const other = await newTab(page, site);
  await uploadAndStore(page, "Front");
  await uploadAndStore(other, "Back", "blue");
  await page.reload();
  await expect(picturesOnBoard(page)).toHaveCount(2);
});

for (const isRefused of [false, true]) {
  test(`pictures in local storage ${isRefused ? "stay there if the database refuses them" : "move to the database"}`, async ({ page, site }) => {
    const front = "data:image/gif;base64,R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=";
    const old = `ringfold pictures 1\n${front}\n`;
    if (isRefused) await page.addInitScript(() => (IDBObjectStore.prototype.put = () => { throw new Error("full"); }));
    await page.goto(`${site}post/`);
    await page.evaluate((old) => (localStorage["ringfold.pictures"] = old), old);
    await page.goto(site);
    await expect(picturesOnBoard(page)).toHaveAttribute("href", front);
    expect([await stored(page, "ringfold.pictures"), (await preferences(page)).front]).toEqual(isRefused ? [old, ""] : [undefined, front]);
  });
}

test("with storage denied, the page does not say that anything stays", async ({ page, site }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get: () => { throw new Error("denied"); } });
  });
  await page.goto(site);
  await page.getByText("Your own pictures").click();
  await expect(page.getByText("they last only until you leave this page")).toBeVisible();
  await expect(page.getByText("They stay on this device")).toHaveCount(0);
  await page.goto(`${site}#challenges`);
  await expect(page.getByText("will not store your best results")).toBeVisible();
});

test("a half-painted 7x7x7 outlasts its tab", async ({ page, site }) => {
  const first = await newTab(page, `${site}#my-cube.7`);
  for (const colour of ["Red", "Blue"]) await button(first, colour).click();
  await close(first);
  await page.goto(`${site}#my-cube`);
  await expect(page.getByLabel(/^Row 7, column 7/)).toBeVisible();
  await expect(page.getByLabel("Row 1, column 2:")).toHaveAccessibleName(/: blue$/);
});

test("a sheet and a very long text outlast their tabs and any later games, until they are forgotten", async ({ page, site }) => {
  for (const text of ["Sune,R U R' U R U2 R'\nNiklas,R U' L' U R' U' L", "R U F- ".repeat(15_000), "R", "U", "F", "D"]) {
    const other = await newTab(page, `${site}#cube`);
    await editor(other).fill(text);
    await close(other);
  }
  await page.goto(`${site}#cube`);
  const offers = page.locator(".earlier > .heading");
  await expect(offers).toHaveText([/“D”/, /“F”/, /“U”/, /“R U F- /, /a sheet of 2/]);
  await page.getByText("1 older game").click();
  await expect(page.locator(".earlier details .heading")).toHaveText([/“R”/]);
  await button(offers.nth(3), "Continue").click();
  await expect(page.locator(".count")).toHaveText("45000/45000");
  const other = await newTab(page, `${site}#cube`);
  await button(other.locator(".earlier .heading", { hasText: "a sheet" }), "Forget it").click();
  await preferences(other);
  await other.reload();
  await expect(other.locator(".earlier .heading")).toHaveCount(5);
});

test("a sheet that is pasted over, or closed, stays on offer", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("Sune: R U R' U R U2 R'\nNiklas: R U' L' U R' U' L");
  await editor(page).fill("One: F R U\nTwo: L D B\nThree: B D L");
  await button(page.locator(".sheet"), "Close").click();
  const other = await page.context().newPage();
  await other.goto(`${site}#cube`);
  await expect(other.locator(".earlier .heading", { hasText: "a sheet" })).toHaveText([/“One”, in a sheet of 3/, /“Sune”, in a sheet of 2/]);
});

test("Back and a move in an earlier game leave the sheet of a later one on offer", async ({ page, site }) => {
  const first = await newTab(page, `${site}#cube`);
  await editor(first).fill("R");
  await button(first, "Scramble").click();
  await expect(editor(first)).toHaveValue("");
  await editor(first).fill("Aa: R U\nAb: F U");
  await first.goBack();
  await expect(editor(first)).toHaveValue("R");
  await editor(first).fill("R F");
  await close(first);
  await page.goto(`${site}#cube`);
  await expect(page.locator(".earlier .heading")).toHaveText([/“R F”/, /a sheet of 2/]);
});

test("a tab that was open before takes up another's painting, and does not erase it", async ({ page, site }) => {
  await page.goto(`${site}#my-cube`);
  const other = await newTab(page, `${site}#my-cube.7`);
  await button(other, "Red").click();
  await close(other);
  await page.getByLabel("Size").selectOption("7x7x7");
  await expect(page.getByLabel("Row 1, column 1:")).toHaveAccessibleName(/: red$/);
});

test("the last game of the Magic is offered, with its undo", async ({ page, site }) => {
  const first = await newTab(page, site);
  await fold(first, "4,5 left under");
  const before = await board(first).getAttribute("data-board");
  await fold(first, "4 down under");
  await close(first);
  await page.goto(site);
  await expect(page.locator(".earlier")).toContainText("2 folds on 8 tiles");
  await button(page, "Continue").click();
  await button(page, "Undo").click();
  await expect(board(page)).toHaveAttribute("data-board", before);
});

test("a solve with comments stays on offer after a paste over it, and after any later games", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("Scramble: R U F\nF' // first\nU' R' // rest");
  await expect(editor(page)).toHaveValue(/^F' /);
  await editor(page).fill("Sune: R U R' U R U2 R'\nNiklas: R U' L' U R' U' L");
  await expect(page.locator(".earlier .heading")).toHaveText([/first/]);
  for (const text of ["R", "U", "F"]) {
    const other = await newTab(page, `${site}#cube`);
    await editor(other).fill(text);
    await close(other);
  }
  await page.reload();
  await expect(page.locator(".earlier > .heading").last()).toHaveText(/first/);
});
