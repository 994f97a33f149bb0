import { fitMinMax, fitStandard } from '../../../solutions/scaling';
import type { Point, Scaler } from '../../../solutions/types';
import type { Scaling } from './options';

const fitNone = ([first]: readonly Point[]): Scaler => ({
  offset: first.map(() => 0),
  scale: first.map(() => 1),
});

const FITS = { standard: fitStandard, minmax: fitMinMax, none: fitNone };

export function fitScaler(points: readonly Point[], scaling: Scaling): Scaler {
  const { offset, scale } = FITS[scaling](points);
  // The squares of very small numbers round to 0.
  return { offset, scale: scale.map((size) => size || 1) };
}
