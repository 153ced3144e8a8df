// What iOS, older Safari and Markdown need. Chromium stands in for them.

import { readFileSync } from "node:fs";
import markdown from "markdown-it";
import init, { link } from "../../dist/core.js";
import { PHONE, button, editor, expect, test } from "./fixtures.js";

await init();

test.describe("on a phone", () => {
  test.use(PHONE);

  test("no field is corrected, or so small that the page zooms", async ({ page, site }) => {
    const check = async () => {
      const fields = await page.locator("textarea, input[type=text]").evaluateAll((all) =>
        all.map((own) => ({ size: parseFloat(getComputedStyle(own).fontSize), isCorrected: !own.spellcheck && own.getAttribute("autocorrect") !== "off" })));
      expect(fields.length).toBeGreaterThan(0);
      expect(fields.filter(({ size, isCorrected }) => size < 16 || isCorrected)).toEqual([]);
    };
    for (const [address, press] of [["#cube", "Share"], ["#my-cube", "Red"], ["#find", "Type or paste"]]) {
      await page.goto(site + address);
      await button(page, press).click();
      await check();
    }
  });
});

test("a lesson from a link asks for the wake lock again at the first tap", async ({ page, site }) => {
  await page.addInitScript(() => {
    addEventListener("pointerup", () => (window.wasTapped = true), true);
    const request = async () => {
      if (!window.wasTapped) throw new DOMException("no tap yet", "NotAllowedError");
      window.isAwake = true;
      return { release: () => (window.isAwake = false) };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await page.goto(site + link.write({ puzzle: "cube", setup: "R U", moves: "U- R-", step: 0, guide: "solution" }));
  await button(page, "Next").click();
  await expect.poll(() => page.evaluate(() => window.isAwake)).toBe(true);
});

test("without light-dark(), the page and its dialog still have colours", async ({ page, site }) => {
  await page.route(site, async (route) => route.fulfill({ contentType: "text/html", body: (await (await route.fetch()).text()).replaceAll("light-dark(", "unknown(") }));
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`${site}#cube`);
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toHaveCSS("background-color", "rgb(244, 242, 236)");
  await expect(page.getByRole("dialog")).toHaveCSS("color", "rgb(27, 33, 56)");
  await expect(page.locator(".stage")).toHaveCSS("background-color", "rgb(252, 250, 245)");
});

test("the longest sheet's PNG fits the largest canvas of iOS", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("R U F ".repeat(40));
  for (const name of ["Share", "Picture", "Every step"]) await button(page, name).click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: /PNG/ }).click()]);
  const png = readFileSync(await download.path());
  const pixels = png.readUInt32BE(16) * png.readUInt32BE(20);
  expect([pixels <= 4096 ** 2, pixels > 4000 ** 2]).toEqual([true, true]);
});

test("in CommonMark an element's snippet stays HTML", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("F*U*\n\nR*");
  for (const name of ["Share", "Element"]) await button(page, name).click();
  const snippet = await page.getByLabel("Text to paste").inputValue();
  expect(markdown("commonmark").render(`Words\n\n${snippet}\n`)).toBe(`<p>Words</p>\n${snippet}\n`);
});
