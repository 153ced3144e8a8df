// Games, preferences and the designs of figures stay apart, and answers are right.

import init, { cube as api, link, magic } from "../../dist/core.js";
import { newTab, picturesOnBoard, preferences, uploadAndStore } from "./device.js";
import { START, atRest, board, button, cube, editor, expect, fold, followDot, openToy, pictured, sharedLink, tab, test } from "./fixtures.js";

await init();

async function design(page, fields) {
  await button(page, "Share").click();
  const dialog = page.getByRole("dialog");
  await button(dialog, "Element").click();
  for (const [label, text] of Object.entries(fields)) {
    await dialog.getByLabel(label, { exact: true }).fill(text);
    await dialog.getByLabel(label, { exact: true }).blur();
  }
  return dialog.getByLabel("Text to paste");
}

test("an address in the share dialog leaves the upload on the board, and the design outlasts a reload", async ({ page, site }) => {
  await page.goto(site);
  await uploadAndStore(page, "Front");
  const before = await preferences(page);
  await expect(await design(page, { "Front picture's address": "front.jpg" })).toHaveValue(/front="front.jpg"/);
  await page.reload();
  await expect(picturesOnBoard(page)).toHaveAttribute("href", before.front);
  const snippet = await design(page, {});
  await expect(snippet).toHaveValue(/front="front.jpg"/);
  await expect(page.getByText("One file keeps only the address")).toBeVisible();
  await button(page, "Picture").click();
  await expect(page.getByText("A file cannot hold a picture that is only an address")).toBeVisible();
  await button(page, "Element").click();
  await button(page, "Clear the design").click();
  await expect(snippet).toHaveValue(/front="data:/);
  await button(page, "Bring the design back").click();
  await expect(snippet).toHaveValue(/front="front.jpg"/);
  expect(await preferences(page)).toEqual(before);
});

test("a rescue shows the real toy's rings, from the usual side", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "magic", camera: "-60 0" }));
  await uploadAndStore(page, "Front");
  await tab(page, "Solve mine").click();
  await openToy(page);
  for (const answer of ["Gap top left", "Row 1, column 3", "Lone arc from top to left"]) await button(page, answer).click();
  while ((await page.locator(".found").count()) === 0) await page.locator(".finder section").last().locator(".card").first().click();
  for (const name of ["I cannot tell. Take the usual way", "Show the way to the goal"]) await button(page, name).click();
  await expect(page.locator(".steps")).toBeVisible();
  await expect(picturesOnBoard(page)).toHaveCount(0);
  expect(link.read(page.url()).camera).toBeNull();
});

test("a lesson is drawn from the cube alone, and the share dialog leaves it whole", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "cube", size: 2, moves: "R U", camera: "-60 0", mask: "oll", show: ["arrows"] }));
  await button(page, "Teach me").click();
  await expect(page).toHaveURL(/\.m.*\.glesson/);
  expect(link.read(page.url())).toMatchObject({ mask: "", show: [] });
  expect(link.read(page.url()).camera).toBeNull();
  await atRest(page);
  const seen = async () => [page.url(), await page.locator(".stage").innerText(), await preferences(page)];
  const before = await seen();
  await expect(await design(page, { Colours: "japanese" })).toHaveValue(/colours="japanese"/);
  await button(page, "Link").click();
  await expect(page.getByLabel("Text to paste")).toHaveValue(before[0]);
  await page.keyboard.press("Escape");
  expect(await seen()).toEqual(before);
});

test("standard notation is remembered in a new tab, and for an entered cube", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await button(page, "Standard").click();
  const other = await newTab(page, `${site}#cube`);
  await expect(button(other, "Standard")).toHaveAttribute("aria-pressed", "true");
  await other.goto(`${site}#my-cube.${api.apply({ moves: "R U" }).facelets}`);
  await other.getByRole("link", { name: "Solve", exact: true }).click();
  await expect(other.locator(".next-move b")).toHaveText("U'");
});

