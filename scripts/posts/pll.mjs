// The sheet of PLL cases. Only the algorithms are typed in: pictures, arrows and words are computed.

import { cube, link } from "../../dist/core.js";

/** These are common property among speedcubers. */
export const CASES = {
  "Edges only": {
    Ua: "M2 U M U2 M' U M2",
    Ub: "M2 U' M U2 M' U' M2",
    H: "M2 U M2 U2 M2 U M2",
    Z: "M' U M2 U M2 U M' U2 M2",
  },
  "Corners only": {
    Aa: "x R' U R' D2 R U' R' D2 R2 x'",
    Ab: "x R2 D2 R U R' D2 R U' R x'",
    E: "x' R U' R' D R U R' D' R U R' D R U' R' D' x",
  },
  "Two neighbouring corners, and two edges": {
    T: "R U R' U' R' F R2 U' R' U' R U R' F'",
    F: "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R",
    Ja: "R' U L' U2 R U' R' U2 R L",
    Jb: "R U R' F' R U R' U' R' F R2 U' R'",
    Ra: "R U' R' U' R U R D R' U' R D' R' U2 R'",
    Rb: "R2 F R U R U' R' F' R U2 R' U2 R",
  },
  "Two opposite corners, and two edges": {
    Y: "F R U' R' U' R U R' F' R U R' U' R' F R F'",
    V: "R' U R' U' R D' R' D R' U D' R2 U' R2 D R2",
    Na: "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'",
    Nb: "R' U R U' R' F' U' F R U R' F R' F' R U' R",
  },
  "Three corners, and three edges": {
    Ga: "R2 U R' U R' U' R U' R2 U' D R' U R D'",
    Gb: "R' U' R U D' R2 U R' U R U' R U' R2 D",
    Gc: "R2 U' R U' R U R' U R2 U D' R U' R' D",
    Gd: "R U R' U' D R2 U' R U' R' U R' U R2 D'",
  },
};

/**
 * @param {string} moves
 * @returns {import("../../dist/core.js").Cycle[]}
 */
function cycles(moves) {
  return cube.apply({ notation: "standard", moves }).cycles.filter(({ kind }) => kind !== "centre");
}

/**
 * The algorithm, with the last turn of the top that leaves the simplest arrows.
 * @param {string} algorithm
 * @returns {string}
 */
function aligned(algorithm) {
  const tangle = (/** @type {string} */ moves) => cycles(moves).reduce((sum, { locations }) => sum + locations.length ** 2, 0);
  return ["", " U", " U'", " U2"].map((turn) => algorithm + turn).reduce((best, moves) => (tangle(moves) < tangle(best) ? moves : best));
}

/**
 * @param {[string, string]} entry
 * @returns {string}
 */
function item([name, algorithm]) {
  const moves = aligned(algorithm);
  /** @type {import("../../dist/core.js").CubeOptions} */
  const options = { notation: "standard", moves, endsSolved: true, step: 0, colours: "yellow-top", mask: "pll", show: ["arrows"], title: `${name} perm` };
  const picture = cube.svg({ ...options, view: "top" }).replace(/width="\d+" height="\d+"/, 'width="100%"');
  const effect = cycles(moves).map(({ text }) => text).join(", and ");
  return `        <li>
          ${picture}
          <div><h3>${name}</h3><a href="../${link.write({ puzzle: "cube", ...options })}"><code>${moves}</code></a><p>It ${effect}.</p></div>
        </li>`;
}

/** @returns {string} */
export function pll() {
  const groups = Object.entries(CASES).map(([title, cases]) => `      <h2>${title}</h2>\n      <ul class="cases">\n${Object.entries(cases).map(item).join("\n")}\n      </ul>`);
  return `<!doctype html>
<!-- Written by scripts/posts.mjs -->
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="light dark" />
    <title>The 21 PLL cases</title>
    <link rel="icon" href="../icon.svg" type="image/svg+xml" />
    <link rel="stylesheet" href="post.css" />
    <script type="module" src="../ringfold.js"></script>
  </head>
  <body>
    <header>Made with <a href="../">Ringfold</a>. <a href="./">More posts</a> · <a href="options.html">Every option</a></header>
    <main>
      <h1>The 21 PLL cases</h1>
      <p>
        Two layers are done, and the top is all yellow. Its pieces can now lie in 288 ways. Turning the top before and
        after brings those down to 21, besides solved, and each has one sequence that finishes the cube.
      </p>
      <p>
        To tell them apart, look at the corners from the side. Two of one colour on a side are <em>headlights</em>. With
        headlights on all four sides, only edges are out. With one pair, two neighbouring corners must swap, and with none,
        two opposite ones. Learn Ua, Ub, H, Z, T and Y first: those six solve any case in two steps.
      </p>
      <p>
        The front of the cube is at the bottom of each picture. Dark arrows move corners, and white ones edges. Click a
        sequence to watch it.
      </p>
${groups.join("\n")}
    </main>
    <footer>Rubik's is a trademark of its owner, and Ringfold is not affiliated with it.</footer>
  </body>
</html>
`;
}
