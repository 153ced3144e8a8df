// Work that must outlast tabs, Back, Forward and reloads.

import { START, atRest, board, button, cube, drag, editor, expect, fold, middle, openDrawer, openToy, tab, test } from "./fixtures.js";

const FOLDS = ["4,5 left under", "4 down under"];
const moves = (page) => page.locator(".moves li");

async function foldAll(page, folds) {
  for (const name of folds) await fold(page, name);
}

test("folds, and their undo, outlast a visit to the cube", async ({ page, site }) => {
  await page.goto(site);
  await foldAll(page, FOLDS);
  await tab(page, "Cube").click();
  await expect(cube(page)).toBeVisible();
  await tab(page, "Magic").click();
  await expect(moves(page)).toHaveText(FOLDS);
  for (let undone = 0; undone < FOLDS.length; undone++) await button(page, "Undo").click();
  await expect(board(page)).toHaveAttribute("data-board", START);
});

test("a challenge outlasts a visit to the cube", async ({ page, site }) => {
  await page.goto(`${site}#challenges`);
  await page.getByRole("link", { name: /Open it out/ }).click();
  await foldAll(page, ["3,4 up over"]);
  await tab(page, "Cube").click();
  await expect(cube(page)).toBeVisible();
  await tab(page, "Magic").click();
  await foldAll(page, ["3,4,5,6 right over"]);
  await expect(page.getByText("Par: 2 · Made: 2 · Your best: 2")).toBeVisible();
});

test("Learn opens the lessons of the puzzle in hand, and the moves wait", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("R U F");
  await tab(page, "Learn").click();
  await expect(page.getByRole("heading", { name: "Glossary" })).toBeVisible();
  await tab(page, "Cube").click();
  await expect(editor(page)).toHaveValue("R U F");
  await tab(page, "Magic").click();
  await expect(board(page)).toBeVisible();
  await tab(page, "Learn").click();
  await expect(page).toHaveURL(/#learn$/);
});

test("Back never finds an older copy of the work that a tab went on with", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("R");
  for (const name of ["Learn", "Cube"]) await tab(page, name).click();
  await editor(page).fill("R U F D");
  for (let steps = 0; steps < 2; steps++) await page.goBack();
  await expect(editor(page)).toHaveValue("R U F D");
});

test("with no storage, work outlasts tabs, and paint comes with a warning", async ({ page, site }) => {
  await page.addInitScript(() => Object.defineProperty(window, "sessionStorage", { get: () => { throw new Error("denied"); } }));
  await page.goto(site);
  await foldAll(page, FOLDS);
  await tab(page, "Cube").click();
  await tab(page, "Solve mine").click();
  await button(page, "Red").click();
  await expect(page.getByText("The browser will not store")).toBeVisible();
  await tab(page, "Magic").click();
  await expect(moves(page)).toHaveText(FOLDS);
  await tab(page, "Catalog").click();
  await page.locator(".entry", { hasText: "4 folds" }).filter({ hasNotText: "14" }).first().getByRole("button", { name: "Show the way here" }).click();
  await expect(page.getByText("The way there: 4 folds")).toBeVisible();
});

test("paint is kept, and a dab can be undone", async ({ page, site }) => {
  const sticker = (column) => page.getByLabel(`Row 1, column ${column}:`);
  await page.goto(`${site}#my-cube`);
  await button(page, "Red").click();
  const detours = [
    async () => (await page.getByLabel("Size").selectOption("5x5x5"), page.getByLabel("Size").selectOption("3x3x3")),
    async () => (await tab(page, "Cube").click(), tab(page, "Solve mine").click()),
    () => page.reload(),
  ];
  for (const detour of detours) {
    await detour();
    await expect(sticker(1)).toHaveAccessibleName(/: red$/);
  }
  await button(page, "Blue").click();
  await button(page, "Undo").click();
  await expect(sticker(2)).toHaveAccessibleName(/: empty$/);
  await expect(sticker(1)).toHaveAccessibleName(/: red$/);
});

test("Undo stops at the start of its entry, and leaves the others alone", async ({ page, site }) => {
  await page.goto(site);
  await foldAll(page, FOLDS.slice(0, 1));
  await button(page, "Scramble").click();
  await atRest(page);
  await page.locator(".handle").first().press("Enter");
  await expect(moves(page)).toHaveCount(1);
  const later = await board(page).getAttribute("data-board");
  await page.goBack();
  await expect(moves(page)).toHaveText(FOLDS.slice(0, 1));
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press("Control+z");
  await expect(board(page)).toHaveAttribute("data-board", START);
  await expect(button(page, "Undo")).toBeDisabled();
  await page.goForward();
  await expect(board(page)).toHaveAttribute("data-board", later);
});

