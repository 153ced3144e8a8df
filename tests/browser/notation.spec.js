// Which notation a text is read in, on the page, in elements and in calls.

import init, { cube as api, link } from "../../dist/core.js";
import { state, test } from "./blog.js";
import { button, cube, editor, expect } from "./fixtures.js";

await init();

const T_PERM = "R U R' U' R' F R2 U' R' U' R U R' F'";
const H_PERM = "R2 U2 R U2 R2 U2 R2 U2 R U2 R2";
const after = (notation, moves) => api.apply({ notation, moves }).facelets;

function warnings(call) {
  const [{ warn }, said] = [console, []];
  console.warn = (message) => said.push(message);
  try {
    call();
  } finally {
    console.warn = warn;
  }
  return said;
}

test("the page reads a T-perm, and asks once about an H-perm", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill(T_PERM);
  await expect(cube(page)).toHaveAttribute("data-facelets", after("standard", T_PERM));
  await expect(page.getByText("This is read as standard notation")).toBeVisible();
  await editor(page).fill(H_PERM);
  await expect(page.locator(".which .card")).toHaveCount(2);
  await expect(page).toHaveURL(/#cube$/);
  await page.getByRole("button", { name: /^Standard: / }).click();
  await expect(cube(page)).toHaveAttribute("data-facelets", after("standard", H_PERM));
  await editor(page).fill("R2 U2");
  await expect(cube(page)).toHaveAttribute("data-facelets", after("standard", "R2 U2"));
});

test("the switch translates a scramble, and the cube stays", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await button(page, "Scramble").click();
  await expect(page.getByLabel("Set-up moves")).toHaveValue(/[-*]/);
  const scrambled = await cube(page).getAttribute("data-facelets");
  await button(page, "Standard").click();
  await expect(page.getByLabel("Set-up moves")).toHaveValue(/^[^-*]+$/);
  await expect(cube(page)).toHaveAttribute("data-facelets", scrambled);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

for (const controls of ["bare", "player"]) {
  test(`an element with ${controls} controls guesses no notation, and takes its page's`, async ({ page, blog }) => {
    const elements = [T_PERM, H_PERM].map((moves) => `<ringfold-cube controls="${controls}" moves="${moves}"></ringfold-cube>`).join("");
    const [first, last] = [page.locator("ringfold-cube").first(), page.locator("ringfold-cube").last()];
    await blog(elements);
    expect((await state(first)).facelets).toBe(after("standard", T_PERM));
    expect((await state(last)).error).toContain("notation");
    await blog(`<meta name="ringfold:notation" content="standard">${elements}`);
    expect((await state(last)).facelets).toBe(after("standard", H_PERM));
  });
}

test("a page's default can make its elements bare", async ({ page, blog }) => {
  await blog('<meta name="ringfold:controls" content="bare"><meta name="ringfold:view" content="top"><ringfold-cube moves="R"></ringfold-cube>');
  const element = page.locator("ringfold-cube");
  expect(link.read((await state(element)).link).view).toBe("top");
  expect((await element.boundingBox()).width).toBe(96);
});

test("calls guess no notation, and say on the console what else they guessed", () => {
  for (const call of [api.apply, api.svg, api.invert, api.translate]) expect(() => call({ moves: H_PERM })).toThrow(/notation/);
  expect([api.translate({ moves: "R U2 R'" }), api.translate({ moves: "R2- U*" }), api.translate({ moves: "2R" })]).toEqual(["R U* R-", "M U2", "R2+"]);
  for (const call of [api.svg, api.invert, api.translate]) {
    expect(warnings(() => call({ moves: "Sune: R U R'" }))).toEqual([expect.stringContaining("Sune")]);
    expect(warnings(() => call({ moves: "R U R'" }))).toEqual([]);
  }
});

test("calls read sheets, draw a case, keep a stored link and limit a title", () => {
  expect(api.readSheet('Name;Algorithm\n"Sune; right";R U R\' U R U2 R\'\nX;[R, U]').entries).toEqual([{ name: "Sune; right", moves: "R U R' U R U2 R'" }, { name: "X", moves: "[R, U]" }]);
  expect(api.svg({ moves: T_PERM, endsSolved: true })).toBe(api.svg({ moves: T_PERM, endsSolved: true, step: 0 }));
  expect(api.svg({ moves: T_PERM, endsSolved: true })).not.toBe(api.svg({ moves: T_PERM, endsSolved: true, step: 14 }));
  expect(link.write(link.read("#m1.p602a06a2.z7yb6"))).toBe("#m1.p602a06a2.z7yb6");
  expect(() => api.svg({ title: "x".repeat(1001) })).toThrow(/title.*1000/);
  expect(() => api.readColours({ samples: Array.from({ length: 54 }, (_, place) => Array(3).fill(60 + 3 * place)) })).toThrow(/one hue/);
});
