// What `record.js` asks of a release. Its answers are kept in tests/data/released.

import { readFileSync } from "node:fs";
import { GOAL, SOLUTION, START } from "../fixtures.js";
import { SITE } from "./observe.js";

const MASTER = "1 2* 3 4* 5 6* / 12 11* 10 9* 8 7*";
const FOLD_OUT = "4,5 left under; 4 down under; 3,4 left under; 4,5 up under; 4 right under; 3,4 up under";
const COMPOUND = "4,5 left over quarter; 2,6 left under quarter shear; 4 compound 0 -1 0 -1 +1 -2 0 +1";
const PAINTS = { U: [232, 230, 224], R: [179, 32, 42], F: [28, 154, 76], D: [224, 208, 48], L: [240, 122, 40], B: [28, 72, 176] };
const COLOURS = ["#ffffff", "#ff0000", "#00aa00", "#ffee00", "#FF8800", "#0000ff"];

const sampleLinks = readFileSync(new URL("../../data/links.tsv", import.meta.url), "utf8")
  .split("\n")
  .filter((row) => /^[mc]\d/.test(row))
  .map((row) => row.split("\t")[0]);

const magicOptions = [
  {},
  { position: "start" },
  { position: "goal" },
  { position: " " },
  { position: "1 2 3 4\n8 7 6 5", folds: "1,8 right over" },
  { position: `${START} (mirror)`, folds: "4,5 left over; 4 down over" },
  { position: "1 2* / 4 3*", folds: "1,4 right over", goal: "goal" },
  { position: "1 2* 3 / 6 5* 4", folds: "3,4 left under" },
  { position: MASTER, folds: "3,4,5,9,10,11 left over shear; 3,4,5,6 down over", art: "numbers" },
  { position: "@8d50605f-ul", solid: true },
  { folds: SOLUTION },
  { folds: SOLUTION.join("\n"), step: 3, walkthrough: true, title: "Ten <folds> & “more” 🙂" },
  { folds: SOLUTION, step: 0, goal: GOAL },
  { folds: SOLUTION, step: 99, goal: "", walkthrough: true },
  { folds: [FOLD_OUT, "all left over; all clockwise quarter"], art: "letters", goal: null },
  { folds: "5,6,7,8 up over; 1,5 right over quarter shear", solid: true },
  { folds: "4,5 left over quarter; 1,8 right over quarter", goal: "@7f727f72-nr" },
  { folds: [], colour: "unknown options are passed over", puzzle: "magic" },
  { position: null, folds: null, step: null, art: null, title: undefined },
  { folds: "4,5 left over; 1 up over" },
  { folds: ["4,5 left over", "é 9 up"] },
  { position: "1 2* 3* 4* / 8 7* 6 5*" },
  { position: "1 2 3 / 8 . 4 / 7 6 5" },
  { goal: MASTER },
  { art: "stripes" },
  { folds: 7 },
  { tiles: 12, position: "goal", edition: "silver" },
  { folds: "twist // Wide to tall\nfold-out 3", step: 2, edition: "red", camera: "-30 30" },
  { folds: ["4,5 left over", "4,5 right over"], captions: ["Shut", "Open"], controls: "player", text: ["moves"], speed: 0.5, autoplay: true, loop: true },
  { folds: COMPOUND, text: [] },
  { front: "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>", back: "back.jpg" },
  { captions: ["One too many"] },
  { tiles: 7 },
  { edition: "gold" },
  { camera: "91 0" },
  { speed: 11 },
];