test("a friend's hints lead where the sender's did", async ({ page, site }) => {
  await page.goto(site);
  await fold(page, "4,5 left under");
  await page.getByText("Hints lead to").click();
  await page.getByLabel("Where to").selectOption("The start");
  const friend = await newTab(page, await sharedLink(page));
  await expect(friend.getByText("Hints lead to")).toContainText("Hints lead to the start");
  expect(await pictured(friend.locator(".goal").getByRole("img"))).toBe(await pictured(page.locator(".goal").getByRole("img")));
});

for (const puzzle of ["magic", "cube"]) {
  test(`the way back from Embed leads to the ${puzzle}'s game`, async ({ page, site }) => {
    await page.goto(`${site}#${puzzle}`);
    await (puzzle === "cube" ? editor(page).fill("R U") : fold(page, "4,5 left under"));
    const game = page.url();
    await tab(page, "Embed").click();
    await page.getByRole("link", { name: "Ringfold", exact: true }).first().click();
    await expect(page).toHaveURL(game);
    await expect(button(page, "Undo")).toBeEnabled();
  });
}

test("an entered cube comes back with its size, and an edit with its entry", async ({ page, site }) => {
  const { facelets } = api.apply({ moves: "R U F" });
  await page.goto(site + link.write({ puzzle: "cube", facelets }));
  for (const size of ["4x4x4", "3x3x3"]) await page.getByLabel("Size").selectOption(size);
  await expect(cube(page)).toHaveAttribute("data-facelets", facelets);
  await editor(page).fill("Sune,R U R' U R U2 R'\nNiklas,R U' L' U R' U' L");
  await editor(page).press("End");
  await editor(page).pressSequentially(" U");
  for (const name of [/^Niklas/, /^Sune/]) await page.getByRole("button", { name }).click();
  await expect(editor(page)).toHaveValue("R U R' U R U2 R' U");
});

test("the mirror way, ticked in mid-rescue, says to unfold and begins again", async ({ page, site }) => {
  await page.goto(site);
  await button(page, "Show the way").click();
  await followDot(page);
  await page.getByLabel("My toy is strung the mirror way").check();
  await expect(page.getByText("Unfold it first: take back the 1 fold")).toBeVisible();
  await expect(board(page)).toHaveAttribute("data-board", `${START} (mirror)`);

  await page.getByRole("link", { name: "Solve mine" }).click();
  await page.goBack();
  await page.reload();
  await expect(page.getByText("Unfold it first: take back the 1 fold")).toBeVisible();
  await page.getByLabel("My toy is strung the mirror way").uncheck();
  await expect(page.locator(".walkthrough .count")).toHaveText(/^1\//);
});

test("a proven route is still proven from its link, and in a challenge", async ({ page, site }) => {
  const { folds } = magic.solve({ from: START, route: "shortest" });
  await page.goto(site + link.write({ puzzle: "magic", folds, walkthrough: true, step: 0 }));
  await expect(page.getByText(/^Proven shortest/)).toBeVisible();
  await page.goto(site + link.write({ puzzle: "magic", folds: ["4,5 left over", "4,5 right over", ...folds], walkthrough: true, step: 0 }));
  await expect(page.getByText(/Not proven shortest/)).toBeVisible();
  await page.goto(`${site}#challenges`);
  await page.getByRole("link", { name: /The rectangle transform/ }).click();
  await button(page, "Show the way").click();
  await expect(page.getByText(/^Proven shortest/)).toBeVisible();
});

test("a tap on a transform marks a challenge as helped", async ({ page, site }) => {
  await page.goto(`${site}#challenges`);
  await page.getByRole("link", { name: /^The fold-out/ }).click();
  await page.getByText("Transforms", { exact: true }).click();
  await page.locator(".panel .cards .card").first().click();
  await expect(page.getByText(/Made: \d+ · Helped/)).toBeVisible();
  expect(await page.evaluate(() => localStorage["ringfold.best"])).toBeUndefined();
});

test("a game past 2,000 folds says what its link holds", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "magic", folds: "4,5 left over; 4,5 right over;".repeat(1000) }));
  await expect(board(page)).toBeVisible();
  await expect(page.getByText("only the latest")).toHaveCount(0);
  await fold(page, "4,5 left under");
  await expect(page.getByText("the list and the link have only the latest")).toBeVisible();
});
