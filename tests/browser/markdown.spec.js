// Posts in Markdown, built from the installed tarball by Eleventy, Astro and Hugo.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import markdownIt from "markdown-it";
import { state } from "./blog.js";
import { START, board, cube, expect, random } from "./fixtures.js";
import { OURS, test, writeFiles } from "./project.js";
import { DIST, serve } from "./server.js";

const HOSTILE = "<img src=x onerror=alert(1)> &amp; </svg>";
const fenced = (header, body = "") => `\`\`\`${header}\n${body}\n\`\`\`\n\n`;
const FRONT_MATTER = "---\ntitle: A post\n---\n\n";
const POST = [
  FRONT_MATTER,
  fenced(`cube view=top mask=pll notation=standard ends-solved caption="${HOSTILE.replace("&", "&amp;")}"`, "M2 U M U2 M' U M2"),
  "[The *first* two](#demo/0-2), and [a link](#demo).\n\n",
  fenced("cube live id=demo notation=mag step=0", `F* U* // ${HOSTILE}\n\nR`),
  fenced("magic live", "4,5 left over"),
  fenced("js", "let cube;"),
].join("");
const MISTAKE = `${FRONT_MATTER}Text.\n\n${fenced("cube", "R U\nF Q")}`;

const GENERATORS = {
  Eleventy: {
    command: [join(OURS, ".bin/eleventy")],
    files: {
      "eleventy.config.js": `import ringfold from "ringfold/markdown-it";
        export default (config) => void config.amendLibrary("md", (markdown) => markdown.use(ringfold, { script: "/ringfold/ringfold.js" }));`,
    },
    source: "index.md",
    output: "_site",
  },
  Astro: {
    command: [join(OURS, ".bin/astro"), "build"],
    files: {
      "astro.config.mjs": `import ringfold from "ringfold/remark";
        export default { markdown: { remarkPlugins: [[ringfold, { script: "/ringfold/ringfold.js" }]] } };`,
    },
    source: "src/pages/index.md",
    output: "dist",
  },
};

function run([program, ...words], cwd) {
  const { status, stdout, stderr } = spawnSync(program, words, { cwd, encoding: "utf8", env: { ...process.env, ASTRO_TELEMETRY_DISABLED: "1", NO_COLOR: "1" } });
  return { status, said: stdout + stderr };
}

const host = (project, output) => serve({ "/ringfold/": join(project, "node_modules/ringfold"), "/": join(project, output) });

for (const [name, { command, files, source, output }] of Object.entries(GENERATORS)) {
  test(`${name} makes pictures, players and buttons, and fails on a mistake with its line`, async ({ page, browser, project }) => {
    writeFiles(project, { ...files, [source]: POST });
    expect(run(command, project)).toMatchObject({ status: 0 });
    const server = await host(project, output);

    const scriptless = await browser.newPage({ javaScriptEnabled: false });
    await scriptless.goto(server.origin);
    await expect(scriptless.locator("svg[role=img]")).toHaveCount(3);
    await expect(scriptless.locator("figcaption")).toHaveText(HOSTILE);
    await expect(scriptless.locator("pre")).toHaveText("let cube;");
    await scriptless.close();

    await page.goto(server.origin);
    expect(await state(page.locator("#demo"))).toMatchObject({ step: 0, steps: 3, moves: `F* U* // ${HOSTILE}\n\nR` });
    await page.getByRole("link", { name: "The first two" }).click();
    await expect(page.locator("#demo .count")).toHaveText("2/3");
    await expect(page.getByRole("link", { name: "a link" })).toBeVisible();
    await expect(page.locator("img")).toHaveCount(0);
    await expect(page.locator("script[src]")).toHaveCount(1);
    expect(await state(page.locator("ringfold-magic"))).toMatchObject({ board: START, steps: 1 });
    server.close();

    writeFiles(project, { [source]: MISTAKE });
    const { status, said } = run(command, project);
    expect(status).not.toBe(0);
    expect(said).toMatch(/index\.md:9: .*Q/);
  });
}

