// The elements' options and members, and what can go wrong round them.

import { state, test } from "./blog.js";
import { START, board, button, cube, expect } from "./fixtures.js";
import { DIST, serve } from "./server.js";

const SOLVED = "URFDLB".replace(/./g, (face) => face.repeat(9));
/** Another element comes into view and plays to its end, in which time the first would have moved too. */
const playAnother = (page) =>
  page.evaluate(async () => {
    const other = Object.assign(document.createElement("ringfold-cube"), { moves: "R U F D", speed: 4, style: "position: fixed; inset: 0" });
    document.body.append(other);
    other.addEventListener("change", (event) => event.stopPropagation());
    await other.play({ from: 0 });
    other.remove();
  });

const element = (page) => page.locator("ringfold-cube, ringfold-magic").first();

test("a bare figure is only its picture, at any size, and loads no player", async ({ page, blog }) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && fetched.push(request.url().split("/").pop()));
  await blog(`<p>A <ringfold-cube controls="bare" style="width: 48px"></ringfold-cube> and <ringfold-magic link="m1.p6e626e62.ibare.zggvl"></ringfold-magic></p>`);
  expect(await state(element(page))).toMatchObject({ facelets: SOLVED, solved: true, step: 0, error: null });
  expect(await cube(page).boundingBox()).toMatchObject({ width: 48, height: 48 });
  await expect(board(page)).toHaveAttribute("data-position", START);
  await expect(page.locator("button, a")).toHaveCount(0);
  expect(fetched.sort()).toEqual(["cube-figure_bg.wasm", "magic-figure_bg.wasm"]);
});

test("a bare figure tells of an error, recovers, and can become a player", async ({ page, blog }) => {
  await blog(`<ringfold-cube controls="bare" mask="f3l"></ringfold-cube>`);
  expect((await state(element(page))).error).toContain("“f3l” is not part of a mask");
  await expect(page.getByRole("alert")).toBeVisible();
  const change = (properties) => element(page).evaluate(async (own, properties) => (Object.assign(own, properties), await own.ready, own.state), properties);
  expect(await change({ mask: "f2l", moves: "R" })).toMatchObject({ steps: 1, error: null });
  await expect(page.locator(".player")).toHaveCount(0);
  expect(await change({ controls: "player", step: 0 })).toMatchObject({ step: 0 });
  await expect(button(page, "Play")).toBeVisible();
});

test("a typo in a bare Magic's folds takes one bundle, which tells of it", async ({ page, blog }) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && fetched.push(request.url().split("/").pop()));
  for (const [folds, cause] of [["4,5 left ovre", "“ovre”"], ["1,2 down over", "cannot be made"]]) {
    await blog(`<ringfold-magic controls="bare" folds="${folds}"></ringfold-magic>`);
    await expect(page.getByRole("alert")).toContainText(cause);
    expect(fetched.splice(0)).toEqual(["magic-figure_bg.wasm"]);
  }
});

test("another theme leaves the game alone", async ({ page, blog }) => {
  await blog(`<ringfold-cube moves="R U"></ringfold-cube>`);
  await button(page, "Step back").click();
  await element(page).evaluate((own) => (own.theme = "dark"));
  expect((await state(element(page))).step).toBe(1);
});

test("a player in 100 px still shows its cube", async ({ page, blog }) => {
  await blog(`<ringfold-cube moves="R U" caption="Small" style="width: 100px; height: 100px"></ringfold-cube>`);
  await state(element(page));
  expect((await cube(page).boundingBox()).height).toBeGreaterThan(80);
});

test("the moves keep their lines, are all there, and seek on a click; cubes in a row keep one size", async ({ page, blog }) => {
  const long = "R U F* D- ".repeat(400);
  await blog(`<style>ringfold-cube { display: inline-block; width: 300px }</style><ringfold-cube moves="R U // first\nF R"></ringfold-cube>
    <ringfold-cube moves="${long}" caption="${"A long title ".repeat(20)}"></ringfold-cube><ringfold-cube></ringfold-cube>`);
  const lists = page.locator(".written p");
  expect(await lists.first().innerText()).toBe("R U // first\nF R");
  await expect(lists.nth(1)).toHaveText(long.trim());
  await lists.first().getByText("F", { exact: true }).click();
  expect((await state(element(page))).step).toBe(3);
  const heights = await page.locator("svg[data-facelets]").evaluateAll((all) => all.map((own) => own.getBoundingClientRect().height));
  expect(heights).toEqual([heights[0], heights[0], heights[0]]);
});

