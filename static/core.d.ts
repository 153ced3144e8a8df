import type { CubeOptions, MagicOptions, SharedOptions } from "./options.js";

export type { CubeOptions, MagicOptions, SharedOptions };

/** Loads the code. Call it before anything else; a second call does nothing. */
export default function init(): Promise<void>;

/**
 * Loads a language, which calls can then name as their `lang`. Ringfold has "de" and "ja". `phrases` is a language file of
 * your own, which comes before ours. What is missing is said in English.
 */
export function loadLanguage(lang: string, phrases?: Record<string, Record<string, string>>): Promise<void>;

export interface InLanguage {
  /** Of the words in the result, and of an error in a text. It needs `await loadLanguage(lang)` first. */
  lang?: string;
}

export interface Sized {
  /** In pixels. By default a picture's longer side has 640. */
  width?: number;
}

/** Words about the input. `start` and `end` index the text that they are about, if any. */
export interface Notice {
  message: string;
  start?: number;
  end?: number;
}

/** What every function throws for bad input. An unknown option is none: like a guess, it gets a notice or a console warning. */
export interface RingfoldError extends Error, Notice {}

export type Family = "vertical" | "horizontal" | "northwest" | "northeast" | "southwest" | "southeast";

export interface SolveOptions extends InLanguage {
  from?: string;
  /** Another name for `from`. */
  position?: string;
  to?: string;
  /** The size of the ring that "start" means. 8 by default. */
  tiles?: number;
  /** "shortest" by default. A gentle route never stacks more than three tiles, once it is down to three. */
  route?: "shortest" | "gentle" | "transforms";
  /** Lets the shortest route have shears too. */
  shears?: boolean;
}

/** It runs from one edge of a tile to the next, round their corner. The edges have the letters of the catalog's second rule. */
export interface Groove {
  tile: number;
  side: "front" | "back";
  from: "a" | "b" | "c" | "d";
  to: "a" | "b" | "c" | "d";
  long: boolean;
}

export const magic: {
  /** The 96 planar positions, in the printed order. */
  catalog(): { family: Family; position: string }[];
  /** The planar positions of a ring of any size: 1,824 of the Master. Only those of 8 tiles have a family. */
  catalog(options: { tiles?: number }): { family: Family | null; position: string }[];
  /**
   * Paolini's 265 shapes of 8 tiles without stacks, in the order of their numbers. `folds` lead from the start to
   * `board`, and are null where no route is known.
   */
  shapes(options?: InLanguage): { code: string; name: string | null; board: string; folds: string[] | null }[];
  /** Unmarked text is taken as catalog form, with a notice. `position` is null unless planar. */
  read(text: string, options?: InLanguage): { position: string | null; family: Family | null; notices: Notice[] };
  /** `board` is the state as it is held. `position` is null unless planar, and `shape` unless it is one of the 265. `steps` is as an element has it, and `atGoal` is null with no `goal`. */
  play(options?: MagicOptions): { board: string; position: string | null; shape: number | null; steps: number; atGoal: boolean | null };
  /** The legal moves, shears too. They are quarter and compound moves if `solid` is set or the puzzle stands up. */
  folds(options?: MagicOptions): string[];
  /**
   * A loop of string for each tile: two on tiles 1 to 3, two on 3 to 5, and so on. Its twelve grooves are in order along the
   * string. Two tiles that lie closed are listed as hinged on the edge of their next notch.
   */
  strings(options?: MagicOptions): { grooves: Groove[] }[];
  /**
   * The fewest half folds that it can find, from the start to the goal by default. `shortest` says whether it is proven
   * that no route of the same kinds of move has fewer. On 12 tiles it takes about a second; from 3D, or on larger rings, it can take a minute.
   */
  solve(options?: SolveOptions): { folds: string[]; shortest: boolean };
  /** Every way to make a named transform, with its half folds and the position that it leads to. */
  transforms(options?: MagicOptions): { name: string; folds: string[]; position: string }[];
  svg(options?: MagicOptions & Sized): string;
  /**
   * An SVG of how the 96 positions connect. `highlight` is one of them, or a route through several, in an array or split by `;`.
   * Each arrow is one transform, so the route takes in the positions between them. The transforms of the last stand out.
   */
  map(options?: { highlight?: string | string[] } & Sized & InLanguage): string;
  /** An SVG of a position that no toy can have, with its edges lettered and the mismatch marked. It throws for one that a toy can. */
  impossible(options: { position: string } & Sized & InLanguage): string;
  /** One SVG with a captioned picture of each fold. */
  sheet(options?: MagicOptions & Sized): string;
};