for (const presses of [2, 60]) {
  test(`${presses} quick moves are all kept by a reload, and Back leaves at once`, async ({ page, site }) => {
    const hurry = () => cube(page).pressSequentially("ru".repeat(presses / 2));
    await page.goto(`${site}#cube-guide`);
    await tab(page, "Cube").click();
    await expect(editor(page)).toBeVisible();
    await hurry();
    await page.reload();
    await expect(page.locator(".count")).toHaveText(`${presses}/${presses}`);
    await hurry();
    await page.goBack();
    await expect(page.getByRole("heading", { name: "Glossary" })).toBeVisible();
    await expect(page).toHaveURL(/#cube-guide$/);
    await page.goForward();
    await expect(page.locator(".count")).toHaveText(`${2 * presses}/${2 * presses}`);
  });
}

test("a press is saved before its event ends, so no reload can come between them", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  const isSaved = await cube(page).evaluate((own) => {
    const before = JSON.stringify(sessionStorage);
    own.dispatchEvent(new KeyboardEvent("keydown", { key: "r", bubbles: true }));
    return JSON.stringify(sessionStorage) !== before;
  });
  expect(isSaved).toBe(true);
});

test("a move that is made just as the address changes is kept", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await cube(page).evaluate((own) => {
    own.dispatchEvent(new KeyboardEvent("keydown", { key: "r", bubbles: true }));
    location.hash = "cube-guide";
  });
  await expect(page.getByRole("heading", { name: "Glossary" })).toBeVisible();
  await page.goBack();
  await expect(editor(page)).toHaveValue("R");
});

test("Solve leaves a text that has an error, and its offer to switch", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await button(page, "Mag's").click();
  await editor(page).pressSequentially("R U F' D");
  await button(page, "Solve").click();
  await expect(page.getByText("The text has an error")).toBeVisible();
  await expect(editor(page)).toHaveValue("R U F' D");
  await expect(button(page, "Read as standard notation")).toBeInViewport();
  expect(page.workers()).toHaveLength(0);
});

test("the place in a playback outlasts a stray drag and a change of notation", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("R U F ".repeat(7));
  await page.getByRole("slider").fill("5");
  await atRest(page);
  await drag(page, await middle(cube(page), 0, 70), await middle(cube(page), 0, -110));
  await expect(page.locator(".count")).toHaveText("6/22");
  await openDrawer(page, "In standard");
  for (const label of ["Undo", "Use it", "Mag's", "Standard"]) {
    await button(page, label).click();
    await expect(page.locator(".count")).toHaveText("5/21");
  }
});

for (const puzzle of ["magic", "cube"]) {
  test(`a title for the ${puzzle} outlasts its dialog and a reload`, async ({ page, site }) => {
    await page.goto(`${site}#${puzzle}`);
    await button(page, "Share").click();
    await page.getByLabel("Title").fill("My figure");
    await page.keyboard.press("Escape");
    await page.reload();
    await button(page, "Share").click();
    await expect(page.getByLabel("Title")).toHaveValue("My figure");
  });
}

test("the catalog's filters outlast a look at one position", async ({ page, site }) => {
  await page.goto(`${site}#catalog`);
  await page.getByLabel("Family").selectOption("Northeast");
  await page.locator(".entry a").first().click();
  await expect(board(page)).toBeVisible();
  await page.goBack();
  await expect(page.locator(".entry")).toHaveCount(16);
  await expect(page.getByLabel("Family").locator(":checked")).toHaveText("Northeast");
});

test("the answers and the text in Solve mine outlast a reload", async ({ page, site }) => {
  await page.goto(`${site}#find`);
  await openToy(page);
  for (const answer of ["Gap bottom left", "Row 2, column 2"]) await button(page, answer).click();
  await button(page, "Type or paste").click();
  await page.getByRole("textbox").fill("1 2* 3");
  await page.reload();
  await expect(page.getByRole("textbox")).toHaveValue("1 2* 3");
  await button(page, "Pick from pictures").click();
  await expect(button(page, "Row 2, column 2")).toHaveAttribute("aria-pressed", "true");
});

const TOO_LONG = "R U F- ".repeat(15_000);

test("moves that are too long for a link outlast a reload, and no link is offered", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("R");
  await editor(page).fill(TOO_LONG);
  await expect(page).toHaveURL(/#cube$/);
  await page.reload();
  await expect(page.locator(".count")).toHaveText("45000/45000");
  // The editor holds one part of so long a text at a time.
  const part = await editor(page).inputValue();
  expect([part.length > 1000, TOO_LONG.includes(part)]).toEqual([true, true]);
  await button(page, "Share").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("too long: it has 105018 characters, and the limit is 100000");
  await expect(button(page, "Copy")).toHaveCount(0);
});

test("an element that is too long for a link offers none", async ({ page, site }) => {
  await page.goto(`${site}post/`);
  const state = await page.evaluate(async (moves) => {
    document.body.innerHTML = `<ringfold-cube moves="R"></ringfold-cube><ringfold-cube moves="${moves}"></ringfold-cube>`;
    await document.body.lastChild.ready;
    return { ...document.body.lastChild.state, moves: null };
  }, TOO_LONG);
  expect(state).toMatchObject({ steps: 45_000, link: null });
  await expect(page.locator("ringfold-cube").first().getByRole("link")).toHaveCount(1);
  await expect(page.locator("ringfold-cube").last().getByRole("link")).toHaveCount(0);
});
