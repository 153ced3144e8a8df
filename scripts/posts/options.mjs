// The page of the manual that shows each option. An example and its code are one text.

import { escaped, page } from "./page.mjs";

const cube = (/** @type {string} */ attributes) => `<ringfold-cube ${attributes}></ringfold-cube>`;
const magic = (/** @type {string} */ attributes) => `<ringfold-magic ${attributes}></ringfold-magic>`;
const bare = (/** @type {string} */ attributes) => cube(`controls="bare" ${attributes}`);
const bareMagic = (/** @type {string} */ attributes) => magic(`controls="bare" ${attributes}`);
const SUNE = `notation="standard" moves="R U R' U R U2 R'"`;

/** @type {Record<string, Record<string, string[]>>} under each heading, an option's words and then its examples */
const OPTIONS = {
  "Both puzzles": {
    controls: ["“bare” is only the picture, from 48 px up. “none” adds words, “player” plays the moves, and “free” lets readers make their own.", bare(""), magic('controls="free"')],
    caption: ["A title.", cube('caption="Try me" text="none"')],
    step: ["The moves made at first, or “end”.", bareMagic('folds="twist" step="2"')],
    camera: ["Latitude and longitude, in degrees.", bare('camera="-30 30"'), bareMagic('camera="40 -20"')],
    text: ["Any of “moves”, “sentence” and “notation”, or “none”.", cube(`${SUNE} text="moves"`)],
    speed: ["From 0.1 to 10.", magic('folds="twist" speed="3"')],
    autoplay: ["It plays when it is seen, unless the reader has asked for less motion.", bare(`${SUNE} autoplay`)],
    loop: ["It starts again at the end.", bareMagic('folds="fold-out" autoplay loop')],
    theme: ["“light”, “dark”, or the reader's.", cube('theme="dark" text="none"')],
    link: ["All of a shared link. Other attributes overrule its parts.", bare('link="c1.n3.omag.mR2-,D,R2,D=2A,R2-,D,R2.z3it6" camera="-30 30"')],
  },
  Cubes: {
    size: ["From 2 to 40.", bare('size="7" moves="R{2..6}* U{2..6}*"')],
    moves: ["They keep their lines and comments, and a click goes to one.", cube('moves="R2- D R2 // out\nD* // round\nR2- D R2 // and back"')],
    notation: ["“mag”, “standard” or “old-standard”.", bare('notation="standard" moves="M2 E2 S2"')],
    setup: ["Moves that are made first.", bare('setup="F* U*"')],
    "ends-solved": ["The moves lead to the set-up, so the cube begins at the case that they solve.", bare(`${SUNE} ends-solved`)],
    facelets: ["The colours at the start, face by face in the order URFDLB. “?” is unknown.", bare('facelets="UUU? RR?R F??F DDDD LLLL BBBB"')],
    colours: ["“western”, “yellow-top”, “japanese”, “colour-blind”, or six of #rrggbb.", bare('colours="yellow-top"')],
    view: ["“solid”, “top”, “net”, “both” or “hints”.", ...["top", "net", "both", "hints"].map((view) => bare(`view="${view}" moves="R U F"`))],
    mask: [
      "A stage: cross, first-layer, f2l, ll, oll, eoll, pll, cll, ell, coll, cmll, middles, edges, corners, changed or all. Or pieces, layers and stickers; “dim”, “grey” and “full” apply to what follows them.",
      bare(`mask="oll" view="top" colours="yellow-top" ${SUNE} ends-solved`),
      bare('size="5" mask="dim R2-layer full UF(R2) UFR:U"'),
    ],
    show: ["Any of “arrows”, “letters”, “dim” and “marks”.", bare('show="arrows" view="top" mask="pll" notation="standard" moves="M2 U M U2 M\' U M2" ends-solved'), bare('show="letters marks"')],
  },
  "Rubik's Magic": {
    position: ["Rows of tiles, or “start” or “goal”.", bareMagic('position=". 3* 4 / 1 2* 5 / 8 7* 6"')],
    tiles: ["4, 8 or 12 for a real toy, or any even number up to 16.", bareMagic('tiles="12"')],
    folds: ["Folds, and transforms by name. A comment is the caption of its line.", magic('text="moves sentence" folds="4,5 left over // Close the end\n4,5 right over // and open it\nrectangle // Wide to tall"')],
    art: ["“rings”, “numbers” or “letters”.", bareMagic('art="numbers"')],
    edition: ["“ours”, or a real toy's “black”, “red” or “silver”.", bareMagic('edition="black"')],
    front: ["The address of a picture, which shows whole at the start.", bareMagic('front="day.svg"')],
    back: ["The same for the back, which shows whole at the goal.", bareMagic('back="night.svg" position="goal" folds="all left over"')],
    goal: ["A position to reach, which makes it a challenge.", magic('goal="3* 2 / 4* 1 / 5* 8 / 6* 7" art="numbers"')],
    solid: ["Folds stop at right angles.", magic("solid")],
  },
};

/**
 * @param {[string, string[]]} entry
 * @returns {string}
 */
function section([name, [words, ...examples]]) {
  const example = (/** @type {string} */ code) => `        <div class="example"><pre>${escaped(code)}</pre><div>${code}</div></div>`;
  return `      <section id="${name}">\n        <h3>${name}</h3>\n        <p>${words}</p>\n${examples.map(example).join("\n")}\n      </section>`;
}

/** @returns {string} */
export function options() {
  const groups = Object.entries(OPTIONS).map(([title, own]) => `      <h2>${title}</h2>\n${Object.entries(own).map(section).join("\n")}`);
  const script = escaped('<script type="module" src="https://example.org/ringfold/ringfold.js"></script>');
  return page(
    "Put a puzzle in your post",
    `      <ol>
        <li>Set up a position, or some moves, on the <a href="../#magic">Magic</a> or the <a href="../#cube">cube</a>.</li>
        <li>Press “Share or embed”. Choose “Element” for a live puzzle, or “Picture” or “Animation” where scripts are not allowed.</li>
        <li>Press “Copy”, and paste into your post.</li>
      </ol>
      <p>Some example posts: <a href="./">Move three, leave the rest</a>, <a href="first-cube.html">Your first cube</a>, <a href="pll.html">The 21 PLL cases</a> and <a href="ten-folds.html">Rubik's Magic in ten folds</a>.</p>
      <p>You can also write an element by hand, with any of the options below. The page needs one script, whose address is in the first line that “Element” gives you. Each attribute is also a property of the element, and CSS sets its size.</p>
      <pre>${script}</pre>
${groups.join("\n")}`,
  );
}