test("text chooses the words, and parts can be styled", async ({ page, blog }) => {
  await blog(`<style>::part(title) { color: rgb(1, 2, 3) }</style><ringfold-cube moves="R" text="notation" caption="عنوان"></ringfold-cube>`);
  await expect(page.locator(".written")).toHaveText("Mag's notation");
  await expect(page.locator(".caption")).toBeHidden();
  await expect(page.locator(".masthead p")).toHaveCSS("color", "rgb(1, 2, 3)");
  await expect(page.locator(".masthead p")).toHaveCSS("direction", "rtl");
});

test("a Magic's list of moves reads back as the same folds", async ({ page, blog }) => {
  for (const [folds, listed] of [["fold-out 3", "fold-out 3"], ["2 compound +4 +4 0 0 +4 +4 0 0", "2 compound +4 +4 0 0 +4 +4 0 0 // twist"]]) {
    await blog(`<ringfold-magic text="moves" folds="${folds}"></ringfold-magic>`);
    await expect(page.locator(".written")).toHaveText(listed);
  }
});

test("captions and the names of transforms are shown as text", async ({ page, blog }) => {
  await blog(`<ringfold-magic folds="twist // Wring &lt;b&gt;it\nfold-out 3"></ringfold-magic>`);
  await expect(page.locator(".caption")).toHaveText("Twist, 1 of 6. Wring <b>it");
  await element(page).evaluate((own) => own.seek(7));
  await expect(page.locator(".caption")).toContainText("Fold-out, 2 of 6. Fold the");
});

for (const controls of ["player", "bare"]) {
  test(`play, pause and seek steer a ${controls} element`, async ({ page, blog }) => {
    await blog(`<ringfold-cube controls="${controls}" moves="R U F D" speed="4"></ringfold-cube>`);
    const steps = await element(page).evaluate(async (own) => {
      await own.seek(1);
      const seen = [own.state.step];
      own.seek(99);
      return [...seen, own.state.step, await own.seek(-1).catch((error) => error.name)];
    });
    expect(steps).toEqual([1, 4, "RangeError"]);
    await element(page).evaluate((own) => (own.seek(0), own.play(), own.pause()));
    const { step } = await state(element(page));
    await playAnother(page);
    expect((await state(element(page))).step).toBe(step);
    await element(page).evaluate((own) => own.play());
    await expect.poll(async () => (await state(element(page))).step).toBe(4);
  });

  test(`a ${controls} element autoplays once it is seen, loops, and yields to reduced motion`, async ({ page, blog }) => {
    const markup = `<div style="height: 3000px"></div><ringfold-magic controls="${controls}" folds="rectangle" speed="10" autoplay loop></ringfold-magic>
      <script>window.steps = []; addEventListener("change", ({ detail }) => steps.push(detail.step))</script>`;
    await blog(markup);
    await state(element(page));
    await playAnother(page);
    expect(await page.evaluate(() => window.steps)).toEqual([]);
    await element(page).scrollIntoViewIfNeeded();
    await expect.poll(() => page.evaluate(() => window.steps.join(""))).toMatch(/4.*0.*4/);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await blog(markup);
    await element(page).scrollIntoViewIfNeeded();
    await state(element(page));
    await playAnother(page);
    expect(await page.evaluate(() => window.steps)).toEqual([]);
  });
}