const cubeOptions = [
  {},
  { moves: "R U" },
  { moves: "R2- D R2 D* R2- D R2", show: ["arrows", "dim"] },
  { moves: "r2 u2" },
  { size: 2, moves: "[R, U]3 F*", step: 2 },
  { size: 4, notation: "standard", moves: "Rw U2 3Rw' x2Rw M // parity\n(R U)2'", title: "A & <B>" },
  { size: 4, notation: "old-standard", moves: "r2 B2 U2 l U2 r' U2 r U2 F2 r F2 l' B2 r2" },
  { size: 5, setup: "r2 U", moves: "[R2: U R- U-] /* a */ F135*", step: 0, colours: COLOURS, show: ["letters", "marks"] },
  { size: 12, moves: "R12 U{10} F{1..12}-", step: 99 },
  { notation: "Standard", setup: "F2", moves: "R U R’ U R U2 R′.", endsSolved: true, step: null },
  { notation: "standard", moves: "(R U)x3 R4 . y", puzzle: "cube", speed: 2 },
  { moves: "/* 🙂 */ R4" },
  { moves: "R U'" },
  { size: 41 },
  { notation: "wca" },
  { colours: ["red", ...COLOURS.slice(1)] },
  { show: ["stars"] },
  { moves: "F R U R- U- F-", view: "top", mask: "oll", colours: "yellow-top", camera: "20 -40" },
  { facelets: "wwww rrrr gggg yyyy oooo bbbb", moves: "R", view: "net", guide: "solution" },
  { facelets: "UUU? RR?R F??F DDDD LLLL BBBB", view: "hints", colours: "colour-blind" },
  { size: 5, mask: "dim R2-layer full UF(R2) UFR:U", view: "both", colours: "japanese", controls: "bare", text: ["notation"], speed: 10, loop: true },
  ...["F U: [R, D]", "[U / R]", "R ^(U L) D", "(R U) * 3 (F)³", "Ri U⁻¹ Fv", "Sune = R U R' U R U2 R' (7f)", "[r] [R: U, F]", "(R U) x3", "(R U) x999999"].map((moves) => ({ notation: "standard", moves })),
  { mask: "f3l" },
  { view: "side" },
  { size: 3, facelets: "UUUURRRRFFFFDDDDLLLLBBBB" },
];

const foreignLinks = [
  "https://alpha.twizzle.net/edit/?alg=R+U+R%27&setup-alg=F2&puzzle=4x4x4&title=A+b",
  "https://alpha.twizzle.net/edit/?alg=2-3r&experimental-setup-anchor=end",
  "alg.cubing.net/?alg=R-_2%26%2345%3B3r+U&setup=F-&puzzle=5x5x5&type=alg&title=T_perm",
  "https://www.cubedb.net/?puzzle=3x3&scramble=R-_U%20F+D&alg=U-#top",
  "https://alpha.twizzle.net/edit/?puzzle=megaminx",
  "https://alg.garron.us/?alg=R_U-&ini=F2&cube=4x4x4&animtype=solve&name=Two",
  "https://alpha.twizzle.net/edit/?alg=R+U&stickering=PLL",
  "https://www.cubedb.net/solve/123",
];

