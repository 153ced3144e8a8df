import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Alg } from "cubing/alg";
import { puzzles } from "cubing/puzzles";
import init, { cube, link, magic } from "../../dist/core.js";
import { GOAL, START, board, expect, random, test } from "./fixtures.js";
import { DIST, serve } from "./server.js";

test.beforeAll(() => init());

function thrown(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(Error);
    return { ...error, message: error.message };
  }
}

test("the Magic's functions", () => {
  expect(magic.catalog()[17]).toEqual({ family: "horizontal", position: START });
  expect(magic.read("1 2 3 4\n8 7 6 5")).toEqual({ position: START, family: "horizontal", notices: [{ message: expect.stringMatching(/no rotation marks.*taken as 1 2\* 3 4\* \/ 8 7\* 6 5\*$/) }] });
  expect(magic.play({ position: START, folds: "1,8 right over" })).toEqual({ board: "2*-1'c 3 4* / 7*c-8' 6 5*", position: null, shape: null, steps: 1, atGoal: null });
  const { folds } = magic.solve({ from: START, to: GOAL });
  expect([folds.length, magic.play({ folds: folds.join("; ") }).position]).toEqual([10, GOAL]);
  expect(magic.svg({ folds, art: "numbers" })).toMatch(/^<svg xmlns.*<\/svg>$/);
  expect(thrown(() => magic.play({ folds: "4,5 left over; 1 up over" }))).toEqual({ message: expect.stringContaining("fold 2"), start: 15, end: 24 });
  expect(thrown(() => magic.read(7)).message).toContain("not of the right type");
});

test("the cube's functions", () => {
  const applied = cube.apply({ size: 3, moves: "R U" });
  expect(applied).toMatchObject({ order: 105, homeAfter: 420, notices: [] });
  expect(cube.apply({ moves: "R2- D R2 D* R2- D R2" }).cycles[0]).toMatchObject({ kind: "edge", locations: ["DR", "DB", "DL"], turn: null, arrivals: [null, "flip", "flip"], visible: true });
  expect(cube.translate({ size: 4, moves: "R12* U2-", from: "mag", to: "standard" })).toBe("Rw2 2U'");
  expect(cube.invert({ moves: "R U2'", notation: "standard" })).toBe("U2 R'");
  expect(cube.solve({ facelets: applied.facelets })).toBe("U- R-");
  expect(cube.svg({ size: 5, moves: "R2+" })).toContain("after R2+ in Mag");
  expect(thrown(() => cube.apply({ moves: "/* 🙂 */ R4" }))).toEqual({ message: expect.stringContaining("slice 4"), start: 9, end: 11 });
  expect(thrown(() => cube.apply({ size: 41 })).message).toContain("2 to 40");
});

test("a folded ring with a twist is refused", () => {
  for (const call of [magic.play, magic.solve, magic.svg]) {
    expect(thrown(() => call({ position: "1 2*-3' / 8 4' / 7 6*-5'" })).message).toContain("twist");
  }
});

test("an option that refers to itself does no harm", () => {
  const options = { puzzle: "cube", moves: "R" };
  const plain = link.write(options);
  options.self = options;
  expect(link.write(options)).toBe(plain);
  expect(thrown(() => link.write({ ...options, moves: options })).message).toContain("moves");
  expect(cube.apply({ moves: "R U" }).order).toBe(105);
});

test("notation and position are other names for from", () => {
  expect(cube.translate({ moves: "R2 U2", notation: "standard" })).toBe("R* U*");
  expect(magic.solve({ position: GOAL }).folds).toEqual([]);
  expect(magic.solve({ position: GOAL, to: "start" })).toEqual(magic.solve({ from: GOAL, to: "start" }));
});

test("options of the wrong shape are named, and never ignored in silence", () => {
  expect(thrown(() => cube.apply(["R"])).message).toContain("must be an object of options");
  expect(cube.apply({ alg: "R" }).notices).toEqual([{ message: expect.stringContaining("“alg”") }]);
  expect(thrown(() => cube.apply({ size: "4" })).message).toMatch(/size.*number/);
});

test("errors name their true cause", () => {
  for (const tiles of [6, 16]) {
    expect(thrown(() => magic.play({ tiles, position: "goal" })).message).toContain(`a ring of ${tiles} tiles has no goal`);
  }
  expect(thrown(() => magic.read("1 2 / 4 4")).message).toBe("tile 4 is there twice, and tile 3 is missing");
  expect(thrown(() => magic.read("1 2 3 4 5 6 7 8 9 / 18 17 16 15 14 13 12 11 10")).message).toContain("at most 16 tiles");
});

test("naming every tile is a turn of the whole puzzle, in a call and in its link", () => {
  const [named, all] = ["1,2,3,4,5,6,7,8 left over", "all left over"].map((folds) => ({ puzzle: "magic", folds }));
  expect(link.read(link.write(named)).folds).toEqual(["all left over"]);
  expect(magic.sheet({ folds: named.folds })).toBe(magic.sheet({ folds: all.folds }));
});

test("every sample link is read, and written back the same", () => {
  const rows = readFileSync(new URL("../data/links.tsv", import.meta.url), "utf8").trim().split("\n");
  for (const [fragment] of rows.filter((row) => !row.startsWith("#")).map((row) => row.split("\t"))) {
    const options = link.read(`https://example.org/#${fragment}`);
    expect(link.write(options)).toBe(`#${fragment}`);
  }
  expect(link.read("https://alpha.twizzle.net/edit/?alg=R2")).toMatchObject({ puzzle: "cube", moves: "R2", notation: "standard" });
  expect(thrown(() => link.read("#m1.p6e62")).message).toContain("cut off");
});

