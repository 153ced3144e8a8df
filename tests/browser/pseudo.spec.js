import init, { cube, link } from "../../dist/core.js";
import { test } from "./blog.js";
import { expect, handle, pressEdge } from "./fixtures.js";
import { PSEUDO, cutOff, pseudo, wordsOnShow } from "./pseudo.js";

await init();
test.use({ locale: "de", viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });
test.beforeEach(({ context }) => context.route("**/languages/de.json", (route) => route.fulfill({ json: PSEUDO, headers: { "Access-Control-Allow-Origin": "*" } })));

/** Notation, the names of masks and of people, and file formats are the same in every language. Lists are the browser's German. */
const UNTRANSLATED = /\b(left|right|up|down|over|under|all|quarter|shear|compound|(counter)?clockwise|cross|first-layer|[a-z]*ll|middles|edges|corners|changed|Ringfold|Maurizio Paolini|Stefan Pochmann|Markdown|und|oder)\b/g;

const press = async (page, ...names) => {
  for (const name of names) await page.getByRole("button", { name: pseudo(name), exact: true }).first().click();
};
const type = (page, text) => page.getByLabel(pseudo("Moves"), { exact: true }).fill(text);
const folded = (page) => handle(page, "4,5 left over").press("Enter");
const walkthrough = async (page) => (await press(page, "Show the way"), page.locator(".steps").waitFor());
const following = (guide, size) => [
  link.write({ puzzle: "cube", facelets: cube.apply({ size, moves: "R U F2 D L12 B U3", notation: "mag" }).facelets, guide }),
  (page) => page.locator(guide === "lesson" ? ".box.step" : ".next-move").waitFor(),
];
const STUCK = link.write({ puzzle: "magic", folds: "twist", walkthrough: true, step: 2 });
const stuck = async (page, ...answers) => (await page.locator(".will-not-go").click(), await page.locator(".stuck").waitFor(), press(page, ...answers));
const sharing = (address, form) => [address, (page) => press(page, "Share", form)];
const [MAGIC, CUBE] = [link.write({ puzzle: "magic", folds: "twist" }), link.write({ puzzle: "cube", moves: "R U" })];

/** Each view: its address, and what brings all of it on show. */
const VIEWS = {
  board: ["", folded],
  "board in 3D": ["", (page) => press(page, "Fold in 3D")],
  hint: ["", async (page) => (await press(page, "Hint"), page.locator(".dot").waitFor())],
  choices: ["", async (page) => (await pressEdge(handle(page, "4,5 left over"), { button: "right" }), page.locator(".choices").waitFor())],
  challenge: ["#challenges", (page) => page.locator(".entry a").first().click()],
  victory: [link.write({ puzzle: "magic", folds: "4,5 left over; 4,5 right over", goal: "start" })],
  reasons: ["", (page) => press(page, "Why the stars?", "2. Letters")],
  walkthrough: ["", walkthrough],
  "large step": ["", async (page) => (await walkthrough(page), await press(page, "One step at a time"), page.locator(".onward").click())],
  "step that will not go": [STUCK, (page) => stuck(page)],
  "look at a tile": [STUCK, (page) => stuck(page, "Yes, just like that")],
  "earlier steps": [STUCK, (page) => stuck(page, "Mine looks different")],
  "bunched toy": ["#find", async (page) => {
    await press(page, "Red, 8 tiles", "Bunched up, with tiles on each other");
    for (let tile = 0; tile < 8; tile++) await page.locator(".places button").nth(tile % 2).click();
    await page.locator(".bunched .primary").click();
    await page.locator(".attempt .row").waitFor();
  }],
  trouble: ["#trouble", (page) => page.locator(".card").first().click()],
  "damaged link": ["#m1.p6e626e62.f45"],
  finder: ["#find", async (page) => {
    await press(page, "Black, 8 tiles", "Flat, and every tile shows", "Wide");
    while (!(await page.locator(".found").count())) await page.locator(".asked > section:last-child .card").first().click();
  }],
  "Master's finder": ["#find", (page) => press(page, "Silver, 12 tiles", "Flat, and every tile shows")],
  "typed position": ["#find", async (page) => (await press(page, "Type or paste"), page.getByRole("textbox").fill("1 2 3 4 / 8 7 6 5"))],
  "mistyped position": ["#find", async (page) => (await press(page, "Type or paste"), page.getByRole("textbox").fill("1 2 3 3 / 8 7 6"))],
  catalog: ["#catalog"],
  "Master's catalog": ["#catalog", (page) => press(page, "Master, 12 tiles")],
  ...Object.fromEntries(["map", "shapes", "guide", "learn.stars", "strings.a6eae262", "restring", "cube-guide"].map((name) => [name, [`#${name}`]])),
  cube: ["#cube", (page) => type(page, "R2- D r, (U F) x2")],
  "cube with an error": ["#cube", (page) => type(page, "R U (F")],
  "cube in either notation": ["#cube", (page) => type(page, "R2 U")],
  "cube with a sheet": ["#cube", (page) => type(page, "ÄÄ: R U'\nÖÖ: F U")],
  "empty cube to enter": ["#my-cube"],
  "impossible cube": [`#my-cube.${"U".repeat(54)}`],
  "entered cube": [`#my-cube.${cube.apply({ moves: "R U" }).facelets}`],
  solution: following("solution", 3),
  lesson: following("lesson", 3),
  "lesson of a 5x5x5": following("lesson", 5),
  ...Object.fromEntries(["Link", "Element", "Frame", "Picture", "Animation"].flatMap((form) => [[`Magic's ${form}`, sharing(MAGIC, form)], [`cube's ${form}`, sharing(CUBE, form)]])),
};

