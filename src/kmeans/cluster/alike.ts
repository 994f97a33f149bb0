/** The same decimals down a column: four figures, or more if the centres need them to differ. */
export function alike(values: readonly number[]): string[] {
  const size = Math.max(...values.map(Math.abs));
  const spread = Math.max(...values) - Math.min(...values);
  if (size >= 1e15 || (size > 0 && size < 1e-6))
    return values.map((value) => value.toExponential(3));
  const decimalsFor = (scale: number, figures: number): number =>
    figures - 1 - Math.floor(Math.log10(scale));
  const needed = Math.max(
    0,
    decimalsFor(size || 1, 4),
    spread > size * 1e-9 ? decimalsFor(spread, 2) : 0,
  );
  const format = new Intl.NumberFormat('en', {
    minimumFractionDigits: needed,
    maximumFractionDigits: needed,
    useGrouping: size >= 10_000,
    signDisplay: 'negative',
  });
  return values.map((value) => format.format(value));
}
