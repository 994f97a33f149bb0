/** A number as a reader wants it: about three figures, and no digit of a whole number lost. */
export function brief(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e9 || (size > 0 && size < 1e-4)) return value.toExponential(1);
  if (size < 100) return String(Number(value.toPrecision(3)));
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export const percent = (share: number): string => `${brief(100 * share)}%`;

export const counted = (count: number, noun: string): string =>
  `${brief(count)} ${noun}${count === 1 ? '' : 's'}`;
