import { lazy, pickColumns } from '../../../../datasets/dataset';
import { songs as allSongs } from '../../../../datasets/songs';
import { quartiles } from '../../../../solutions/songs';
import { column } from '../../../../solutions/warmup';
import { fixed, sceneOf, type LiveFigure } from '../figure';

const data = lazy(() => pickColumns(allSongs(), [3, 1]));

export const songs: LiveFigure = {
  task: 'Move the fences. Each column has its own, so the axes need not be equal.',
  slider: { label: 'Fences, in IQRs beyond the quartiles', min: 0, max: 3, step: 0.25, first: 1.5 },
  show({ value }) {
    const { points } = data();
    const [[left, right], [low, high]] = [0, 1].map((j) => {
      const { q1, q3 } = quartiles(column(points, j));
      return [q1 - value * (q3 - q1), q3 + value * (q3 - q1)];
    });
    const outside = points.filter(([x, y]) => x < left || x > right || y < low || y > high);
    // prettier-ignore
    const corners = [[left, low], [right, low], [right, high], [left, high], [left, low]];
    return {
      scene: sceneOf(data(), {
        equalAspect: false,
        strokes: [{ corners, label: 0, isFilled: true }],
        ringed: { name: 'outside the fences', points: outside },
      }),
      words: `The fences keep loudness from ${fixed(left)} to ${fixed(right)} dB and danceability from ${fixed(low, 2)} to ${fixed(high, 2)}. Of ${points.length} generated songs, that leaves out ${outside.length}.`,
      setup: { count: 50, spread: 1, outlier: true, start: 'plusplus', seed: 2 },
    };
  },
};
