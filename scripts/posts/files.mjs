// The generated post, and the pictures of the posts and the manual.

import init, { cube, magic } from "../../dist/core.js";
import { jointCircle } from "./joint.mjs";
import { pll } from "./pll.mjs";

await init();

const steps = (/** @type {string} */ title, /** @type {string | string[] | undefined} */ folds) => magic.sheet({ title, folds, art: "numbers" });

/** @returns {Record<string, string>} the text of each file, by its path in the repository */
export function generated() {
  const folds = [...magic.solve().folds];
  // The rings link up on the back.
  if (!magic.play({ folds }).board.includes("'")) folds.push("all left over");
  return {
    "docs/pictures/joint.svg": jointCircle(),
    "docs/pictures/letters.svg": magic.svg({ art: "letters" }),
    "docs/pictures/strings.svg": magic.svg({ string: 1 }),
    "docs/pictures/rehinging.svg": steps("A closed pair reopens on another edge", "3,4,5,6 left over; 3,4 down over"),
    "docs/pictures/shear.svg": steps("A shear, between two folds", "1,2,3,4 down over; 1,5 right under shear; 2,3,4,5 down over"),
    "docs/pictures/compound.svg": steps("A quarter fold, a quarter shear and a compound move", magic.shapes()[64].folds),
    "docs/pictures/cycle.svg": cube.svg({ notation: "mag", moves: "R2 U R2- U* R2 U R2-", show: ["arrows"], width: 240 }),
    "static/post/goal.svg": magic.svg({ folds }),
    "static/post/solution.svg": magic.sheet({ folds, title: "Rubik's Magic in ten folds" }),
    "static/post/pll.html": pll(),
  };
}
