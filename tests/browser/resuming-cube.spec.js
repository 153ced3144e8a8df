// Someone who follows a lesson or a solution with a real cube slips, or goes elsewhere and comes back.

import init, { cube as api, link } from "../../dist/core.js";
import { button, cube, editor, expect, openDrawer, tab, test } from "./fixtures.js";

await init();

const go = (page, name) => page.getByRole("link", { name }).first().click();

/** The page is at `pageStep` of a lesson, and is told the stickers of a cube that is at move 22. Returns those. */
async function tellStickersOfMove22(page, site, pageStep) {
  await page.goto(`${site}#my-cube.${api.apply({ notation: "standard", moves: "R U R' U R U2 R' F R U R' U' F' L2 D B" }).facelets}`);
  await go(page, "Teach me");
  await expect(page.getByRole("heading", { name: "Step 1 of" })).toBeVisible();
  await page.getByRole("slider").fill("21");
  await expect(page.getByText(/^Move 22 of/)).toBeVisible();
  const inHand = await cube(page).getAttribute("data-facelets");
  await page.getByRole("slider").fill(String(pageStep));
  await expect(page.getByText(new RegExp(`^Move ${pageStep + 1} of`))).toBeVisible();
  await go(page, "Mine looks different");
  await openDrawer(page, "Type or paste the stickers");
  await page.getByLabel("Stickers", { exact: true }).fill(inHand);
  await button(page, "Use these colours").click();
  return inHand;
}

test("a lesson's place outlasts its tab, and at its end another cube can be entered", async ({ page, site }) => {
  const first = await page.context().newPage();
  await first.goto(`${site}#my-cube.${api.apply({ notation: "standard", moves: "R U R' U R U2 R' F R U R' U' F' L2 D B" }).facelets}`);
  await go(first, "Teach me");
  await expect(first.getByRole("heading", { name: "Step 1 of" })).toBeVisible();
  await first.getByRole("slider").fill("21");
  await tab(first, "Solve mine").click();
  await expect(first.getByRole("link", { name: "Go on at move 22 of" })).toBeVisible();
  await first.close();

  const second = await page.context().newPage();
  await second.goto(`${site}#cube`);
  await expect(second.locator(".earlier p").first()).toContainText("at move 22");
  await second.close();

  await page.goto(`${site}#my-cube`);
  await go(page, "Go on at move 22 of");
  await page.getByRole("slider").press("End");
  await tab(page, "Solve mine").click();
  await button(page, "Enter another cube").click();
  await expect(page.getByText("54 stickers to go.")).toBeVisible();
});

test("a lesson keeps its place through the editor, Back and Solve mine, and a wrong turn leads to the stickers", async ({ page, site }) => {
  const { facelets } = api.apply({ notation: "standard", moves: "R U R' U R U2 R' F R U R' U' F' L2 D B" });
  await page.goto(`${site}#my-cube.${facelets}`);
  await go(page, "Teach me");
  const place = page.getByText(/^Move 3 of/);
  for (const next of [/^Move 2 of/, /^Move 3 of/]) {
    await button(page, "Next").press("Enter");
    await expect(page.getByText(next)).toBeVisible();
  }
  const afterATurn = async () => {
    const moves = await editor(page).inputValue();
    await cube(page).press("r");
    await expect(editor(page)).not.toHaveValue(moves);
    await button(page, "Back to the lesson").click();
  };
  for (const comeBack of [() => page.goBack(), () => button(page, "Back to the lesson").click(), afterATurn]) {
    await button(page, "Open in the editor").click();
    await expect(editor(page)).toBeVisible();
    await comeBack();
    await expect(place).toBeVisible();
  }
  await tab(page, "Solve mine").click();
  // To start afresh by mistake loses no place.
  await go(page, "Teach me");
  await expect(page.getByText(/^Move 1 of/)).toBeVisible();
  await page.goBack();
  await go(page, "Go on at move 3 of");
  await expect(place).toBeVisible();
  await go(page, "Mine looks different");
  await expect(page.getByText("That is the whole cube.")).toBeVisible();
  await expect(page.getByRole("link", { name: "Go on at move 3 of" })).toBeVisible();
  await page.goBack();
  await button(page, "Next").press("Enter");
  await tab(page, "Solve mine").click();
  await expect(page.getByRole("link", { name: "Go on at move 4 of" })).toBeVisible();
});