/** Each call is its function's name and its argument. `api` supplies arguments that are results. */
export function calls(api) {
  const each = (names, inputs) => names.flatMap((name) => inputs.map((input) => [name, input]));
  const states = [...magicOptions.map((options) => ({ ...options, puzzle: "magic" })), ...cubeOptions.map((options) => ({ ...options, puzzle: "cube" }))];
  const written = states.flatMap((state) => {
    try {
      return api.link.write(state);
    } catch {
      return [];
    }
  });
  const scrambled = [[2, "F U- F* R F- U* R-"], [3, "R U"], [3, "R2 U* F B- L D2 R123 F*"], [3, ""], [4, "R12 U F2- D* L"], [5, "R12 U3 F2- D* L"], [6, "R3 U12 F2-"]];
  const mixed = scrambled.map(([size, moves]) => api.cube.apply({ size, moves }).facelets);
  return [
    ["magic.catalog"],
    ...each(["magic.catalog"], [{ tiles: 4 }, { tiles: 10 }, { tiles: 5 }]),
    ["magic.shapes"],
    ...each(["magic.read"], [START, "5 6* 7 8* / 4 3* 2 1*", "1 2 3 4\n8 7 6 5", "8 1 / 7* 2* / 6 3 / 5* 4*", "> +--+--+\n> |3*|4 |\n|1 |2*|5 |\n|8 |7*|6 |", "2*-1'c 3 4* / 7*c-8' 6 5*", MASTER, "@6e626e62-ru", "hello", "1 2* three 4* / 8 7* 6 5*", 7]),
    ...each(["magic.play", "magic.folds", "magic.svg", "magic.sheet"], magicOptions),
    ...each(["magic.solve"], [{}, { from: GOAL, to: "start" }, { from: ". 3* 4 / 1 2* 5 / 8 7* 6" }, { from: "2*-1'c 3 4* / 7*c-8' 6 5*" }, { to: "5* 4 3* 2 / 6* 7 8* 1", shears: true }, { from: "1 2* / 4 3*" }, { from: "@8d50605f-ul" }, { to: "@7f727f72-nr" }, { from: MASTER, shears: true }, { to: MASTER }, { position: GOAL, to: "start", route: "gentle" }, { route: "transforms" }, { tiles: 12 }, { route: "scenic" }]),
    ...each(["cube.apply", "cube.invert", "cube.svg", "cube.sheet"], cubeOptions),
    ...each(["cube.translate"], [{ moves: "R2- D*" }, { moves: "M' x' r [R, U']2 // hi", from: "standard" }, { moves: "R2", to: "mag" }, { size: 5, moves: "R135- B5-", from: "mag", to: "standard" }, { size: 4, moves: "r Rw", from: "old-standard", to: "standard" }, { moves: "Rw U'", notation: "standard" }, { moves: "R'" }, {}]),
    ...each(["cube.solve"], [...mixed, "UUU", "uuuu rrrr ffff\ndddd llll bbbb"].map((facelets) => ({ facelets }))),
    ...each(["cube.teach"], mixed.map((facelets) => ({ facelets }))),
    ...each(["cube.readColours"], [...mixed.slice(0, 2).map((facelets) => ({ samples: [...facelets].map((face) => PAINTS[face]) })), { size: 2, samples: [[0, 0, 0]] }]),
    ...each(["link.write"], [...states, { puzzle: "pyramid" }, {}]),
    ...each(["link.read"], [...new Set([...sampleLinks, ...written]), `https://example.org/a/#${sampleLinks[1]}).`, `${sampleLinks[1]}?utm_source=x`, "#m1.p6e62", "m9.p6e626e62.zabcd", ...foreignLinks]),
  ];
}

