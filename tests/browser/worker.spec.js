// What the page says when its worker fails, on both puzzles. Each failure keeps its cause, and can be tried again.

import { readFileSync, readdirSync } from "node:fs";
import init, { link } from "../../dist/core.js";
import { button, expect, test } from "./fixtures.js";
import { DIST } from "./server.js";

await init();

const WORKER = readFileSync(`${DIST}/${readdirSync(DIST).find((name) => name.startsWith("release-"))}/page/worker.js`, "utf8");
const script = (body) => ["**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body })];

const FAILURES = [
  ["ends before its first progress", script("onmessage = () => close();"), /stopped answering/],
  ["falls silent later", script("onmessage = () => postMessage({ Progress: 5 });"), /stopped answering/],
  ["throws", script(`onmessage = () => { throw new RangeError("out of room"); };`), /stopped with an error.*out of room/],
  // The real solver panics on a request that it cannot read.
  ["panics", script(`addEventListener("message", (event) => Object.defineProperty(event, "data", { value: "nonsense" }));${WORKER}`), /stopped with an error.*panicked.*same release/s],
  ["cannot fetch its wasm", ["**/solver_bg.wasm", (route) => route.fulfill({ status: 503 })], /could not be loaded.*503/],
  ["cannot be fetched", ["**/worker.js", (route) => route.abort()], /could not be loaded/],
];

for (const [puzzle, address, ask, answer] of [
  ["Magic", "", "Hint", "Next: press the dot."],
  ["cube", link.write({ puzzle: "cube", moves: "R U" }), "Solve", "A solution in"],
]) {
  for (const [how, [files, fault], cause] of FAILURES) {
    test(`the ${puzzle} says so when its worker ${how}`, async ({ context, site }) => {
      await context.route(files, fault);
      // This page may log the worker's errors.
      const page = await context.newPage();
      await page.clock.install();
      await page.goto(site + address);
      await button(page, ask).click();
      if (/answering/.test(cause.source)) await expect(async () => (await page.clock.fastForward(31_000), expect(await page.getByText(cause).count()).toBe(1))).toPass();
      await expect(page.getByText(cause)).toBeVisible();
      await expect(page.getByText(/connection/)).toHaveCount(/loaded/.test(cause.source) ? 1 : 0);
      await context.unroute(files);
      await button(page, "Try again").click();
      await expect(page.getByText(answer).first()).toBeVisible();
    });
  }
}