test("the move that Solve mine goes on at is the one that a new tab offers", async ({ page, site }) => {
  await tellStickersOfMove22(page, site, 26);
  await go(page, "Go on at move 22 of");
  await expect(page.getByText(/^Move 22 of/)).toBeVisible();
  await expect(async () => {
    const fresh = await page.context().newPage();
    await fresh.goto(`${site}#cube`);
    await expect(fresh.locator(".earlier p", { hasText: "at move" })).toHaveText([/at move 22/], { timeout: 3000 }).finally(() => fresh.close());
  }).toPass();
});

test("typed stickers find their move in a lesson that has gone back to its first", async ({ page, site }) => {
  const inHand = await tellStickersOfMove22(page, site, 0);
  await expect(page.getByText("your cube is only at another move")).toBeVisible();
  await go(page, "Go on at move 22 of");
  await expect(cube(page)).toHaveAttribute("data-facelets", inHand);
  await button(page, "Next").press("Enter");
  await expect(page.getByText(/^Move 23 of/)).toBeVisible();
  await tab(page, "Solve mine").click();
  await expect(page.getByText("You left off at move 23, but these are the stickers of move 22.")).toBeVisible();
});

test("a turn the wrong way is found from the corrected stickers, and the lesson goes on", async ({ page, site }) => {
  const scramble = "R U R' U R U2 R' F R U R' U' F' L2 D B";
  await page.goto(`${site}#my-cube.${api.apply({ notation: "standard", moves: scramble }).facelets}`);
  await go(page, "Teach me");
  for (const step of [2, 3, 4]) {
    await button(page, "Step done").press("Enter");
    await expect(page.getByRole("heading", { name: `Step ${step} of` })).toBeVisible();
  }
  const place = await page.getByText(/^Move \d+ of/).textContent();
  const stickers = (await page.getByRole("link", { name: "Mine looks different" }).getAttribute("href")).split(".")[1];
  await go(page, "Mine looks different");
  const slipped = api.apply({ facelets: stickers, moves: "D" }).facelets;
  for (const face of "FRBLUD") {
    const first = 9 * "URFDLB".indexOf(face);
    for (const sticker of slipped.slice(first, first + 9)) await page.keyboard.press("wrgyob"["URFDLB".indexOf(sticker)]);
  }
  const turns = ["Give the bottom face a quarter turn, so that its front row goes left."];
  await expect(page.locator(".way-back li")).toHaveText(turns);
  await expect(page.locator(".way-back li .still")).toHaveCount(1);
  // A look at the move before does not lose them.
  await tab(page, "Play").click();
  await expect(page.getByRole("alert")).toContainText("this may not be your next move");
  await button(page, "Back").press("Enter");
  await expect(page.getByText(place)).toHaveCount(0);
  await go(page, "Mine looks different");
  await button(page, "Back to my corrections").click();
  await expect(page.locator(".way-back li")).toHaveText(turns);
  await go(page, "Go on at move");
  await expect(page.getByText(place)).toBeVisible();
  await expect(page.getByRole("heading", { name: "Step 4 of" })).toBeVisible();
  // The slip is mended now, and is not offered again.
  await expect(page.getByText("this may not be your next move")).toHaveCount(0);
  await go(page, "Mine looks different");
  await expect(page.getByText("These are the stickers as your cube should be by now.")).toBeVisible();
  await tab(page, "Play").click();
  await button(page, "Back").press("Enter");
  await expect(page.getByText(place)).toHaveCount(0);
  await tab(page, "Solve mine").click();
  await expect(page.getByText("You left off at another move")).toBeVisible();
});

test("a lesson that shows the cube from behind says so beside it, on a phone too", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(`${site}#my-cube.bbbybbryyooogoobbobggoyorryyboggygggrryrryrrgwwwwwwwww`);
  await go(page, "Teach me");
  await expect(page.getByText("Seen from behind")).toBeInViewport({ ratio: 1 });
});

