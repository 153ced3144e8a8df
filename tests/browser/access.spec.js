import AxeBuilder from "@axe-core/playwright";
import init, { cube, link } from "../../dist/core.js";
import { PHONE, button, expect, handle, openToy, pressEdge, test } from "./fixtures.js";

const unfold = (page) => page.locator("details").evaluateAll((drawers) => drawers.forEach((drawer) => (drawer.open = true)));

await init();

const following = (guide) => [
  link.write({ puzzle: "cube", facelets: cube.apply({ moves: "R U F D" }).facelets, guide }),
  async (page) => (await button(page, "Next").click(), unfold(page)),
];

/** Each view: its address, and what brings all of it on show. */
const VIEWS = {
  board: ["", async (page) => (await handle(page, "4,5 left over").press("Enter"), unfold(page))],
  choices: ["", async (page) => (await pressEdge(handle(page, "4,5 left over"), { button: "right" }), page.locator(".choices").waitFor())],
  walkthrough: ["", async (page) => (await button(page, "Show the way").click(), page.locator(".steps").waitFor())],
  "share dialog": ["", async (page) => (await button(page, "Share").click(), button(page, "Picture").click())],
  "compound choices": [link.write({ puzzle: "magic", folds: "4,5 left over quarter; 2,6 left under quarter shear" }), async (page) => {
    await pressEdge(page.locator(".handle[data-fold*=compound]"), { button: "right" });
    await page.locator(".choices").waitFor();
  }],
  "animation dialog": ["", async (page) => {
    await handle(page, "4,5 left over").press("Enter");
    for (const name of ["Share", "Animation"]) await button(page, name).click();
  }],
  "damaged link": ["#m1.p6e6"],
  finder: ["#find", async (page) => (await openToy(page), await button(page, "Wide").click(), unfold(page))],
  "bunched toy": ["#find", async (page) => {
    for (const name of ["Red, 8 tiles", "Bunched up, with tiles on each other"]) await button(page, name).click();
    for (let tile = 0; tile < 8; tile++) await page.locator(".places button").nth(tile % 2).click();
    await button(page, "That is right").click();
    await button(page, "It went").waitFor();
  }],
  trouble: ["#trouble", (page) => page.locator(".card").first().click()],
  strings: ["#strings.a6eae262"],
  "loose tiles": ["#restring"],
  "step that will not go": [link.write({ puzzle: "magic", folds: "twist", walkthrough: true, step: 2 }), (page) => page.getByRole("link", { name: "This will not go" }).click()],
  "typed position": ["#find", async (page) => (await button(page, "Type or paste").click(), page.getByRole("textbox").fill("1 2 3 4 / 8 7 6 5"))],
  catalog: ["#catalog"],
  "Master's catalog": ["#catalog", (page) => button(page, "Master, 12 tiles").click()],
  "Master's finder": ["#find", async (page) => {
    if (await button(page, "Pick from pictures").count()) await button(page, "Pick from pictures").click();
    await openToy(page, 12);
    await button(page, "Outline 3").click();
  }],
  "large step": ["", async (page) => (await button(page, "Show the way").click(), button(page, "One step at a time").click())],
  map: ["#map"],
  shapes: ["#shapes"],
  course: ["#guide"],
  level: ["#learn", (page) => page.getByRole("link", { name: /^Begin/ }).click()],
  stars: ["#learn.stars", (page) => button(page, "Check").click()],
  reasons: ["", (page) => button(page, "Why the stars?").click()],
  cube: ["#cube", async (page) => (await page.getByLabel("Moves", { exact: true }).fill("R2 U"), unfold(page))],
  "cube with a sheet": ["#cube", async (page) => (await page.getByLabel("Moves", { exact: true }).fill("Aa: R U'\nAb: F U"), unfold(page))],
  "cube to enter": [`#my-cube.${"U".repeat(54)}`, unfold],
  solution: following("solution"),
  lesson: following("lesson"),
  "cube guide": ["#cube-guide"],
  post: ["post/"],
  tutorial: ["post/first-cube.html"],
  "PLL sheet": ["post/pll.html"],
  "Magic post": ["post/ten-folds.html"],
  "Markdown post": ["post/positions.html"],
  "Embed page": ["post/options.html#cube-view"],
  "plain catalog": ["position/"],
  "page of a position": ["position/87/"],
  "page of a shape": ["shape/143/"],
};

async function show(page, site, [address, prepare]) {
  await page.goto(site + address);
  await page.locator("h1").first().waitFor();
  await prepare?.(page);
}

for (const [name, view] of Object.entries(VIEWS)) {
  test(`axe finds nothing on the ${name}, in either theme`, async ({ page, site }) => {
    await show(page, site, view);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      // A theme changes only colours, and gathering the details of what passed takes most of the time.
      const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).setLegacyMode();
      const { violations } = await (colorScheme === "dark" ? axe.withRules(["color-contrast", "link-in-text-block"]) : axe).analyze();
      expect(violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes.slice(0, 3).map((node) => node.target)}`)).toEqual([]);
    }
  });
}

// The second is a desktop at 200% zoom.
for (const [width, height, text] of [[320, 568, 100], [640, 400, 100], [390, 720, 200]]) {
  test(`at ${width} px and ${text}% text, nothing runs off the screen or is under 12 px`, async ({ page, site }) => {
    await page.setViewportSize({ width, height });
    for (const [name, view] of Object.entries(VIEWS)) {
      await page.goto(`${site}icon.svg`);
      await page.evaluate(() => sessionStorage.clear());
      await show(page, site, view);
      const seen = await page.evaluate((text) => {
        document.documentElement.style.fontSize = `${text}%`;
        const hasText = (own) => [...own.childNodes].some((child) => child.nodeType === Node.TEXT_NODE && child.data.trim());
        const size = (own) => parseFloat(getComputedStyle(own).fontSize) * (own.getScreenCTM?.().a ?? 1);
        const labels = [...document.querySelectorAll("body *")].filter((own) => hasText(own) && own.checkVisibility());
        return { width: document.documentElement.scrollWidth, small: labels.filter((own) => size(own) < 12).map((own) => own.textContent) };
      }, text);
      expect.soft(seen, name).toEqual({ width, small: [] });
    }
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const name of ["board", "cube"]) {
    test(`the ${name}'s controls suit fingers`, async ({ page, site }) => {
      await show(page, site, VIEWS[name]);
      const small = await page.locator("button, select, summary, nav a, .switch").evaluateAll((controls) =>
        controls.filter((control) => {
          const { width, height } = control.getBoundingClientRect();
          return width > 0 && (height < 44 || width < 32);
        }).map((control) => control.textContent));
      expect(small).toEqual([]);
    });
  }
});
