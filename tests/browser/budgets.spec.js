import { board, expect, test } from "./fixtures.js";
import { DIST, serve } from "./server.js";

const total = (server) => [...server.sent.values()].reduce((sum, bytes) => sum + bytes, 0);

test("the page can be played within 250 KB, gzipped", async ({ page }) => {
  const server = await serve({ "/": DIST }, { compress: true });
  await page.goto(server.origin);
  await expect(board(page).locator(".handle").first()).toBeVisible();
  server.close();
  expect(total(server)).toBeLessThanOrEqual(250_000);
});
