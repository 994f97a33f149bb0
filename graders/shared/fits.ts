import { fitMinMax, fitStandard } from '../../solutions/scaling';
import type { Scaler } from '../../solutions/types';
import { columnsOf, isConstant, type Table } from './tables';

// Ways to fit a scaler, right and wrong.

export type Scaling = 'minMax' | 'standard';

export type Fit = (points: Table) => Scaler;

export const FITS: Record<Scaling, Fit> = { minMax: fitMinMax, standard: fitStandard };

export const otherFit = (scaling: Scaling): Fit => (scaling === 'minMax' ? fitStandard : fitMinMax);

/** A scaler that changes nothing. */
export const noFit: Fit = ([point]) => ({ offset: point.map(() => 0), scale: point.map(() => 1) });

/** A fit that leaves a constant column with a scale of 0. */
export const unguarded =
  (fit: Fit): Fit =>
  (points) => {
    const { offset, scale } = fit(points);
    return {
      offset,
      scale: columnsOf(points).map((values, j) => (isConstant(values) ? 0 : scale[j])),
    };
  };
