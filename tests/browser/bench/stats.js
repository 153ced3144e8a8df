export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

export async function median(runs, measure) {
  const values = [];
  while (values.length < runs) values.push(await measure(values.length));
  return percentile(values, 0.5);
}
