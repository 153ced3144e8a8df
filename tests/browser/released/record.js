// Records what a release does: node tests/browser/released/record.js <its dist folder> <its commit>
// released.spec.js holds every later build to each record. Records are added, and never changed.

import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import { button } from "../fixtures.js";
import { launchOptions } from "../playwright.config.js";
import { serve } from "../server.js";
import { calls, elements, shared } from "./cases.js";
import { SITE, answer, embed, openStored, shown, whatIsStored } from "./observe.js";
import { WORK } from "./work.js";

const [dist, commit] = process.argv.slice(2);
const api = await import(resolve(dist, "core.js"));
await api.default();
const records = calls(api).map(([call, input]) => ({ call, input, ...answer(api, call, input) }));

const [server, host, browser] = await Promise.all([serve({ "/": dist }), serve({}), chromium.launch(launchOptions)]);
const [site, page] = [`${server.origin}/`, await browser.newPage()];
const snippets = [];
for (const link of shared) {
  await page.goto("about:blank");
  await page.goto(`${site}#${link}`);
  await button(page, "Share or embed").click();
  for (const form of ["Element", "Frame"]) {
    await button(page, form).click();
    snippets.push((await page.getByLabel("Text to paste").inputValue()).replaceAll(site, SITE));
  }
}
for (const markup of [...elements, ...snippets]) records.push({ markup, shown: await shown(await embed(page, host, site, markup)) });

for (const [work, { make, look }] of Object.entries(WORK)) {
  const [maker, reader] = [await browser.newPage(), await browser.newPage()];
  await make(maker, site);
  const stored = await whatIsStored(maker);
  await openStored(reader, site, stored);
  records.push({ work, stored, seen: await look(reader) });
  await Promise.all([maker.close(), reader.close()]);
}

writeFileSync(new URL(`../../data/released/${commit}.jsonl`, import.meta.url), records.map((record) => `${JSON.stringify(record)}\n`).join(""));
await browser.close();
server.close();
host.close();