test("Hugo's recipe makes elements", async ({ page, project }) => {
  const hook = readFileSync(join(project, "node_modules/ringfold/markdown/hugo-hook.html"));
  writeFiles(project, {
    "hugo.toml": 'disableKinds = ["taxonomy", "term", "rss"]',
    "layouts/index.html": '<!doctype html><meta charset="utf-8">{{ .Content }}',
    "layouts/_default/_markup/render-codeblock-cube.html": hook,
    "layouts/_default/_markup/render-codeblock-magic.html": hook,
    "content/_index.md": FRONT_MATTER + fenced('cube {notation="standard" ends-solved=true speed=2}', `R U R' // "${HOSTILE}`) + fenced('magic {art="numbers"}'),
  });
  expect(run(["hugo"], project)).toMatchObject({ status: 0 });
  const server = await host(project, "public");
  await page.goto(server.origin);
  expect(await state(page.locator("ringfold-cube"))).toMatchObject({ step: 0, steps: 3, moves: `R U R' // "${HOSTILE}` });
  await expect(board(page)).toHaveAttribute("data-board", START);
  await expect(page.locator("img")).toHaveCount(0);
  await expect(page.locator("script[src]")).toHaveCount(1);
  server.close();
});

test("a bare live block has its caption below it", async ({ page, blog }) => {
  const markdown = markdownIt().use((await import(`${DIST}/markdown/markdown-it.js`)).default);
  await blog(markdown.render(fenced('cube live controls=bare caption="The Sune"', "R U R' U R U2 R'")));
  await state(page.locator("ringfold-cube"));
  const [element, caption] = await Promise.all([page.locator("ringfold-cube").boundingBox(), page.getByText("The Sune", { exact: true }).and(page.locator("figcaption")).boundingBox()]);
  expect(caption.y).toBeGreaterThanOrEqual(element.y + element.height);
});

test("a list of moves that does not fit a phone ends in the middle of a line, and is shaded there", async ({ page, blog }) => {
  await page.setViewportSize({ width: 390, height: 780 });
  await blog(`<ringfold-cube step="0" moves="R U\nF\nD\nL\nB"></ringfold-cube><ringfold-cube moves="R U"></ringfold-cube>`);
  for (const element of await page.locator("ringfold-cube").all()) await state(element);
  const [long, short] = await page.locator(".written").all();
  const [list, fourth] = await Promise.all([long.boundingBox(), long.getByText("L", { exact: true }).boundingBox()]);
  expect(fourth.y + 4).toBeLessThan(list.y + list.height);
  expect(fourth.y + fourth.height - 4).toBeGreaterThan(list.y + list.height);
  await expect(long).toHaveCSS("box-shadow", /inset/);
  await expect(short).toHaveCSS("box-shadow", "none");
});