// cubing.js checks what we write, and we check what it writes.
test("our standard notation agrees with cubing.js on random operations", async () => {
  const pick = random(1987);
  const oneOf = (choices) => choices[pick(choices.length)];
  for (const size of [2, 3, 4, 5, 6, 7]) {
    const theirs = await puzzles[`${size}x${size}x${size}`].kpuzzle();
    const face = () => oneOf([..."URFDLB"]);
    const layers = [face, () => oneOf([..."xyz"])];
    if (size > 2) layers.push(() => `${face()}w`, () => face().toLowerCase());
    if (size > 3) layers.push(() => `${2 + pick(size - 2)}${face()}${oneOf(["", "w"])}`, () => `2-3${face().toLowerCase()}`, () => oneOf([..."mes"]));
    if (size % 2) layers.push(() => oneOf([..."MES"]));
    // After a group, people mean "x3" as a repeat, and cubing.js reads a rotation.
    const sequence = (depth) => Array.from({ length: 1 + pick(5) }, () => item(depth)).join(" ").replaceAll("x3", "x'");
    const item = (depth) =>
      depth < 2 && pick(5) === 0
        ? oneOf([`(${sequence(depth + 1)})${oneOf(["", "2", "'", "3'"])}`, `[${sequence(depth + 1)}${oneOf([",", ":"])} ${sequence(depth + 1)}]`])
        : oneOf(layers)() + oneOf(["", "'", "2", "2'", "3"]);
    for (let round = 0; round < 40; round++) {
      const moves = sequence(0);
      const ours = cube.translate({ size, moves: cube.translate({ size, moves, from: "standard" }), from: "mag" });
      expect(theirs.algToTransformation(ours).isIdentical(theirs.algToTransformation(moves)), `${size}: ${moves}`).toBe(true);
      const undone = `${moves} ${new Alg(moves).invert().expand()}`;
      expect(cube.apply({ size, moves: undone, notation: "standard" }).homeAfter, undone).toBe(1);
      const { order, homeAfter } = cube.apply({ size, moves, notation: "standard" });
      const power = (times) => theirs.defaultPattern().applyTransformation(theirs.algToTransformation(moves).selfMultiply(times));
      expect(power(homeAfter).isIdentical(theirs.defaultPattern()), `${moves} has order ${order}`).toBe(true);
    }
  }
});

test("the other forms that cubing.js reads mean the same here", async () => {
  const [theirs, pick] = [await puzzles["4x4x4"].kpuzzle(), random(14)];
  const oneOf = (choices) => choices[pick(choices.length)];
  const move = () => oneOf([..."URFDLB"]) + oneOf(["", "", "w", "v"]) + oneOf(["", "'", "2", "0"]);
  const moves = () => Array.from({ length: 1 + pick(3) }, move).join(" ");
  const forms = [moves, () => `(${moves()})${pick(4)}`, () => `^(${moves()})`, () => `[${moves()}: [${moves()}, ${moves()}]]`, () => ".", () => "// note\n"];
  for (let round = 0; round < 200; round++) {
    const text = Array.from({ length: 1 + pick(5) }, () => oneOf(forms)()).join(" ");
    const ours = cube.translate({ size: 4, moves: text, from: "standard", to: "standard" });
    expect(theirs.algToTransformation(ours).isIdentical(theirs.algToTransformation(text)), text).toBe(true);
  }
});

test("the npm tarball draws from Node and plays in a page", async ({ page }) => {
  const folder = mkdtempSync(join(tmpdir(), "ringfold-"));
  const run = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8" });
  writeFileSync(join(folder, "package.json"), "{}");
  run("npm", "install", "--offline", "--no-audit", join(DIST, readdirSync(DIST).find((name) => name.endsWith(".tgz"))));
  expect(run("node", "--input-type=module", "-e", `import init, { magic } from "ringfold"; await init(); console.log(magic.svg())`)).toMatch(/^<svg /);
  writeFileSync(join(folder, "index.html"), `<script type="module" src="node_modules/ringfold/ringfold.js"></script><ringfold-magic></ringfold-magic>`);
  const server = await serve({ "/": folder });
  await page.goto(server.origin);
  await expect(board(page)).toHaveAttribute("data-position", START);
  server.close();
  rmSync(folder, { recursive: true });
});

test("the crate serves another Cargo project by a git URL, without Yew", () => {
  test.setTimeout(600_000);
  const folder = mkdtempSync(join(tmpdir(), "ringfold-"));
  const run = (...words) => execFileSync("cargo", words, { cwd: folder, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
  mkdirSync(join(folder, "src"));
  writeFileSync(join(folder, "Cargo.toml"), `[package]\nname = "user"\nedition = "2021"\n[dependencies]\nringfold = { git = "${new URL("../..", import.meta.url)}" }`);
  writeFileSync(join(folder, "src/main.rs"), `use ringfold::magic::*; fn main() { print!("{}", Board::default().solve(&Position::goal().board()).unwrap().len()) }`);
  expect(run("run")).toBe("10");
  expect(run("tree")).not.toMatch(/yew|web-sys/);
  rmSync(folder, { recursive: true });
});

test("magic.shapes lists the 265, and each route leads to its board", () => {
  const shapes = magic.shapes();
  const reached = shapes.filter(({ folds }) => folds);
  expect([shapes.length, reached.length]).toEqual([265, 250]);
  expect(reached.map(({ folds }) => magic.play({ folds }).board)).toEqual(reached.map(({ board }) => board));
  expect(shapes.map(({ name }) => name)).toContain("Tube");
});
