// Draws the example post's pictures with the built API, as a static-site generator would.
// Run it after scripts/build whenever the art changes: node scripts/pictures.mjs

import { writeFile } from "node:fs/promises";
import init, { magic } from "../dist/core.js";

await init();
const folds = [...magic.solve().folds, "all left over"];
const pictures = { "goal.svg": magic.svg({ folds }), "solution.svg": magic.sheet({ folds, title: "Rubik's Magic in ten folds" }) };
for (const [name, svg] of Object.entries(pictures)) await writeFile(new URL(`../static/post/${name}`, import.meta.url), svg);