test("a lesson can take over from a solution that has been begun", async ({ page, site }) => {
  await page.goto(`${site}#my-cube.${api.apply({ moves: "R U F D" }).facelets}`);
  await page.locator(".prompt").getByRole("link", { name: "Solve" }).click();
  await button(page, "Next").press("Enter");
  await expect(page.getByText("Move 2 of 4")).toBeVisible();
  await tab(page, "Solve mine").click();
  await go(page, "Teach me from there");
  await expect(page.getByText("Move 1 of 3")).toBeVisible();
});

test("Solve says so when Ends solved is why the cube is solved", async ({ page, site }) => {
  await page.goto(site + link.write({ puzzle: "cube", moves: "R U F", endsSolved: true }));
  await button(page, "Solve").click();
  await expect(page.getByText("If they are a scramble")).toBeVisible();
});

test("a jump to the start of a lesson can be taken back", async ({ page, site }) => {
  await page.goto(`${site}#my-cube.${api.apply({ notation: "standard", moves: "R U R' U R U2 R' F R U R' U' F' L2 D B" }).facelets}`);
  await go(page, "Teach me");
  await button(page, "Step done").click();
  await expect(page.getByRole("button", { name: "Go on at move" })).toHaveCount(0);
  const place = await page.locator(".next-move small").textContent();
  await page.locator(".transport button").first().click();
  await expect(page.getByText(/^Move 1 of/)).toBeVisible();
  await page.getByRole("button", { name: "Go on at move" }).click();
  await expect(page.locator(".next-move small")).toHaveText(place);
});

test("a look at a later stage leaves the way back to the cube's own move", async ({ page, site }) => {
  await page.goto(`${site}#my-cube.${api.apply({ notation: "standard", moves: "R U R' U R U2 R' F R U R' U' F' L2 D B" }).facelets}`);
  await go(page, "Teach me");
  for (const next of [/^Move 2 of/, /^Move 3 of/]) {
    await button(page, "Next").press("Enter");
    await expect(page.getByText(next)).toBeVisible();
  }
  await page.getByText("The stages", { exact: true }).click();
  await page.getByRole("button", { name: /^The top edges/ }).click();
  for (const name of ["Previous step", "Back"]) await button(page, name).press("Enter");
  await page.reload();
  await expect(page.getByRole("button", { name: /Back to move 3 of/ })).toBeVisible();
  await tab(page, "Solve mine").click();
  await expect(page.getByText("You were at move 3, and then played or skipped")).toBeVisible();
  await go(page, "Go on at move 3 of");
  await expect(page.getByText(/^Move 3 of/)).toBeVisible();
});

test("the turns of a longer way back can be ticked off", async ({ page, site }) => {
  const { facelets } = api.apply({ moves: "B- L- F- U- R-" });
  await page.goto(site + link.write({ puzzle: "cube", facelets, moves: "R U F L B", step: 4, guide: "solution" }));
  await go(page, "Mine looks different");
  const slipped = api.apply({ facelets, moves: "R D U F L" }).facelets;
  for (const face of "FRBLUD") {
    const first = 9 * "URFDLB".indexOf(face);
    for (const sticker of slipped.slice(first, first + 9)) await page.keyboard.press("wrgyob"["URFDLB".indexOf(sticker)]);
  }
  await page.getByRole("checkbox", { name: "Made" }).nth(1).check();
  await page.reload();
  await expect(page.getByRole("checkbox", { name: "Made", checked: true })).toHaveCount(2);
  await expect(page.locator(".way-back li p").first()).toHaveCSS("opacity", "0.4");
  await expect(page.locator(".way-back li p").last()).toHaveCSS("opacity", "1");
});

test("reading an earlier step again, and leafing back, keeps the cube's own move", async ({ page, site }) => {
  await page.goto(`${site}#my-cube.${api.apply({ notation: "standard", moves: "R U R' U R U2 R' F R U R' U' F' L2 D B" }).facelets}`);
  await go(page, "Teach me");
  for (const [name, step] of [["Step done", 2], ["Step done", 3], ["Next", 3]]) {
    await button(page, name).press("Enter");
    await expect(page.getByRole("heading", { name: `Step ${step} of` })).toBeVisible();
  }
  const place = await page.locator(".next-move small").textContent();
  for (const name of ["Previous step", "Previous step", "Step done"]) await button(page, name).click();
  await page.locator(".step").getByRole("button", { name: "Go on at move" }).click();
  await expect(page.locator(".next-move small")).toHaveText(place);
});
