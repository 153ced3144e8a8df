/** For each bundle, the function that imports it. */
export const modules: Record<string, () => Promise<any>>;
/** The same for each language. */
export const languages: Record<string, () => Promise<any>>;
/** The text of puzzle.css. */
export const styles: string;