test("each kind of mistake is named, with its line", async () => {
  const markdown = markdownIt().use((await import(`${DIST}/markdown/markdown-it.js`)).default);
  for (const [header, body, error] of [
    ['cube {view="top"}', "R", /^line 3: leave out the braces/],
    ["cube veiw=top", "R", /^line 3: a cube block has no option “veiw”/],
    ["cube view=side", "R", /^line 3: view must be/],
    ["cube view", "R", /^line 3: “view” needs a value/],
    ["cube size=big", "R", /^line 3: “size” must be a number/],
    ["cube ends-solved=no", "R", /^line 3: “ends-solved” is true or false/],
    ['cube caption="open', "R", /^line 3: cannot read/],
    ['cube setup="R Q"', "R\nU\nF", /^line 3: .*Q/],
    ["cube moves=R", "U", /^line 3: the moves are given both/],
    ["cube", "R2 U2", /^line 4: .*notation/],
    ["cube figure=sheet setup='R U F D Q'", "R\nU\nF\nD\nL\nB", /^line 3: .*Q/],
    ["cube setup=R2", "R' U x\nQ", /^line 5: .*Q/],
    ["magic figure=map", "start\nno. 87\nbad", /^line 6: /],
    ["magic figure=map tiles=12", "", /^line 3: figure=map has no option “tiles”/],
    ["cube lang=xx", "R", /^line 3: /],
    ["magic", "4,5 left over\n1,2 up over\n", /^line 5: /],
    ["magic figure=impossible", START, /^line 4: .*can be made/],
    ["magic autoplay", "twist", /^line 3: “autoplay” does nothing in a picture/],
    ["cube goal=solved", "R", /^line 3: “goal” does nothing in a picture/],
    ['cube live goal=solved setup="R U"', "R' U'", /^line 4: these moves do not lead/],
    ["cube live goal=solved", "", /^line 3: it is at its goal already/],
    ["cube live goal=oll ends-solved", "M2 U M U2 M' U M2", /: it is at its goal already/],
    ["magic live goal=goal", "4,5 left over", /^line 4: these folds do not lead to the goal/],
    ["cube live goal=solved facelets=UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", "", /^line 3: .*corner is rotated in place/],
    ["cube live width=160", "R", /: a player has no room for its buttons in less than 176 px/],
    ["cube colors=japanese", "R", /^line 3: write “colours”/],
    ["Cube title=Sune", "R", /^line 3: write “caption”/],
    ["cube live theme=drak", "R", /^line 3: “theme” is light, dark or auto/],
    ["magic", "no. 87", /^line 4: .*as position=/],
    ["cube live goal=solved step=0", "R U", /: it is at its goal already/],
    ["cube caption=The Ua perm", "R", /^line 3: .*“Ua”. A value of several words goes in quotes/],
    ['cube live goal=solved setup="R U" step=end', "U' R'", /: it opens at its goal/],
    ["magic live goal='no. 10' step=end", "twist", /: it opens at its goal/],
    ["cube live step=3", "R U", /^line \d: “step” is 3, but the last step is 2/],
    ["magic step=9", "twist", /^line \d: “step” is 9, but the last step is 6/],
    ["magic figure=map live", "", /^line 3: a map cannot be live/],
  ]) {
    expect(() => markdown.render(`Text.\n\n${fenced(header, body)}`), header).toThrow(error);
  }
  for (const [header, text, error] of [
    ["cube live id=a", "[R](#a/5-2)", /^line 5: the steps/],
    ["cube live id=a", "[R](#a/0-2)", /^line 5: the block “a” ends at step 1/],
    ["cube live id=a", "[R](#b/0-1)", /^line 5: no block has the id “b”/],
    ["cube id=a", "[R](#a/0-1)", /^line 5: the block “a” is a picture/],
    ["cube id=a", fenced("magic id=a"), /^line 5: two blocks/],
  ]) {
    expect(() => markdown.render(fenced(header, "R") + text), text).toThrow(error);
  }
  const linked = markdown.render(`${fenced("cube live id=übung", "R")}<div><ringfold-cube\n  id="p"></ringfold-cube></div>\n\n[a](#übung/0-1) [b](#p/all)`);
  expect(linked).toMatch(/data-ringfold="#übung" data-steps="0-1".*data-ringfold="#p" data-steps=""/);
  const widthOf = (header) => Number(/ width="(\d+)"/.exec(markdown.render(fenced(header, "R U F D L B")))[1]);
  expect([widthOf("cube figure=sheet") <= 480, widthOf("cube figure=sheet width=900") > 600]).toEqual([true, true]);
  expect(markdown.render(fenced("cube caption='Tom\\'s perm' view=top", "R"))).toContain(">Tom's perm</figcaption>");
  expect(markdown.render(fenced("cube caption=“The T perm” view=top", "R"))).toContain(">The T perm</figcaption>");
  expect(markdown.render(fenced("magic live goal"))).toContain('<ringfold-magic goal="">');
  expect(markdown.render(fenced("magic figure=map"))).toContain(">star shift</text>");
  expect(markdown.render(fenced("magic figure=map", "start\ngoal"))).toBe(markdown.render(fenced("magic figure=map", "start\nno. 10\ngoal")));
  expect(markdown.render("[page 2](#page/2)")).toContain('<a href="#page/2">');
  for (const [header, body] of [["cube figure=sheet", "R U"], ["magic figure=map", "start\nno. 87"], ["cube setup=R' step=end", "U"], ["magic link=m1.p6e626e62.zd885 lang=de", ""]]) {
    expect(markdown.render(fenced(header, body)), header).toMatch(/^<figure[^>]*><svg /);
  }
});

