import {
  brief,
  count,
  describeCalls,
  ifAnswered,
  imagePlot,
  percent,
  seeded,
  Undrawable,
  type Ask,
  type Figure,
  type Picture,
  type Plot,
} from 'kmeans-kit';
import type { Datasets } from '../../datasets';
import * as solution from '../../solutions/palette';

const student = describeCalls(solution);

/** An answer may have 20,000 numbers, so a picture is repainted in pieces. */
const PIECE = 6000;

/** The curve has many palettes to try, and a sample tells their errors well enough. */
const SAMPLE = 2000;

const colourCount = (pixels: Picture['pixels']): number => new Set(pixels.map(String)).size;

/** The pixels in a palette of k colours, all by the student's functions. */
async function reduced(ask: Ask, pixels: Picture['pixels'], k: number): Promise<number[][]> {
  const palette = await ask(student.choosePalette(pixels, k, seeded(1)));
  if (palette.length === 0) throw new Undrawable('the palette is empty');
  const pieces = Array.from({ length: Math.ceil(pixels.length / PIECE) }, (_, i) =>
    ask(student.repaint(pixels.slice(i * PIECE, (i + 1) * PIECE), palette)),
  );
  const painted = (await Promise.all(pieces)).flat();
  if (painted.length === pixels.length) return painted;
  throw new Undrawable(`${count(pixels.length, 'pixel')} were repainted as ${painted.length}`);
}

async function repainted(ask: Ask, picture: Picture, k: number): Promise<Plot> {
  const { pixels } = picture;
  const painted = await reduced(ask, pixels, k);
  const bits = await ifAnswered(ask(student.pictureBits(pixels.length, k)));
  const note =
    bits === undefined ? undefined : `${percent(bits / (24 * pixels.length))} of the bits`;
  return imagePlot({ ...picture, pixels: painted }, count(k, 'colour'), note);
}

export const figures: Figure<Datasets>[] = [
  {
    id: 'repainted',
    title: 'One picture in fewer and fewer colours',
    async draw(ask, data) {
      const picture = data.picture();
      const colours = colourCount(picture.pixels);
      const plots: Plot[] = [imagePlot(picture, 'The original', `${brief(colours)} colours`)];
      for (const k of new Set([16, 4, 2].map((most) => Math.min(most, colours)))) {
        plots.push(await repainted(ask, picture, k));
      }
      return plots;
    },
  },
  {
    id: 'error',
    title: 'What each further bit buys',
    async draw(ask, data) {
      const all = data.picture().pixels;
      // An odd step, so that the sample is not a few columns of a picture of even width.
      const step = Math.ceil(all.length / SAMPLE) | 1;
      const pixels = all.filter((_, i) => i % step === 0);
      const sizes = [1, 2, 4, 8, 16, 32].filter((k) => k <= colourCount(pixels));
      const errors: number[] = [];
      for (const k of sizes) {
        const painted = await reduced(ask, pixels, k);
        errors.push(await ask(student.colourError(pixels, painted)));
      }
      return [
        {
          kind: 'line',
          title: 'Error against size',
          note: `from ${brief(errors[0])} with 1 colour to ${brief(errors.at(-1)!)} with ${sizes.at(-1)}`,
          x: 'bits a pixel (each doubles the colours)',
          y: 'colour error',
          firstX: 0,
          values: errors,
        },
      ];
    },
  },
];
