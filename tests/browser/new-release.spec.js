// A host replaces the whole site at once. Pages and posts that were left open, and cached copies, carry on.

import { readFileSync, readdirSync } from "node:fs";
import { state, test as base } from "./blog.js";
import { START, board, button, cube, editor, expect, fold, tab } from "./fixtures.js";
import { DIST, serve } from "./server.js";

const CURRENT = readdirSync(DIST).find((name) => name.startsWith("release-"));
const ofEarlierRelease = (file) => ({ body: readFileSync(`${DIST}/${file}`, "utf8").replaceAll(CURRENT, "release-0") });

const test = base.extend({
  // It serves an earlier release, until `publish`. The files that are named there stay, as in a cache.
  host: async ({ browserName }, use) => {
    const root = `/${browserName}/`;
    const earlier = Object.fromEntries(["index.html", "ringfold.js", "core.js", "release.json"].map((file) => [root + file, ofEarlierRelease(file)]));
    const server = await serve({ ...earlier, [`${root}release-0/`]: `${DIST}/${CURRENT}`, [root]: DIST });
    const publish = (...cached) => Object.keys(server.routes).forEach((path) => ["", ...cached].includes(path.slice(root.length)) || delete server.routes[path]);
    await use({ site: server.origin + root, publish });
    server.close();
  },
});

for (const [ask, answer] of [["Hint", "Next: press the dot."], ["Show the way", "The way there"]]) {
  test(`${ask} carries on in the new release, with the game and its undo`, async ({ page, host }) => {
    await page.goto(`${host.site}index.html`);
    await fold(page, "4,5 left under");
    const folded = await board(page).getAttribute("data-board");
    host.publish();
    await button(page, ask).click();
    await expect(page.getByText(answer)).toBeVisible();
    await expect(board(page)).toHaveAttribute("data-board", folded);
    if (ask === "Show the way") await page.goBack();
    await button(page, "Undo").click();
    await expect(board(page)).toHaveAttribute("data-board", START);
  });
}

test("so does a cube's Solve, and only once", async ({ page, host }) => {
  await page.goto(`${host.site}index.html#cube`);
  await editor(page).fill("R U");
  host.publish();
  await button(page, "Solve").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("A solution in 2 moves");
  await page.goBack();
  await page.reload();
  await expect(editor(page)).toHaveValue("R U");
  expect(page.workers()).toHaveLength(0);
});

test("the other puzzle opens in the new release, and the first is kept", async ({ page, host }) => {
  await page.goto(`${host.site}index.html`);
  await fold(page, "4,5 left under");
  host.publish();
  await tab(page, "Cube").click();
  await expect(cube(page)).toBeVisible();
  await tab(page, "Magic").click();
  await expect(page.locator(".moves li")).toHaveText(["4,5 left under"]);
});

test("a page that can store nothing is not reloaded, and says why", async ({ page, host }) => {
  await page.addInitScript(() => Object.defineProperty(window, "sessionStorage", { get: () => { throw new Error("denied"); } }));
  await page.goto(`${host.site}index.html`);
  await fold(page, "4,5 left under");
  host.publish();
  await button(page, "Hint").click();
  await expect(page.getByText("A new version of Ringfold")).toBeVisible();
  await expect(page.locator(".moves li")).toHaveCount(1);
});

test("uploads and exports need nothing from the host", async ({ page, context, site }) => {
  await page.goto(site);
  await fold(page, "4,5 left under");
  await context.setOffline(true);
  await page.getByText("Your own pictures").click();
  const picture = { name: "front.png", mimeType: "image/png", buffer: await board(page).screenshot() };
  for (let uploads = 0; uploads < 2; uploads++) {
    await page.getByLabel("Front picture").setInputFiles(picture);
    await expect(board(page).locator("image")).toHaveCount(1);
    // An input that kept its file would not hear of the same one again.
    await expect(page.getByLabel("Front picture")).toHaveValue("");
    await button(page, "Remove").click();
  }
  await button(page, "Share").click();
  for (const [form, kind] of [["Picture", "PNG"], ["Animation", "GIF"]]) {
    await button(page, form).click();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, kind).click()]);
    expect(download.suggestedFilename()).toMatch(new RegExp(`^ringfold-magic-\\w+\\.${kind.toLowerCase()}$`));
  }
});

test("a cached page whose release is gone fetches itself anew", async ({ page, host }) => {
  host.publish();
  await page.route(host.site, (route) => route.fulfill({ contentType: "text/html", ...ofEarlierRelease("index.html") }), { times: 1 });
  await page.goto(host.site);
  await expect(board(page)).toHaveAttribute("data-board", START);
});

test("in an open post, Try again finds the new release, and a game under way is kept", async ({ page, blog, host }) => {
  await page.route(/cube-player/, (route) => route.abort());
  await blog(`<ringfold-magic></ringfold-magic><ringfold-cube moves="R U"></ringfold-cube>`, { script: `<script type="module" src="${host.site}ringfold.js"></script>` });
  await fold(page, "4,5 left under");
  await button(page, "Try again").waitFor();
  host.publish();
  await page.unroute(/cube-player/);
  await button(page, "Try again").click();
  await expect(cube(page)).toBeVisible();
  expect(await state(page.locator("ringfold-magic"))).toMatchObject({ step: 1 });
});

test("cached copies of ringfold.js and core.js find the new release", async ({ page, blog, host }) => {
  host.publish("ringfold.js", "core.js");
  await blog(`<ringfold-magic></ringfold-magic>`, { script: `<script type="module" src="${host.site}ringfold.js"></script>` });
  await expect(board(page)).toHaveAttribute("data-board", START);
  const order = async (address) => {
    const api = await import(address);
    await api.default();
    return api.cube.apply({ moves: "R U" }).order;
  };
  expect(await page.evaluate(order, `${host.site}core.js`)).toBe(105);
});
