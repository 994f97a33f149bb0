import type { ImagePlot } from './plot';

/** Rows of pixels from the top left, each [red, green, blue] from 0 to 255. */
export interface Picture {
  width: number;
  height: number;
  pixels: readonly (readonly number[])[];
}

/** As a screen would show it: rounded, and cut off at 0 and 255. What is missing is 0. */
const hexOf = ([red, green, blue]: readonly number[]): string =>
  new Uint8Array(Uint8ClampedArray.of(red, green, blue).buffer).toHex();

export function imagePlot(
  { width, height, pixels }: Picture,
  title: string,
  note?: string,
): ImagePlot {
  return { kind: 'image', title, note, width, height, colours: pixels.map(hexOf).join('') };
}

/** The colour of each pixel, as six hex digits. */
export const coloursOf = ({ colours }: ImagePlot): string[] => colours.match(/.{6}/g) ?? [];
