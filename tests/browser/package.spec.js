// The npm tarball, installed outside the checkout, as bundlers, servers and TypeScript take it.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import * as vite from "vite";
import webpack from "webpack";
import { START, board, cube, expect, test as base } from "./fixtures.js";
import { DIST, serve } from "./server.js";

const OURS = join(import.meta.dirname, "node_modules");

const test = base.extend({
  // A project that has the tarball, and borrows the frameworks that these tests have installed.
  project: async ({ browserName }, use) => {
    const root = realpathSync(mkdtempSync(join(tmpdir(), `ringfold-${browserName}-`)));
    cpSync(join(import.meta.dirname, "consumer"), root, { recursive: true });
    writeFileSync(join(root, "package.json"), '{ "private": true, "type": "module" }');
    const tarball = join(DIST, readdirSync(DIST).find((name) => name.endsWith(".tgz")));
    execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball], { cwd: root, stdio: "pipe" });
    mkdirSync(join(root, "node_modules/@types"));
    for (const name of ["react", "react-dom", "vue", "@types/react"]) symlinkSync(join(OURS, name), join(root, "node_modules", name));
    await use(root);
    rmSync(root, { recursive: true });
  },
});

async function check(page, address) {
  await page.goto(address);
  await expect(page.locator("#api")).toHaveText("105");
  await expect(page.locator("#react .count")).toHaveText("0/2");
  await expect(cube(page.locator("#react [controls=bare]"))).toBeVisible();
  await expect(board(page.locator("#vue"))).toHaveAttribute("data-board", START);
  await expect(page.locator('#vue [data-fold="4,5 left over"]')).toBeAttached();
}

async function checkFolder(page, folder) {
  const server = await serve({ "/": folder });
  await check(page, server.origin);
  server.close();
}

test("Vite serves it with no configuration", async ({ page, project }) => {
  const server = await vite.createServer({ root: project, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  await server.listen();
  await check(page, server.resolvedUrls.local[0]);
  await page.goto("about:blank");
  await server.close();
});

test("Vite builds it with no configuration", async ({ page, project }) => {
  await vite.build({ root: project, logLevel: "error" });
  await checkFolder(page, join(project, "dist"));
});

for (const mode of ["development", "production"]) {
  test(`webpack builds it for ${mode} with no configuration`, async ({ page, project }) => {
    const stats = await promisify(webpack)({ mode, context: project, entry: "./main.js", output: { path: join(project, "dist") }, performance: false });
    expect([...stats.compilation.errors, ...stats.compilation.warnings]).toEqual([]);
    cpSync(join(project, "index.html"), join(project, "dist/index.html"));
    await checkFolder(page, join(project, "dist"));
  });
}

test("a server imports both entries, plain or as a bundler picks them", ({ project }) => {
  const program = 'import "ringfold/elements"; import init, { cube } from "ringfold"; await init(); console.log(cube.apply({ moves: "R U" }).order)';
  for (const flags of [[], ["--conditions=module"]]) {
    expect(execFileSync("node", [...flags, "--input-type=module", "-e", program], { cwd: project, encoding: "utf8" })).toContain("105");
  }
});

test("its types fit the DOM and TSX", ({ project }) => {
  const flags = "--noEmit --strict --jsx react-jsx --module esnext --moduleResolution bundler --target es2022 typed.tsx".split(" ");
  expect(execFileSync(join(OURS, ".bin/tsc"), flags, { cwd: project, encoding: "utf8" })).toBe("");
});

test("it has the same licence notices as the site", ({ project }) => {
  const notices = readFileSync(join(DIST, "licences.txt"), "utf8");
  expect(readFileSync(join(project, "node_modules/ringfold/licences.txt"), "utf8")).toBe(notices);
  for (const name of ["ringfold", "yew", "wasm-bindgen", "min2phase", "glam", "gif", "serde", "The Rust standard library"]) {
    expect(notices.split(/^=+\n/m).find((section) => section.startsWith(`${name} `)), name).toContain("Permission is hereby granted");
  }
});
