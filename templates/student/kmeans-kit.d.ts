// Tells your editor what a script can import. `npx kmeans-kit run` supplies the real thing.
// The lessons' own files cannot import it.

declare module 'kmeans-kit' {
  type Point = readonly number[];

  /** Rows of pixels from the top left, each [red, green, blue] from 0 to 255. */
  export interface Picture {
    width: number;
    height: number;
    pixels: readonly Point[];
  }

  export const datasets: Record<string, any>;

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
    /** Draws the pixels. */
    image(picture: Picture, options?: { title?: string }): void;
  };

  /** Works like `Math.random`, but the same whole number as a seed gives the same numbers. */
  export function seededRandom(seed: number): () => number;
}
