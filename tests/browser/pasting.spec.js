// Text as cubers write it, pasted into the page.

import init, { cube as api } from "../../dist/core.js";
import { button, cube, editor, expect, test } from "./fixtures.js";
import { embed } from "./released/observe.js";
import { serve } from "./server.js";

test.beforeAll(() => init());
test.beforeEach(({ page, site }) => page.goto(`${site}#cube`));

const after = (moves, size = 3) => api.apply({ size, notation: "standard", moves }).facelets;

async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await editor(page).press("ControlOrMeta+V");
}

test("a notice names the other reading, and one click switches to it", async ({ page }) => {
  await button(page, "Standard").click();
  await paste(page, "L D L', U");
  await expect(cube(page)).toHaveAttribute("data-facelets", after("L D L' U"));
  await button(page, "Make it a commutator").click();
  await expect(editor(page)).toHaveValue("[L D L', U]");
  await expect(page.locator(".remark")).toHaveCount(0);
  await editor(page).fill("2L2 U2");
  await button(page, "Use a 4x4x4").click();
  await expect(cube(page)).toHaveAttribute("data-facelets", after("2L2 U2", 4));
});

test("a sheet becomes a list, which outlasts a reload", async ({ page }) => {
  const sheet = "Edges\nUa\tM2 U M U2 M' U M2\nH\tM2 U M2 U2 M2 U M2\nT perm\tL D L'";
  await paste(page, sheet);
  await page.getByRole("button", { name: /^H M2/ }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("H");
  await expect(cube(page)).toHaveAttribute("data-facelets", after("M2 U M2 U2 M2 U M2"));
  await page.reload();
  await button(page, "Whole text").click();
  await expect(editor(page)).toHaveValue(sheet);
});

test("a paste over an algorithm that begins alike takes neither its name nor its place in the sheet", async ({ page }) => {
  await paste(page, "Sexy: R U R' U'\nSune: R U R' U R U2 R'");
  await editor(page).press("ControlOrMeta+A");
  await paste(page, "R U R' U' R' F R F'");
  await expect(page.getByRole("heading", { level: 1 })).not.toHaveText("Sexy");
  await expect(button(page, "Sexy R U R' U'")).toBeVisible();
});

test("a mask that came with a link is told of, and can be turned off", async ({ page }) => {
  await paste(page, "https://alg.cubing.net/?alg=R_U_R-_U_R_U2_R-&stage=OLL");
  await expect(page.getByText("A mask came with the link")).toBeVisible();
  await button(page, "Turn that off").click();
  await expect(page.getByText("A mask came with the link")).toHaveCount(0);
});

test("pasted stickers open as a cube, which can be solved", async ({ page }) => {
  const colours = [...after("L D F")].map((face) => "wrgyob"["URFDLB".indexOf(face)]).join("");
  await paste(page, colours.replaceAll(/.{9}/g, "$&\n"));
  await expect(cube(page)).toHaveAttribute("data-facelets", after("L D F"));
  await button(page, "Solve").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("A solution in");
});

test("a very long text is edited in parts, and one past the limit changes nothing", async ({ page }) => {
  await paste(page, `${"R U\r\n".repeat(20_000)}Q`);
  await expect(page.locator(".editor .error")).toHaveText("Q");
  await editor(page).press("ControlOrMeta+End");
  await editor(page).press("Backspace");
  await expect(page.locator(".count")).toHaveText("40000/40000");
  await button(page, "Earlier").click();
  await editor(page).press("ControlOrMeta+Home");
  await editor(page).pressSequentially("F D ");
  await expect(editor(page)).toHaveValue(/^F D R U\n/);
  await expect(page.locator(".count")).toContainText("/40002");
  await paste(page, "R U\n".repeat(250_000));
  await expect(page.getByRole("alert")).toContainText("limit is 1 MB");
  await expect(page.locator(".count")).toContainText("/40002");
});

test("every cycle can be listed, and unseen middles take one line", async ({ page }) => {
  await page.getByLabel("Size").selectOption("20x20x20");
  await editor(page).fill("R123456789 U");
  await expect(page.locator(".effects li").filter({ hasText: "middle cubelets swap within" })).toHaveCount(1);
  await page.getByRole("button", { name: /^Show \d+ more cycles/ }).click();
  const seen = api.apply({ size: 20, moves: "R123456789 U" }).cycles.filter((cycle) => cycle.visible);
  await expect(page.locator(".effects button")).toHaveCount(seen.length);
});

test("an element takes another site's link, and tells of a corrected reading", async ({ page, site }) => {
  const host = await serve({});
  const scope = await embed(page, host, site, '<ringfold-cube link="https://alg.cubing.net/?alg=(L_D)_x3&title=T-Perm"></ringfold-cube>');
  await expect(cube(scope)).toHaveAttribute("data-facelets", after("(L D)3"));
  await expect(scope.getByText("T-Perm")).toBeVisible();
  await expect(scope.getByText("read as a repeat")).toBeVisible();
  host.close();
});

test("a bare figure reads every form as the API does", async ({ page, site }) => {
  const forms = ["F: [L, D]", "[D / F]", "F ^(D B) L", "[r] U", "[L D]", "[L: F, U]", "(L D) x3", "(L D) x2", "(L D)0 F", "L D B (3f)", "L D' *", "'L D'", "Ja: L", "Li D⁻¹ Fv", "L@80 + D"];
  const host = await serve({});
  await embed(page, host, site, forms.map((moves) => `<ringfold-cube controls="bare" notation="standard" moves="${moves}"></ringfold-cube>`).join(""));
  for (const [at, moves] of forms.entries()) await expect(cube(page.locator("ringfold-cube").nth(at)), moves).toHaveAttribute("data-facelets", after(moves));
  await expect(page.getByRole("group", { name: "List of moves" })).toHaveCount(0);
  host.close();
});

test("a sheet's set-up is named beside the cube, under each entry's name", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("Sune: R U R' U R U2 R'\nPair: U R U' R'");
  await page.locator("summary", { hasText: "Set-up" }).click();
  await page.getByLabel("Set-up moves").fill("R U R'");
  await page.locator(".sheet li button", { hasText: "Pair" }).click();
  await expect(page.locator(".headline")).toHaveText(/Pair.*Set-up: R U R'/);
});

test("a sheet says that it plays from a solved cube, and offers each algorithm's case", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("Sune: R U R' U R U2 R'\nNiklas: R U' L' U R' U' L");
  await expect(page.locator(".headline")).toContainText("made on a solved cube");
  await button(page, "From its case").click();
  await page.getByRole("button", { name: /^Niklas/ }).click();
  await expect(page.locator(".count")).toHaveText("0/7");
  await expect(page.locator(".headline")).not.toContainText("made on a solved cube");
});

test("a sheet's list says which entries a heading has put on another cube", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("Sune: R U R' U R U2 R'\n4x4\nParity: r2 U2 r2 Uw2 r2 u2");
  await expect(page.locator(".sheet li b")).toHaveText(["Sune", "Parity 4x4x4"]);
});

test("lines with their names in comments play in a row, and a button lists them", async ({ page }) => {
  await editor(page).fill("R U R' U R U2 R' // Sune\nR U2 R' U' R U' R' // Antisune");
  await expect(page.getByText("These lines play one after the other.")).toBeVisible();
  await button(page, "Choose from a list").click();
  await expect(page.locator(".sheet li b")).toHaveText(["Sune", "Antisune"]);
  await expect(editor(page)).toHaveValue("R U R' U R U2 R'");
});
