// The system's Firefox and WebKit, behind the same few calls. Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { expect } from "./fixtures.js";

const SIZE = { width: 1280, height: 900 };

export async function firefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, defaultViewport: SIZE });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    run: (code, ...given) => page.evaluate(code, ...given),
    async stroke([from, ...rest]) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot({ encoding: "base64" }),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Plain WebDriver, over HTTP. */
export async function webkit() {
  const port = await freePort();
  // Two workers that begin to look for a free display at the same number can both take it.
  const display = 100 * (1 + Number(process.env.TEST_PARALLEL_INDEX));
  const driver = spawn("xvfb-run", ["-n", String(display), "-a", "-s", "-screen 0 1400x1100x24", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], { detached: true, stdio: "ignore" });
  let root = `http://127.0.0.1:${port}`;
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const { value } = await (await fetch(root + path, { method, body: body && JSON.stringify(body) })).json();
    if (value?.error && value.message !== undefined) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => call("/status")).toPass({ timeout: 30_000 });
  const options = { binary: process.env.WEBKIT, args: ["--automation"] };
  root += `/session/${(await call("/session", { capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } } })).sessionId}`;
  await call("/window/rect", SIZE);
  const act = (type, actions) => call("/actions", { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => call("/url", { url }),
    run: (code, ...args) => call("/execute/sync", { script: `return (${code})(...arguments)`, args }),
    stroke(points) {
      const [first, ...rest] = points.map(({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }));
      return act("pointer", [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }]);
    },
    type: (text) => act("key", [...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }])),
    screenshot: () => call("/screenshot"),
    close: () => call("", undefined, "DELETE").finally(() => process.kill(-driver.pid)),
  };
}