test("properties work, even before the script, and ready follows each change", async ({ page, blog }) => {
  await blog(`<ringfold-cube></ringfold-cube><script>document.querySelector("ringfold-cube").moves = "R U"</script>`);
  expect((await state(element(page))).steps).toBe(2);
  const seen = await page.evaluate(async () => {
    const own = Object.assign(document.createElement("ringfold-magic"), { solid: false, folds: ["twist", "fold-out"] });
    const ready = own.ready.then(() => own.state.steps);
    setTimeout(() => document.body.append(own), 100);
    const first = await ready;
    own.folds = null;
    await own.ready;
    return [first, own.state.steps, own.solid, own.shadowRoot.querySelector("[data-fold*=quarter]")];
  });
  expect(seen).toEqual([12, 0, false, null]);
});

test("change is heard outside an enclosing shadow root", async ({ page, blog }) => {
  await blog(`<div><template shadowrootmode="open"><ringfold-cube moves="R"></ringfold-cube></template></div>`);
  await page.evaluate(() => addEventListener("change", ({ detail }) => (window.heard = detail.step)));
  await button(page, "Step back").click();
  await expect.poll(() => page.evaluate(() => window.heard)).toBe(0);
});

test("an element keeps its styles and its game in another document", async ({ page, blog }) => {
  await blog(`<ringfold-cube moves="R U"></ringfold-cube><iframe width="500" height="450"></iframe>`);
  await button(page, "Step back").click();
  await element(page).evaluate((own) => document.querySelector("iframe").contentDocument.body.append(own));
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".player")).toHaveCSS("display", "grid");
  await expect(frame.locator("ringfold-cube")).toHaveCSS("height", "400px");
  await button(frame, "Step back").click();
  await expect(frame.locator(".count")).toHaveText("0/2");
});

for (const file of ["puzzle.css", "cube-player.js", "cube-player_bg.wasm"]) {
  test(`if ${file} fails the element says so, and starts when the network is back`, async ({ page, blog }) => {
    const isFile = (url) => url.pathname.endsWith(file);
    await page.route(isFile, (route) => route.fulfill({ status: 503, headers: { "access-control-allow-origin": "*" } }));
    await blog(`<ringfold-cube>Fallback</ringfold-cube>`);
    expect(await element(page).evaluate((own) => own.ready.then(() => "resolved", () => "rejected"))).toBe("rejected");
    await expect(button(page, "Try again")).toBeVisible();
    await page.unroute(isFile);
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(page.locator(".player")).toHaveCSS("display", "grid");
  });
}

test("printing starts the elements that were never scrolled to", async ({ page, blog }) => {
  const loaded = page.waitForResponse(/magic-player_bg/);
  await blog(`<ringfold-cube></ringfold-cube><div style="height: 3000px"></div>${"<ringfold-magic></ringfold-magic><ringfold-cube></ringfold-cube>".repeat(3)}`);
  await loaded;
  await expect(page.locator(".player")).toHaveCount(1);
  // The code is compiled a moment after it has come.
  await expect.poll(async () => (await page.pdf(), page.locator(".player").count())).toBe(7);
  await expect(element(page)).toHaveCSS("break-inside", "avoid");
});

test("a far figure is in the first printout", async ({ page, blog }) => {
  const loaded = page.waitForResponse(/cube-figure_bg/);
  await blog('<ringfold-magic></ringfold-magic><div style="height: 3000px"></div><ringfold-cube controls="bare" moves="F: [R, U]"></ringfold-cube>');
  await loaded;
  await expect(cube(page)).toHaveCount(0);
  // The code is compiled a moment after it has come.
  await expect.poll(() => page.evaluate(() => (dispatchEvent(new Event("beforeprint")), document.querySelector("ringfold-cube").state?.steps))).toBe(6);
});

test("a sandboxed frame says why it is empty on a host with no CORS header", async ({ browser }) => {
  const [host, page] = await Promise.all([serve({ "/": DIST }, { cors: false }), browser.newPage()]);
  host.routes["/post.html"] = { body: '<iframe sandbox="allow-scripts" src="frame.html"></iframe>' };
  await page.goto(`${host.origin}/post.html`);
  await expect(page.frameLocator("iframe").getByRole("alert")).toContainText("Access-Control-Allow-Origin");
  await page.close();
  host.close();
});