export type Notation = "mag" | "standard" | "old-standard";

/** `moves` are in Mag's notation. `mask` and `camera` are for a figure that has the lesson's `facelets`. */
export interface LessonStage {
  title: string;
  explanation: string;
  moves: string;
  mask: string;
  /** `operations` are the names of those that the step uses, in order. */
  steps: { sentence: string; moves: string; operations: string[]; mask: string; camera: string }[];
}

export interface Cycle {
  kind: "corner" | "edge" | "edge cubelet" | "edge-two" | "edge-three" | "whole edge" | "centre" | "middle cubelet";
  /** Each cubelet goes to the next location. */
  locations: string[];
  /** How a cubelet has turned when it gets back. */
  turn: "flip" | "clockwise" | "half" | "counterclockwise" | null;
  /** For each location, how a corner or an edge has turned when it lands there. */
  arrivals: ("flip" | "clockwise" | "counterclockwise" | null)[];
  /** False for centres and middles that stay on their own face, and so look as they did. */
  visible: boolean;
  text: string;
}

export const cube: {
  /** `facelets` includes the set-up. The rest describes the moves alone. */
  apply(options?: CubeOptions): {
    facelets: string;
    /** Repeats until every sticker is home. The turn of a fixed centre is not counted. */
    order: number;
    looksSolvedAfter: number;
    /** Like `order`, with the centres the right way round too. */
    homeAfter: number;
    cycles: Cycle[];
    /** Turns of outer blocks; the same with a half turn as two; turns of any block; and moves as written. Only the last counts a turn of the whole cube. */
    counts: { htm: number; qtm: number; stm: number; etm: number };
    /** As an element has it. */
    steps: number;
    /** Whether the moves lead to the `goal`, or null if there is none. */
    atGoal: boolean | null;
    /** The same, before the moves. */
    startsAtGoal: boolean | null;
    notices: Notice[];
  };
  /** Without `from`, the text tells its notation. Without `to`, it goes to the other one. `notation` is another name for `from`. */
  translate(options: { size?: number; moves: string; from?: Notation; notation?: Notation; to?: Notation } & InLanguage): string;
  invert(options: CubeOptions): string;
  /** The moves as a mirror that swaps left and right shows them. */
  mirror(options: CubeOptions): string;
  /**
   * Solves any size, in plain moves of Mag's notation. It can take seconds, so use a worker in a page. With `to`, the
   * moves lead to just those facelets instead, and may turn the whole cube.
   */
  solve(options: { facelets: string; to?: string } & InLanguage): string;
  /** Solves sizes 2 to 5 by a method that can be learned. A stage that needs no moves is left out. */
  teach(options: { facelets: string } & InLanguage): { stages: LessonStage[] };
  /** Sorts the [r, g, b] of each sticker, in the order of facelets, into six colours. For sizes 2 to 7. */
  readColours(options: { size?: number; samples: number[][] }): {
    facelets: string;
    /** Places in `facelets` that a person should check. */
    doubtful: number[];
    /** For each face, the place in `samples`, from 0 to 5, of the face that belongs there. */
    order: number[];
    /** For each face, the clockwise quarter turns that put its samples right. */
    turned: number[];
  };
  /** A table or a list of algorithms. Their moves are as they were typed, and one with no name has its number. */
  readSheet(text: string, options?: InLanguage): { entries: { name: string; moves: string }[]; notices: Notice[] };
  svg(options?: CubeOptions & Sized): string;
  /** One SVG with a captioned picture of each move. It has four columns, or as many as fit in `width`. */
  sheet(options?: CubeOptions & Sized): string;
};

export type LinkState = ({ puzzle: "magic" } & MagicOptions) | ({ puzzle: "cube" } & CubeOptions);

export const link: {
  /** Reads an address or a fragment of ours, or a link from Twizzle, alg.cubing.net, CubeDB, alg.garron.us or VisualCube. */
  read(url: string, options?: InLanguage): LinkState;
  /** The fragment with its "#", to go after the address of any copy of the site. */
  write(state: LinkState): string;
};
