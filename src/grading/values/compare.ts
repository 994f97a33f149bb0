const ABSOLUTE = 1e-9;
const RELATIVE = 1e-7;

/** Equal but for rounding, or for an absolute `tolerance`. NaN is close to nothing. */
export function isClose(a: number, b: number, tolerance: number = ABSOLUTE): boolean {
  return a === b || Math.abs(a - b) <= tolerance + RELATIVE * Math.min(Math.abs(a), Math.abs(b));
}

/** The same structure, with numbers that are close. */
export function isAlike(a: unknown, b: unknown, tolerance?: number): boolean {
  if (typeof a === 'number' && typeof b === 'number') {
    return isClose(a, b, tolerance) || Object.is(a, b);
  }
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    return a.every((item, i) => isAlike(item, b[i], tolerance));
  }
  const fields = Object.keys(a) as never[];
  return (
    fields.length === Object.keys(b).length &&
    fields.every((field) => isAlike(a[field], b[field], tolerance))
  );
}
