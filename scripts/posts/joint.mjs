// The manual's picture of a joint's circle: two neighbours at each of the 16 notches.

/** @typedef {[number, number, number]} Point right, far and up, in half tiles */

const NOTCHES = 16;
/** The edges of an odd tile in the order that its neighbour hinges on them, each with the way out through it. */
const EDGES = Object.entries({ d: [0, -1, 0], c: [1, 0, 0], b: [0, 1, 0], a: [-1, 0, 0] });
const UP = [0, 0, 1];
const EYE = [0.36, -0.68, 0.64];
const [SCREEN_RIGHT, SCREEN_UP] = [[0.88, 0.47, 0], [-0.3, 0.57, 0.77]];
/** Closed tiles are drawn this far apart, so that both show. */
const GAP = 0.4;
const [SIZE, HALF_TILE, PAIR_RADIUS, LABEL_RADIUS] = [760, 21, 296, 192];
const [INK, HINGE, STILL, FRONT, BACK] = ["#1b2138", "#2456d6", "#e4e7f0", "#ffc98f", "#d9701a"];

/** @type {(a: number[], b: number[]) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(...terms: [number, number[]][]) => Point} */
const sum = (...terms) => [0, 1, 2].map((axis) => terms.reduce((total, [times, vector]) => total + times * vector[axis], 0));

/** @type {(point: Point) => string[]} */
const project = (point) => [dot(point, SCREEN_RIGHT), -dot(point, SCREEN_UP)].map((value) => (value * HALF_TILE).toFixed(1));

/** @type {(corners: Point[], paint: string) => string} */
const polygon = (corners, paint) => `<polygon points="${corners.map(project).join(" ")}" ${paint}/>`;

/** @type {(outward: number[]) => Point[]} */
const edgeEnds = (outward) => [1, -1].map((side) => sum([1, outward], [side, [-outward[1], outward[0], 0]]));

/**
 * @param {number} notch
 * @returns {[string, number[]][]} two if the tiles are closed
 */
function hingeEdges(notch) {
  const index = Math.floor(notch / 4);
  return notch % 4 === 0 ? [EDGES.at(index - 1), EDGES[index]] : [EDGES[index]];
}

/**
 * @param {number} notch
 * @returns {string}
 */
function pair(notch) {
  const quarters = 4 - Math.abs((notch % 8) - 4);
  const [cos, sin] = [Math.cos, Math.sin].map((wave) => wave((quarters * Math.PI) / 2));
  const [, outward] = hingeEdges(notch).at(-1);
  const lift = { 0: GAP, 4: -GAP }[quarters] ?? 0;
  const [first, second] = edgeEnds(outward).map((end) => sum([1, end], [lift, UP]));
  const across = (end) => sum([1, end], [-2 * cos, outward], [2 * sin, UP]);
  const showsFront = dot(sum([-cos, UP], [-sin, outward]), EYE) > 0;
  const moving = polygon([first, second, across(second), across(first)], `fill="${showsFront ? FRONT : BACK}"`);
  const still = polygon([...edgeEnds(EDGES[0][1]), ...edgeEnds(EDGES[2][1])], `fill="${STILL}"`);
  const hinges = hingeEdges(notch).map(([, edge]) => {
    const ends = edgeEnds(edge).map((end) => sum([1, end], [Math.max(lift, 0), UP]));
    return polygon(ends, `stroke="${HINGE}" stroke-width="4"`);
  });
  return `<g stroke="${INK}" stroke-linejoin="round">${quarters < 2 ? still + moving : moving + still}${hinges.join("")}</g>`;
}

/**
 * @param {number} notch
 * @param {number} radius
 * @param {string} content
 * @returns {string}
 */
function onCircle(notch, radius, content) {
  const angle = (2 * Math.PI * notch) / NOTCHES;
  const place = [Math.sin(angle), -Math.cos(angle)].map((part) => Math.round(SIZE / 2 + radius * part));
  return `<g transform="translate(${place.join(" ")})">${content}</g>`;
}

/** @returns {string} */
export function jointCircle() {
  const key = ["The grey tile is odd, and is held still, front up.", "Its neighbour has a pale front and a dark back.", "Blue edges are those that it can open on."];
  const notches = Array.from({ length: NOTCHES }, (_, notch) => {
    const letters = hingeEdges(notch).map(([letter]) => letter).join(", ");
    const label = `<circle r="23" fill="#fffefb" stroke="${INK}"/><text y="-2" font-weight="bold">${notch}</text><text y="13" fill="${HINGE}">${letters}</text>`;
    return onCircle(notch, PAIR_RADIUS, pair(notch)) + onCircle(notch, LABEL_RADIUS, label);
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}" viewBox="0 0 ${SIZE} ${SIZE}" role="img" font-family="sans-serif" font-size="14" text-anchor="middle" fill="${INK}">
<title>Two neighbours at each of a joint's ${NOTCHES} notches. ${key.join(" ")}</title>
<rect width="${SIZE}" height="${SIZE}" fill="#fffefb"/>
<circle cx="${SIZE / 2}" cy="${SIZE / 2}" r="${LABEL_RADIUS}" fill="none" stroke="${INK}"/>
${notches.join("\n")}
<text x="${SIZE / 2}" y="${SIZE / 2 - 30}" font-size="19" font-weight="bold">A joint's ${NOTCHES} notches</text>
${key.map((line, row) => `<text x="${SIZE / 2}" y="${SIZE / 2 + 20 * row}" font-size="13">${line}</text>`).join("\n")}
</svg>
`;
}
