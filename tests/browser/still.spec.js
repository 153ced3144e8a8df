// The picture that the page shows before its code has come.

import { board, button, expect, fold, openDrawer, test } from "./fixtures.js";

const still = (page) => page.locator("[data-still] svg").filter({ visible: true }).first();
/** Where the toy itself is drawn, whatever is round it. */
const place = (svg) => svg.evaluate((own) => (({ x, y, width, height }) => [x, y, width, height])(own.querySelector("g[stroke-linecap]").getBoundingClientRect()));

/** Goes to `address` with the wasm held back, and returns the function that lets it through. */
async function openSlowly(page, address) {
  const held = [];
  await page.route("**/*.wasm", (route) => held.push(route));
  await page.goto("about:blank");
  await page.goto(address);
  await expect.poll(() => held.length).toBe(1);
  return () => page.unroute("**/*.wasm").then(() => held[0].continue()).catch(() => {});
}

for (const [width, height] of [[1280, 800], [390, 720], [320, 568], [844, 340]]) {
  for (const [puzzle, address] of [["Magic", ""], ["cube", "#cube"]]) {
    test(`at ${width} x ${height} the ${puzzle} comes alive just where its still was`, async ({ page, site }) => {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ reducedMotion: "reduce" });
      const resume = await openSlowly(page, site + address);
      const before = await place(still(page));
      await resume();
      const after = await place(page.locator("svg[data-board], svg[data-facelets]"));
      expect(Math.max(...after.map((length, at) => Math.abs(length - before[at]))), `${before} became ${after}`).toBeLessThan(1.5);
      await expect(page.locator("[data-still]")).toHaveCount(0);
    });
  }
}

test("no still is shown for a link, another view, work in hand, or one's own colours", async ({ page, site }) => {
  const showsNone = async (address) => {
    const resume = await openSlowly(page, site + address);
    await expect(page.locator("#loading")).toBeVisible();
    await expect(still(page)).toHaveCount(0);
    return resume;
  };
  for (const address of ["#m1.p6262.f41h.aletters.zgav1", "#c1.n3.omag.mR,U.zaz0c", "#my-cube"]) await showsNone(address);
  // The plain address goes on with the real toy that the tab was left at.
  for (const address of ["", "#catalog"]) await showsNone(address);
  await page.unroute("**/*.wasm");
  await page.goto("about:blank");
  await page.goto(site);
  await fold(page, "4,5 left under");
  await (await showsNone("#magic"))();
  await expect(board(page)).toBeVisible();
  await openDrawer(page, "Look and hold");
  await button(page, "Red").click();
  await page.evaluate(() => sessionStorage.clear());
  await showsNone("");
});
