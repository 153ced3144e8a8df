export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

export async function median(runs, measure) {
  const values = [];
  while (values.length < runs) values.push(await measure(values.length));
  return percentile(values, 0.5);
}

/** Nine runs of each, in turns, so that a change in the machine's speed falls on both. */
export async function inTurns(...measures) {
  const values = measures.map(() => []);
  for (let run = 0; run < 9; run++) {
    for (const [at, measure] of measures.entries()) values[at].push(await measure(run));
  }
  return values;
}

export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Runs in a page, and leaves the memory of its last wasm module in `window.memory`. */
export function watchMemory() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiateStreaming(...given);
    window.memory = Object.values(made.instance?.exports ?? {}).find((own) => own instanceof WebAssembly.Memory);
    return made;
  };
}
