import init, { link } from "../../dist/core.js";
import { board, button, expect, random, test } from "./fixtures.js";

const KEYS = ["Tab", "Enter", "Escape", "ArrowLeft", "ArrowUp", "Shift+ArrowRight", "Control+z", "Control+y", "r", "U", "2", "-", "(", "Backspace"];

// 2,000 actions in all, with no waiting for animations.
for (const [puzzle, address, attribute] of [["Magic", "#magic", "data-board"], ["cube", "#cube", "data-facelets"]]) {
  test(`1,000 random actions leave the ${puzzle} equal to its own link`, async ({ page, site, browser }) => {
    test.setTimeout(600_000);
    await page.addInitScript(() => (window.print = () => {}));
    // A drag may land on a picture. Playwright can miss the start of the browser's own drag, and then waits for ever.
    await page.addInitScript(() => addEventListener("dragstart", (event) => event.preventDefault()));
    await page.goto(site + address);
    const pick = random(2000);
    // Links, and what opens the browser's own pop-ups, would end the run or leave the puzzle.
    const somewhere = (selector) =>
      page.locator(selector).evaluateAll((all, [choice, x, y]) => {
        const shown = all.filter((own) => own.getClientRects().length > 0 && !/PNG|SVG/.test(own.textContent));
        shown[choice % shown.length]?.scrollIntoView({ block: "nearest" });
        const box = shown[choice % shown.length]?.getBoundingClientRect();
        const point = box && [box.x + box.width * x, box.y + box.height * y];
        return point && !document.elementFromPoint(...point)?.closest("a, select, [type=color]") ? point : [1, 1];
      }, [pick(1000), (20 + pick(60)) / 100, (20 + pick(60)) / 100]);
    const click = (selector) => async () => page.mouse.click(...(await somewhere(selector)));
    const drag = async () => {
      const [x, y] = await somewhere(".board > svg");
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + pick(300) - 150, y + pick(300) - 150, { steps: 2 });
      await page.mouse.up();
    };
    const key = async () => {
      await page.evaluate(() => document.activeElement.closest("a, select, [type=color]")?.blur());
      await page.keyboard.press(KEYS[pick(KEYS.length)]);
    };
    const rarely = [() => page.setViewportSize({ width: 320 + pick(1000), height: 500 + pick(400) }), () => page.evaluate(() => navigation.canGoBack && history.back())];
    const actions = [click(".handle, .editor"), click(".handle, .editor"), click("main button, summary, .switch"), click(".toolbar button"), drag, key, () => rarely[pick(2)]()];
    for (let count = 0; count < 1000; count++) await actions[pick(actions.length)]();

    // Whatever is open within a dialog, such as a list of choices or of suggestions, takes an Escape of its own.
    await expect(async () => {
      await page.keyboard.press("Escape");
      expect(await page.locator("dialog[open]").count()).toBe(0);
    }).toPass({ timeout: 30_000 });
    await page.getByRole("link", { name: puzzle === "cube" ? "Cube" : "Magic", exact: true }).click({ timeout: 30_000 });
    // The run may have switched autoplay on, which would take a fresh page back to the first move.
    const fresh = await (await browser.newContext({ reducedMotion: "reduce" })).newPage();
    const linkGivesSame = (shown) =>
      expect(async () => {
        await fresh.goto("about:blank");
        await fresh.goto(page.url());
        await fresh.locator(`svg[${attribute}]`).waitFor();
        expect(await shown(fresh), page.url()).toEqual(await shown(page));
      }).toPass({ timeout: 30_000 });
    // A text with an error has no cube. The page keeps its last good one, and the link holds the text.
    const errors = (own) => own.locator(".editor textarea[aria-invalid=true]");
    await linkGivesSame((own) => errors(own).evaluateAll((all) => all.map((field) => field.value)));
    while ((await errors(page).count()) > 0) {
      await button(page, (await button(page, "Undo").isEnabled()) ? "Undo" : "Reset").press("Enter");
    }
    await linkGivesSame((own) => own.locator(`svg[${attribute}]`).getAttribute(attribute));
    await fresh.context().close();
  });
}

