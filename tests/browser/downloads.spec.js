// Tripwires, which catch a download that grows by accident. A feature that needs the bytes raises its own.

import { button, editor, expect, test } from "./fixtures.js";
import { DIST, serve } from "./server.js";

const player = (name) => ({ body: `<script type="module" src="ringfold.js"></script><ringfold-${name}></ringfold-${name}>` });
const SOLID = { body: player("magic").body.replace("<ringfold-magic>", "<ringfold-magic solid>") };

const bare = (name, attributes) => ({ body: `<script type="module" src="ringfold.js"></script><ringfold-${name} controls="bare" ${attributes}></ringfold-${name}>` });
const BARE = {
  "/bare-cube.html": bare("cube", 'view="top" mask="pll" show="arrows" moves="R U"'),
  "/bare-magic.html": bare("magic", 'position="start" folds="twist"'),
};

for (const [what, path, boards, tripwire] of [
  ["the Magic's page", "/", 1, 700_000],
  ["the Magic's course", "/#learn", 0, 700_000],
  ["the finder", "/#find", 0, 700_000],
  ["the atlas of shapes", "/#shapes", 0, 700_000],
  ["the cube's page", "/#cube", 1, 640_000],
  ["one embedded Magic", "/magic.html", 1, 320_000],
  ["the same in 3D, with its compound moves", "/solid.html", 1, 320_000],
  ["one embedded cube", "/cube.html", 1, 280_000],
  ["a bare cube", "/bare-cube.html", 1, 175_000],
  ["a bare Magic", "/bare-magic.html", 1, 210_000],
]) {
  test(`${what} can be played within ${tripwire / 1000} KB, gzipped`, async ({ page }) => {
    const server = await serve({ "/": DIST, "/magic.html": player("magic"), "/solid.html": SOLID, "/cube.html": player("cube"), ...BARE }, { compress: true });
    await page.goto(server.origin + path);
    await page.locator("h1:not([inert] *), ringfold-cube, ringfold-magic").first().waitFor();
    await expect(page.locator("svg[data-board], svg[data-facelets]")).toHaveCount(boards);
    server.close();
    expect([...server.sent.keys()].filter((fetched) => fetched.endsWith(".wasm"))).toHaveLength(1);
    expect([...server.sent.values()].reduce((sum, bytes) => sum + bytes)).toBeLessThanOrEqual(tripwire);
  });
}

test("a hint for the Magic adds at most 520 KB, gzipped", async ({ page }) => {
  const server = await serve({ "/": DIST }, { compress: true });
  await page.goto(server.origin);
  await button(page, "Hint").waitFor();
  server.sent.clear();
  await button(page, "Hint").click();
  await expect(button(page, "Make it")).toBeVisible();
  server.close();
  expect([...server.sent.values()].reduce((sum, bytes) => sum + bytes)).toBeLessThanOrEqual(520_000);
});

test("a cube's solve adds at most 520 KB, gzipped", async ({ page }) => {
  const server = await serve({ "/": DIST }, { compress: true });
  const total = () => [...server.sent.values()].reduce((sum, bytes) => sum + bytes);
  await page.goto(`${server.origin}/#cube`);
  await editor(page).fill("R U");
  const before = total();
  await button(page, "Solve").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("A solution in");
  server.close();
  expect([...server.sent.keys()].filter((fetched) => /solver_bg/.test(fetched))).toHaveLength(1);
  expect(total() - before).toBeLessThanOrEqual(520_000);
});

test("an element asks for all its files before any of them has come", async ({ page }) => {
  const server = await serve({ "/": DIST, "/cube.html": player("cube") });
  const held = [];
  await page.route(/release/, (route) => held.push(route));
  await page.goto(`${server.origin}/cube.html`);
  await expect.poll(() => held.map((route) => route.request().url().split("/").pop()).sort()).toEqual(["cube-player.js", "cube-player_bg.wasm", "puzzle.css"]);
  held.forEach((route) => route.continue());
  await expect(page.locator(".player")).toBeVisible();
  expect(held).toHaveLength(3);
  server.close();
});
