/** To two decimals, halves upward. The nudge undoes binary error: 1.005 is stored as 1.00499… */
export const rounded = (points: number): number => Math.round(points * 100 + 1e-7) / 100;

export const sumOf = (points: readonly number[]): number =>
  rounded(points.reduce((sum, each) => sum + each, 0));

/** Shares `total` out in hundredths that add up exactly: the largest remainders get the spare ones. */
export function shareOut(total: number, weights: readonly number[]): number[] {
  const sum = weights.reduce((a, b) => a + b, 0);
  const hundredths = Math.round(total * 100);
  const exact = weights.map((weight) => (hundredths * weight) / sum);
  const shares = exact.map(Math.floor);
  const spare = shares.reduce((left, share) => left - share, hundredths);
  const neediest = [...exact.keys()].sort((a, b) => (exact[b] % 1) - (exact[a] % 1));
  for (const i of neediest.slice(0, spare)) shares[i]++;
  return shares.map((share) => share / 100);
}

/** Writes a column of scores with the decimals that any of them needs, so that they line up. */
export function columnOf(scores: readonly (number | undefined)[]): (score?: number) => string {
  const decimals = scores.every((score) => Number.isInteger(score ?? 0)) ? 0 : 2;
  return (score) => score?.toFixed(decimals) ?? '';
}