test("any header gives a figure or an error with its line, for FUZZ_SECONDS or a few thousand tries", async () => {
  const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
  test.setTimeout(120_000 + seconds * 1000);
  const markdown = markdownIt().use((await import(`${DIST}/markdown/markdown-it.js`)).default);
  const pieces = `live id= width= figure= sheet map caption= size= step= end goal= link= mask= text= lang= de position= no. 87 R' U twist 3 -1 1e9 = " ' \\ <b> </svg> & é 😀 __proto__ constructor`.split(" ");
  const [pick, end] = [random(1), Date.now() + seconds * 1000];
  const text = (most) => Array.from({ length: pick(most) }, () => pieces[pick(pieces.length)] + (pick(2) ? " " : "")).join("");
  for (let tries = 0; tries < 3000 || Date.now() < end; tries++) {
    const block = fenced(`${pick(2) ? "cube" : "magic"} ${text(6)}`, text(4));
    let outcome;
    try {
      outcome = markdown.render(block);
    } catch (error) {
      outcome = error;
    }
    const isOurs = outcome instanceof Error && /^line \d+: /.test(outcome.message) && !/undefined|unreachable|not a function/.test(outcome.message);
    if (!isOurs && !(/^<(figure|div)/.test(outcome) && !outcome.includes("<b>"))) expect(outcome, block).toBe("a figure, or a clear error");
  }
});

test("the plugin's defaults go to every block that does not say otherwise", async () => {
  const markdown = markdownIt().use((await import(`${DIST}/markdown/markdown-it.js`)).default, { cube: "notation=standard speed=2" });
  expect(markdown.render(fenced("cube", "R2 U2"))).toMatch(/^<figure/);
  expect(markdown.render(fenced("cube live", "R2 U2"))).toContain(' notation="standard" speed="2"');
  expect(markdown.render(fenced("cube live notation=mag", "R2 U2"))).toContain(' notation="mag"');
});

test("the plugin's defaults yield to a block's link", async () => {
  const plugin = (await import(`${DIST}/markdown/markdown-it.js`)).default;
  const { link } = await import(`${DIST}/core.js`);
  const header = `cube live link=${link.write({ puzzle: "cube", notation: "mag", moves: "R2 U", view: "net" })}`;
  const html = markdownIt().use(plugin, { cube: "notation=standard size=4 view=top speed=2" }).render(fenced(header, ""));
  expect(html.match(/<ringfold-cube[^>]*>/)[0].match(/ [a-z]+=/g)).toEqual([" speed=", " link="]);
});

test("the post on the 96 positions plays the moves in its text, and praises its exercise", async ({ page, site }) => {
  await page.goto(`${site}post/positions.html`);
  await page.getByRole("link", { name: "the fold-out" }).click();
  await expect.poll(() => state(page.locator("#home"))).toMatchObject({ step: 12, solved: true });
  const exercise = page.locator("ringfold-magic[goal]");
  await exercise.scrollIntoViewIfNeeded();
  for (const fold of ["1,8 right over", "4,5 left over"]) await exercise.locator(`.handle[data-fold="${fold}"]`).dispatchEvent("click");
  const { default: init, magic } = await import(`${DIST}/core.js`);
  await init();
  const { folds } = magic.solve({ from: (await state(exercise)).board, to: await exercise.getAttribute("goal") });
  for (const fold of folds) await exercise.locator(`.handle[data-fold="${fold}"]`).dispatchEvent("click");
  await expect(exercise.locator(".victory")).toContainText("4 folds");
  await expect(cube(page)).toHaveCount(0);
});

test("a plugin names a setting that it cannot use", async () => {
  const plugin = (await import(`${DIST}/markdown/markdown-it.js`)).default;
  expect(() => markdownIt().use(plugin, { scirpt: "/r.js" }).render("Text")).toThrow("not “scirpt”");
  expect(() => markdownIt().use(plugin, { cube: { notation: "standard" } }).render("Text")).toThrow("“cube” is a text");
});

test("a still shares no clip path with a player's picture, which is hidden", async () => {
  const markdown = markdownIt().use((await import(`${DIST}/markdown/markdown-it.js`)).default);
  const html = markdown.render(fenced("magic live front=a.png") + fenced("magic front=a.png"));
  const [ids, uses] = [/<clipPath id="([^"]+)"/g, /url\(#([^)]+)\)/g].map((pattern) => [...html.matchAll(pattern)].map(([, id]) => id));
  expect(new Set(ids).size).toBe(16);
  expect(uses).toEqual(ids);
});
