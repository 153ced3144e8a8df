// Trunk's hook for `--release`. It turns the site that `trunk serve` would give into the one that is published.

import { createHash } from "node:crypto";
import { cp, mkdtemp, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { licences } from "./licences.mjs";
import { pack } from "./package.mjs";

/** These keep their addresses in every release. Scripts among them take in the modules that they import. */
const FIXED_SCRIPTS = ["boot.js", "core.js", "ringfold.js"];
const FIXED_FILES = ["core.d.ts", "elements.d.ts", "options.d.ts", "frame.html", "frame.js", "icon.svg", "languages", "package.json", "post", "release.json"];

const site = String(process.env.TRUNK_STAGING_DIR);
const scratch = await mkdtemp(join(tmpdir(), "ringfold-"));
const sources = join(scratch, "sources");
await cp(site, sources, { recursive: true });
for (const name of await readdir(site)) await rm(join(site, name), { recursive: true });

/**
 * @param {string[]} entryPoints
 * @param {string} outdir
 * @returns {Promise<unknown>}
 */
function bundle(entryPoints, outdir) {
  return build({ entryPoints, outdir, absWorkingDir: sources, outbase: ".", bundle: true, minify: true, format: "esm" });
}

/**
 * Files that only work together go in a folder that is named for their contents, so that no cache can mix two releases.
 * @returns {Promise<string>}
 */
async function writeHashedFolder() {
  const unnamed = join(scratch, "release");
  const wasm = (await readdir(sources)).filter((name) => name.endsWith("_bg.wasm"));
  await bundle([...wasm.map((name) => `${basename(name, "_bg.wasm")}.js`), "page/worker.js", "styles/puzzle.css"], unnamed);
  for (const name of [...wasm, "languages"]) await cp(join(sources, name), join(unnamed, name), { recursive: true });
  const hash = createHash("sha256");
  for (const name of (await readdir(unnamed, { recursive: true })).filter((name) => name.includes(".")).sort()) hash.update(await readFile(join(unnamed, name)));
  const folder = `./release-${hash.digest("hex").slice(0, 12)}/`;
  await cp(unnamed, join(site, folder), { recursive: true });
  return folder;
}

/**
 * @param {string} folder
 * @returns {Promise<void>}
 */
async function writePage(folder) {
  const { default: init, magic, cube } = await import(pathToFileURL(join(site, "core.js")).href);
  await init();
  await bundle(["styles/site.css"], scratch);
  const styles = await readFile(join(scratch, "styles/site.css"), "utf8");
  const page = (await readFile(join(sources, "index.html"), "utf8"))
    // A sheet of its own would hold the first picture back by a round trip.
    .replace(/<link rel="stylesheet".*?>/, () => `<style>${styles}</style>`)
    // The query keeps a cached script of an earlier release from this page.
    .replace('src="boot.js" data-release="./"', `src="boot.js?${basename(folder)}" data-release="${folder}"`)
    .replace("<!-- The Magic -->", () => magic.svg())
    .replace("<!-- The cube -->", () => cube.svg());
  await writeFile(join(site, "index.html"), page);
}

const folder = await writeHashedFolder();
await writeFile(join(sources, "release.json"), `${JSON.stringify({ folder })}\n`);
await bundle(FIXED_SCRIPTS, site);
for (const name of FIXED_FILES) await cp(join(sources, name), join(site, name), { recursive: true });
await writePage(folder);
await writeFile(join(site, "licences.txt"), await licences());
await pack({ site, sources, release: join(site, folder), staging: join(scratch, "package") });
await rm(scratch, { recursive: true });
