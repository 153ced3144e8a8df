// The API's functions, over a bundle that is loaded by `init`.

/** @typedef {Record<string, (input?: unknown) => any>} Group */

/**
 * @param {() => Promise<{ call(name: string, input: unknown): any }>} loadBundle
 * @returns {{ init(): Promise<void>, magic: Group, cube: Group, link: Group }}
 */
export function createApi(loadBundle) {
  /** @type {((name: string, input: unknown) => any) | undefined} */
  let call;
  /** @type {Promise<void> | undefined} */
  let loading;

  const load = async () => {
    try {
      ({ call } = await loadBundle());
    } catch (error) {
      loading = undefined;
      throw error;
    }
  };
  const bind = (/** @type {string} */ name) => (/** @type {unknown} */ input = {}) => {
    if (!call) throw new Error("call `await init()` first");
    try {
      return call(name, input);
    } catch (thrown) {
      // The bundle throws the fields of an error, as a plain object.
      throw thrown instanceof Error ? thrown : Object.assign(new Error(), thrown);
    }
  };
  const group = (/** @type {string} */ prefix, /** @type {string[]} */ names) => Object.fromEntries(names.map((name) => [name, bind(`${prefix}.${name}`)]));
  return {
    init: () => (loading ??= load()),
    magic: group("magic", ["catalog", "shapes", "read", "play", "folds", "solve", "svg", "sheet"]),
    cube: group("cube", ["apply", "translate", "invert", "solve", "teach", "readColours", "readSheet", "svg", "sheet"]),
    link: group("link", ["read", "write"]),
  };
}
