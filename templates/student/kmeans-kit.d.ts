// Tells your editor what a script can import. `npx kmeans-kit run` supplies the real thing.
// The lessons' own files cannot import it.

declare module 'kmeans-kit' {
  type Point = import('./types').Point;

  export interface Dataset {
    /** What each number of a point measures. */
    columns: string[];
    points: number[][];
    /** Where the classes are known: for each point, an index into `classNames`. */
    classes?: number[];
    classNames?: string[];
    /** Whether the rows are generated, or which file in your `data` folder they are from. */
    origin?: string;
  }

  export const datasets: {
    /** 150 flowers of three species. */
    iris: Dataset;
    /** 569 tumours, benign or malignant. */
    cancer: Dataset;
    /** Age and income. */
    income: Dataset;
    /** Age, income and spending score. */
    customers: Dataset;
    /** Five numbers about each song, with its genre as the class. */
    songs: Dataset;
    /** `iris` in the form that `clusterIris` takes. */
    flowers: import('./types').Flower[];
    /** `customers` in the form that `segmentCustomers` takes. */
    customerRecords: import('./types').Customer[];
    /** `songs` in the form that `compareScalings` takes. */
    songRecords: import('./types').Song[];
  };

  export interface PlotOptions {
    title?: string;
    /** The name of the horizontal axis. */
    x?: string;
    /** The name of the vertical axis. */
    y?: string;
  }

  export interface ScatterOptions extends PlotOptions {
    /** One for each point. Points with the same label get the same colour. */
    labels?: readonly number[];
    /** Drawn as crosses. */
    centroids?: readonly Point[];
  }

  /** Each call writes a PNG file into the `plots` folder, and prints its path. */
  export const plot: {
    /** Draws the first two numbers of each point. */
    scatter(points: readonly Point[], options?: ScatterOptions): void;
    /** Draws the values at 1, 2, 3, … and joins them. */
    line(values: readonly number[], options?: PlotOptions): void;
  };

  /** Works like `Math.random`, but the same whole number as a seed gives the same numbers. */
  export function seededRandom(seed: number): import('./types').Random;
}
