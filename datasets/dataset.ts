export interface Dataset {
  /** What each number of a point measures, with its unit. */
  columns: string[];
  points: number[][];
  /** For each point, an index into `classNames`. */
  classes?: number[];
  classNames?: string[];
  /** For a set that a real file can replace: whether it is generated, or which file it is from. */
  origin?: string;
}

export interface Labelled extends Dataset {
  classes: number[];
  classNames: string[];
}

/** Row indices: those to learn from, and those held out. */
export interface Split {
  train: number[];
  test: number[];
}

/** Makes a value when it is first asked for, so that importing a data set costs nothing. */
export function lazy<T extends object>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}

/** Numbers the classes in sorted order. */
export function labelled(columns: string[], points: number[][], names: string[]): Labelled {
  const classNames = [...new Set(names)].sort();
  return { columns, points, classes: names.map((name) => classNames.indexOf(name)), classNames };
}

/** Reads a file of this folder: a header, then rows of numbers that end in a class name. */
export function fromShippedCsv(text: string): Labelled {
  const [header, ...rows] = text
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  return labelled(
    header.slice(0, -1).map((name) => name.replaceAll('_', ' ')),
    rows.map((row) => row.slice(0, -1).map(Number)),
    rows.map((row) => row[row.length - 1].trim()),
  );
}

/** The same rows with only some of the columns. */
export function pickColumns<D extends Dataset>(data: D, indices: readonly number[]): D {
  const pick = <T>(row: readonly T[]): T[] => indices.map((j) => row[j]);
  return { ...data, columns: pick(data.columns), points: data.points.map(pick) };
}

/** The same columns with only some of the rows. */
export function pickRows(data: Labelled, rows: readonly number[]): Labelled {
  const pick = <T>(values: readonly T[]): T[] => rows.map((i) => values[i]);
  return { ...data, points: pick(data.points), classes: pick(data.classes) };
}