test("wasm that fails to load gives a message", async ({ page, site }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("Ringfold could not start");
  await page.goto(`${site}post/`);
  await expect(page.locator("ringfold-cube").first()).toContainText("could not be loaded");
  await expect(page.getByRole("link", { name: /Play R2-/ })).toBeVisible();
});

test("with scripts off the page says so", async ({ browser, site }) => {
  const page = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  await page.goto(site);
  await expect(page.locator("noscript p")).toBeVisible();
  await expect(page.locator("#loading")).toBeHidden();
  await page.context().close();
});

test("a photo, a picture, an animation and a mask are each refused past their limit", async ({ page, site }) => {
  await init();
  const huge = { name: "huge.jpg", mimeType: "image/jpeg", buffer: Buffer.alloc(30_000_001) };
  await page.goto(`${site}#my-cube`);
  await page.getByLabel("Choose photos").setInputFiles(huge);
  await expect(page.getByRole("alert")).toContainText("limit for a photo, which is 30 MB");
  await page.goto(`${site}#magic`);
  await page.getByText("Your own pictures").click();
  await page.getByLabel("Front picture").setInputFiles(huge);
  await expect(page.getByRole("alert")).toContainText("the limit for a picture is 30 MB");
  await page.goto(site + link.write({ puzzle: "cube", moves: "(R U)151" }));
  for (const name of ["Share", "Animation"]) await button(page, name).click();
  await expect(page.getByRole("dialog")).toContainText("limit for an animation is 300 moves, and this has 302");
  expect(() => link.write({ puzzle: "cube", mask: "U ".repeat(501) })).toThrow("limit of 500 parts");
});

test("with no camera, video or wake lock, the page goes on without them", async ({ page, site }) => {
  await page.addInitScript(() => {
    for (const name of ["mediaDevices", "wakeLock"]) delete Navigator.prototype[name];
    delete window.MediaRecorder;
  });
  await page.goto(`${site}#my-cube`);
  await button(page, "Use the camera").click();
  await expect(page.getByRole("alert")).toContainText("Choose photos of the faces instead");
  await page.goto(`${site}#magic`);
  await button(page, "Show the way").click();
  await page.locator(".steps").waitFor();
  for (const name of ["Share", "Animation"]) await button(page, name).click();
  await expect(button(page, "GIF")).toBeVisible();
  await expect(button(page, "Video")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await button(page, "One step at a time").click();
  await page.locator(".onward").press("Space");
  await expect(page.getByRole("dialog")).toContainText("Step 1 of");
});

test("limits are refused by name, on a page that still works", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await page.getByLabel("Size").selectOption("40x40x40");
  const editor = page.getByLabel("Moves", { exact: true });
  for (const [text, limit] of [["((R U)1000)1000", "1,000,000 moves"], ["(".repeat(70), "64 groups"], ["R{1..40} ".repeat(12_000), "sticker moves"], ["R ".repeat(500_001), "1 MB"]]) {
    await editor.fill(text);
    await expect(page.getByRole("alert").first()).toContainText(limit);
    // A text past the last limit is not put in at all.
    await expect(button(page, "Share")).toBeEnabled({ enabled: limit === "1 MB" });
    await button(page, "Reset").click();
  }
  await editor.fill("(R{1..40})1000000");
  await expect(page.locator(".count")).toHaveText("1000000/1000000");
  await page.getByRole("link", { name: "Magic", exact: true }).click();
  await expect(board(page)).toBeVisible();
  await button(page, "Scramble").click();
});

test("a link to a doubled toy that is seen edge on opens, and can be folded", async ({ page, site }) => {
  await init();
  await page.goto(site + link.write({ puzzle: "magic", folds: "1,2,3,4 down over", camera: "0 90" }));
  const before = await board(page).getAttribute("data-board");
  await page.locator(".handle").first().press("Enter");
  await expect(board(page)).not.toHaveAttribute("data-board", before);
});
