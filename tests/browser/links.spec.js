import { SOLUTION, START, board, button, expect, fold, sharedLink, test } from "./fixtures.js";

const LINK = "m1.p6e626e62.f36g34j23g36i55h25i45n34l44m45l-g.zi2rv";

test("a copied link shows the same board in a fresh browser", async ({ page, site, browser }) => {
  await page.goto(site);
  for (const name of SOLUTION.slice(0, 5)) await fold(page, name);
  await button(page, "Undo").click();
  const link = await sharedLink(page);
  const fresh = await (await browser.newContext()).newPage();
  await fresh.goto(link);
  await expect(board(fresh)).toHaveAttribute("data-board", await board(page).getAttribute("data-board"));
  await expect(fresh.locator(".moves li")).toHaveCount(5);
  await fresh.context().close();
});

test("Reload, Back and Forward keep the game", async ({ page, site }) => {
  await page.goto(site);
  for (const name of SOLUTION.slice(0, 2)) await fold(page, name);
  const folded = await board(page).getAttribute("data-board");
  await page.getByRole("link", { name: "Catalog" }).click();
  await page.goBack();
  await page.reload();
  await expect(board(page)).toHaveAttribute("data-board", folded);
  await button(page, "Reset").click();
  await page.goBack();
  await expect(board(page)).toHaveAttribute("data-board", folded);
  await page.goForward();
  await expect(board(page)).toHaveAttribute("data-board", START);
});

for (const [kind, link, cause] of [
  ["cut-off", LINK.slice(0, 22), /cut off after 22 characters.*and 2 folds/],
  ["altered", LINK.replace("23g", "24g"), /altered.*Fold 3 \(2,3,4 left over\) cannot be made/],
  ["oversized", `m1.p${"6".repeat(150_000)}`, /too long.*limit is 100000/],
  ["newer", "m9.p6e626e62.zabcd", /newer version/],
  ["foreign", "%E2%82<b>", /not a Ringfold link/],
]) {
  test(`a link that is ${kind} says so, on a page that still works`, async ({ page, site }) => {
    await page.goto(`${site}#${link}`);
    await expect(page.getByRole("alert")).toHaveText(cause);
    const before = await board(page).getAttribute("data-board");
    await page.locator(".handle").first().press("Enter");
    await expect(board(page)).not.toHaveAttribute("data-board", before);
  });
}