export const elements = [
  `<ringfold-magic></ringfold-magic>`,
  `<ringfold-magic position="goal" controls="none" theme="dark"></ringfold-magic>`,
  `<ringfold-magic position="" folds="4,5 left under; 4 down under"></ringfold-magic>`,
  `<ringfold-magic folds="${FOLD_OUT}" controls="none" art="numbers"></ringfold-magic>`,
  `<ringfold-magic folds="${FOLD_OUT}" step="2" controls="free" art="letters" caption="Six &lt;flips&gt;"></ringfold-magic>`,
  `<ringfold-magic folds="${SOLUTION.join("; ")}" step="end" controls=""></ringfold-magic>`,
  `<ringfold-magic tiles="4" goal></ringfold-magic>`,
  `<ringfold-magic tiles="6" folds="3,4 left under"></ringfold-magic>`,
  `<ringfold-magic tiles="12" position="goal" goal="start"></ringfold-magic>`,
  `<ringfold-magic tiles="16" solid></ringfold-magic>`,
  `<ringfold-magic goal="@8d50605f-ul"></ringfold-magic>`,
  `<ringfold-magic goal="goal" folds="4,5 left over" controls="player"></ringfold-magic>`,
  ...sampleLinks.map((link) => `<ringfold-${link[0] === "m" ? "magic" : "cube"} link="#${link}"></ringfold-${link[0] === "m" ? "magic" : "cube"}>`),
  `<ringfold-magic link="https://example.org/#${sampleLinks[2]}" step="0" caption="Other" art="rings"></ringfold-magic>`,
  `<ringfold-magic link="${sampleLinks[2]}" position="goal"></ringfold-magic>`,
  `<ringfold-magic link="${sampleLinks[4]}" folds="4,5 left over"></ringfold-magic>`,
  `<ringfold-magic link="${sampleLinks[1]}" tiles="12"></ringfold-magic>`,
  `<ringfold-magic tiles="7"></ringfold-magic>`,
  `<ringfold-magic tiles="12" position="${START}"></ringfold-magic>`,
  `<ringfold-magic folds="4,5 left over" step="2"></ringfold-magic>`,
  `<ringfold-magic controls="some"></ringfold-magic>`,
  `<ringfold-magic link="${sampleLinks[7]}"></ringfold-magic>`,
  `<ringfold-cube></ringfold-cube>`,
  `<ringfold-cube moves="R2- D R2 D* R2- D R2"></ringfold-cube>`,
  `<ringfold-cube size="4" notation="old-standard" setup="U" moves="r2 B2" step="1" controls="free"></ringfold-cube>`,
  `<ringfold-cube notation="standard" moves="R U R' U R U2 R'" ends-solved caption="Sune"></ringfold-cube>`,
  `<ringfold-cube size=" 2 " moves="R U" ends-solved step="end" controls="none" theme="light"></ringfold-cube>`,
  `<ringfold-cube link="${sampleLinks[8]}" moves="U2"></ringfold-cube>`,
  `<ringfold-cube link="${sampleLinks[8]}" size="5" setup="" caption=""></ringfold-cube>`,
  `<ringfold-cube link="${sampleLinks[7]}" ends-solved></ringfold-cube>`,
  `<ringfold-cube moves="R U'"></ringfold-cube>`,
  `<ringfold-cube size="1"></ringfold-cube>`,
  `<ringfold-cube moves="R" step="5"></ringfold-cube>`,
  `<ringfold-magic folds="twist // Wide to tall" text="moves sentence" speed="3" loop edition="black"></ringfold-magic>`,
  `<ringfold-magic controls="bare" folds="twist" step="2" camera="40 -20"></ringfold-magic>`,
  `<ringfold-magic controls="bare" folds="${COMPOUND}"></ringfold-magic>`,
  `<ringfold-magic folds="${COMPOUND}" step="end" controls="free" solid="false" autoplay="false"></ringfold-magic>`,
  `<ringfold-magic front="${SITE}post/day.svg" back="${SITE}post/night.svg" text="none"></ringfold-magic>`,
  `<ringfold-magic controls="bare" folds="4,5 left ovre"></ringfold-magic>`,
  `<ringfold-cube controls="bare" view="top" mask="pll" show="arrows" colours="yellow-top" notation="standard" moves="M2 U M U2 M' U M2" ends-solved></ringfold-cube>`,
  `<ringfold-cube controls="bare" moves="F: [R, U]" camera="-30 30" colours="${COLOURS.join(" ")}"></ringfold-cube>`,
  `<ringfold-cube facelets="UUU? RR?R F??F DDDD LLLL BBBB" view="net" show="letters marks" text="notation" speed="0.5"></ringfold-cube>`,
  `<ringfold-cube notation="standard" moves="(R U) x3 (R U) x999999"></ringfold-cube>`,
  ...["player", "bare"].map((controls) => `<ringfold-cube controls="${controls}" link="${foreignLinks[2]}"></ringfold-cube>`),
  `<ringfold-cube mask="f3l"></ringfold-cube>`,
];

/** Links whose share dialog is asked for its snippets. */
export const shared = [1, 2, 4, 5, 7, 8, 10, 13, 14, 15, 18].map((place) => sampleLinks[place]);