async function expectTranslatedAndWhole(page) {
  const texts = await page.evaluate(wordsOnShow);
  expect(texts.join("")).toContain("é");
  expect.soft(texts.filter((text) => /[A-Za-z][a-z]{2}/.test(text.replace(UNTRANSLATED, "")))).toEqual([]);
  expect.soft(await page.evaluate(cutOff)).toEqual([]);
}

for (const [name, [address, prepare]] of Object.entries(VIEWS)) {
  test(`${name} has no English, and nothing cut off`, async ({ page, site }) => {
    await page.goto(site + address);
    await page.locator("#app > div:not([data-still]) h1").first().waitFor();
    await prepare?.(page);
    await page.locator("details").evaluateAll((drawers) => drawers.forEach((drawer) => (drawer.open = true)));
    await expectTranslatedAndWhole(page);
  });
}

test("elements have no English, and nothing cut off", async ({ page, blog }) => {
  const magic = ["", 'folds="4,5 left over" step="1" text="moves sentence notation"', 'folds="twist" step="2"', 'goal="goal"', "solid", 'controls="bare"', 'folds="9 left"'];
  const cubes = ["", 'moves="R2- U123*"', 'controls="bare"', 'moves="R ?"'];
  const elements = (tag, all) => all.map((attributes) => `<${tag} ${attributes}></${tag}>`).join("");
  await blog(`<html lang="de"><body>${elements("ringfold-magic", magic)}${elements("ringfold-cube", cubes)}`);
  await page.locator("ringfold-magic, ringfold-cube").evaluateAll((all) => Promise.all(all.map((element) => element.ready)));
  // An error begins with the name of its attribute.
  await page.getByRole("alert").evaluateAll((all) => all.forEach((alert) => (alert.title = alert.textContent = alert.textContent.replace(/^\w+: /, ""))));
  await expectTranslatedAndWhole(page);
});

test("the checks find English, and text that is cut off", async ({ page }) => {
  await page.setContent('<button style="width: 30px; white-space: nowrap">Unfolding</button><p style="height: 4px; overflow: hidden">ţéẋţ</p><img alt="Cube">');
  expect(await page.evaluate(wordsOnShow)).toEqual(expect.arrayContaining(["Unfolding", "Cube"]));
  expect(await page.evaluate(cutOff)).toHaveLength(2);
});
