import { PHONE, atRest, button, cube, drag, editor, expect, middle, sharedLink, test } from "./fixtures.js";

const AFTER_R_U = "UUUUUUFFFUBBRRRRRRRRRFFDFFDDDBDDBDDBFFDLLLLLLLLLUBBUBB";

test.beforeEach(({ page, site }) => page.goto(`${site}#cube`));

test("typing turns the cube, explains it and translates it", async ({ page }) => {
  await editor(page).pressSequentially("R U");
  await expect(cube(page)).toHaveAttribute("data-facelets", AFTER_R_U);
  await expect(page.locator(".caption")).toContainText("top face, a quarter turn clockwise");
  await expect(page.getByText(/looks solved after 105 repeats.*home after 420/)).toBeVisible();
  await editor(page).fill("R2- D R2 D* R2- D R2");
  await expect(button(page, "Swaps the edges DR → DB → DL, and flips what lands on DB and DL")).toBeVisible();
  await expect(page.getByLabel("Translation")).toHaveText("M D M' D2 M D M'");
  await button(page, "Invert").click();
  await expect(editor(page)).toHaveValue("R2- D- R2+ D* R2- D- R2+");
});

test("an error is underlined, keeps the last cube, and offers the other notation", async ({ page }) => {
  await button(page, "Mag's").click();
  await editor(page).pressSequentially("R U R");
  await expect(page.locator(".count")).toHaveText("3/3");
  const lastGood = await cube(page).getAttribute("data-facelets");
  await editor(page).pressSequentially("’");
  await expect(page.locator(".editor .error")).toHaveText("R’");
  await expect(cube(page)).toHaveAttribute("data-facelets", lastGood);
  await button(page, "Read as standard notation").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(editor(page)).toHaveValue("R U R’");
  await expect(page.locator(".count")).toHaveText("3/3");
});

test("drags, keys and buttons write their moves down; the background looks around", async ({ page }) => {
  await drag(page, await middle(cube(page), 0, 70), await middle(cube(page), 0, -110));
  await cube(page).press("u");
  await expect(cube(page)).toHaveAttribute("data-facelets", AFTER_R_U);
  await page.getByText("Move buttons").click();
  await button(page, "2").click();
  await button(page, "F12-").click();
  await expect(editor(page)).toHaveValue("R U F12-");
  await atRest(page);
  const before = await cube(page).innerHTML();
  await drag(page, await middle(cube(page), -330, 0), await middle(cube(page), -200, 60));
  expect(await cube(page).innerHTML()).not.toBe(before);
  await button(page, "Undo").click();
  await expect(editor(page)).toHaveValue("R U");
});

test("one button brings the camera back", async ({ page }) => {
  await cube(page).press("ArrowLeft");
  await button(page, "Reset the view").click();
  await expect(button(page, "Reset the view")).toHaveCount(0);
});

test("playback highlights each move, and a click in the text seeks", async ({ page }) => {
  await editor(page).fill("R U F D");
  await editor(page).click({ position: { x: 39, y: 20 } });
  await expect(page.locator(".editor .playing")).toHaveText("U");
  await expect(cube(page)).toHaveAttribute("data-facelets", AFTER_R_U);
  await button(page, "Play").click();
  await expect(page.locator(".count")).toHaveText("4/4");
});

test("a link carries size, notation, step and text", async ({ page, browser }) => {
  await page.getByLabel("Size").selectOption("4x4x4");
  await button(page, "Standard").click();
  await editor(page).fill("Rw2 U' // <b>hi</b>\nF");
  await button(page, "Step back").click();
  const fresh = await (await browser.newContext()).newPage();
  await fresh.goto(await sharedLink(page));
  await expect(cube(fresh)).toHaveAttribute("data-facelets", await cube(page).getAttribute("data-facelets"));
  await expect(editor(fresh)).toHaveValue("Rw2 U' // <b>hi</b>\nF");
  await expect(fresh.locator(".caption i")).toHaveText("<b>hi</b>");
  await fresh.context().close();
});

test("a forum's 4x4x4 algorithm is explained once its small letters are settled", async ({ page }) => {
  await editor(page).fill("r2 B2 U2 l U2 r' U2 r U2 F2 r F2 l' B2 r2");
  await expect(page.getByText(/Small letters have two meanings.*this is a 3x3x3/)).toBeVisible();
  await page.getByLabel("Size").selectOption("4x4x4");
  await button(page, "r is the inner slice").click();
  await expect(page.locator(".effects li").filter({ hasNotText: "unseen" })).toHaveText([/Flips the edge-two UF/]);
});

test("a standard text with no primes is offered the switch, and a typo is not explained", async ({ page }) => {
  await button(page, "Mag's").click();
  await editor(page).fill("R2 U2 R2 U2 R2 U2");
  await button(page, "Read as standard notation").click();
  await expect(page.locator(".effects")).toContainText("UB and UF");
  await editor(page).fill("R2 I2");
  await expect(page.locator(".effects")).toHaveCount(0);
});

test("the explanation links to the glossary", async ({ page }) => {
  await editor(page).fill("R U");
  await page.getByRole("link", { name: "What these words mean" }).click();
  await expect(page.getByRole("heading", { name: "Glossary" })).toBeInViewport();
});

test("a pasted link from another site is opened", async ({ page }) => {
  await editor(page).fill("https://alg.cubing.net/?alg=R_U-&puzzle=2x2x2&type=alg&title=Pair");
  await expect(editor(page)).toHaveValue("R U'");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Pair");
  await page.getByRole("slider").fill("2");
  await expect(cube(page)).toHaveAttribute("data-facelets", "UUUURRRRFFFFDDDDLLLLBBBB");
});

test("every example in the guide has moves to play", async ({ page, site }) => {
  await page.goto(`${site}#cube-guide`);
  await expect(page.locator(".count")).toHaveText([6, 4, 3, 1, 1, 3, 6, 8, 9, 7, 8, 8, 15, 7, 4, 12, 12, 6].map((moves) => `0/${moves}`));
});

test.describe("while typing on a phone", () => {
  test.use(PHONE);

  test("a tap on a control is not lost to the cube coming back", async ({ page, site }) => {
    await page.goto(`${site}#cube`);
    await editor(page).tap();
    await page.setViewportSize({ width: 390, height: 390 });
    await page.keyboard.type("R U");
    await button(page, "Standard").evaluate((own) => scrollBy(0, own.getBoundingClientRect().top - 300));
    const { x, y } = await middle(button(page, "Standard"));
    await page.touchscreen.tap(x, y);
    await expect(button(page, "Standard")).toHaveAttribute("aria-pressed", "true");
  });
});

test("a scramble of two lines is said to be that, also when a keyboard inserts the text", async ({ page, site }) => {
  await page.goto(`${site}#cube`);
  await editor(page).fill("Scramble: R U\nF D\nCross: D' F'");
  await expect(page.getByText("The scramble is read as 2 lines long.")).toBeVisible();
});
