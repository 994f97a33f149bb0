import type { Mistake } from 'kmeans-kit';
import { fitMinMax, fitStandard, transform } from '../../solutions/scaling';
import { TINY, VARIED } from '../shared/arbitraries';
import { unguarded } from '../shared/fits';
import { eachNumber } from '../shared/slips';
import { applying, applyMistakes, clamp, type Apply } from './apply-mistakes';
import { forward } from './checks';
import { fitted, oddScales, outside, unrelated } from './inputs';

export const transformProbes = [
  // Loose, so that a tiny number added to the scale shows only in the last probe, whatever its size.
  { ...forward.probe(fitted(6, VARIED), fitted(6, { ...TINY, rows: [2, 4] })), tolerance: 1e-4 },
  { ...forward.probe(outside, unrelated(6, TINY)), tolerance: 1e-4 },
  forward.probe(oddScales),
];

export const transformMistakes: Mistake<Apply>[] = [
  ...applyMistakes((x, offset, scale) => (x - offset) / scale),
  {
    id: 'scale-missing-brackets',
    name: 'dividing before subtracting',
    explanation: 'without brackets, / is worked out before −.',
    question: 'What is 6 - 2 / 4, and what did you want it to be?',
    implementations: [
      applying((x, offset, scale) => x - offset / scale),
      applying((x, offset, scale) => x / scale - offset),
    ],
  },
  {
    id: 'scale-no-shift',
    name: 'dividing without subtracting the offset',
    explanation: 'the column gets the right width, in the wrong place.',
    question: 'A value equal to the offset should become 0. Does it?',
    implementations: [applying((x, _, scale) => x / scale)],
  },
  {
    id: 'scale-no-division',
    name: 'subtracting without dividing by the scale',
    explanation: 'the column moves, but keeps its width.',
    question: 'Where do you use `scale`?',
    implementations: [applying((x, offset) => x - offset)],
  },
  {
    id: 'scale-wrong-operator',
    name: 'a sign or an operator that is the wrong way round',
    explanation: 'the offset is taken from the value, and what is left is divided by the scale.',
    question: 'With an offset of 2 and a scale of 4, does 2 become 0, and 6 become 1?',
    implementations: [
      applying((x, offset, scale) => (x + offset) / scale),
      applying((x, offset, scale) => (offset - x) / scale),
      applying((x, offset, scale) => (x - offset) * scale),
      applying((x, offset, scale) => x * scale + offset),
    ],
  },
  {
    id: 'scale-taken-for-maximum',
    name: 'taking the scale for the maximum',
    explanation: 'it is already the whole width of the column.',
    question: 'Does anything need subtracting from `scale[j]`?',
    implementations: [applying((x, offset, scale) => (x - offset) / (scale - offset))],
  },
  {
    id: 'scale-refit-on-new-data',
    name: 'fitting a new scaler on the points',
    explanation: 'new points must be measured with the old ruler, or they cannot be compared.',
    question: 'Where do you use the `scaler` that you were given?',
    implementations: [fitMinMax, fitStandard]
      .flatMap((fit) => [fit, unguarded(fit)])
      .map((fit) => (points) => transform(points, fit(points))),
  },
  {
    id: 'scale-clamps-new-data',
    name: 'forcing the results to stay above 0 or below 1',
    explanation: 'a point far outside the fitted range then looks like an ordinary one.',
    question: 'If the scaler learnt 0 to 10, what should become of 20, and of -5?',
    implementations: [
      clamp,
      Math.abs,
      (x: number) => Math.max(0, x),
      (x: number) => Math.min(1, x),
    ].map((limit) => eachNumber(transform, limit)),
  },
  {
    id: 'scale-epsilon-everywhere',
    name: 'adding a tiny number to the scale',
    explanation: 'in small units it is not tiny, and the results come out too small.',
    question: 'Can a scale be 0 here?',
    implementations: [1e-6, 1e-7, 1e-8, 1e-9, 1e-10].map((tiny) =>
      applying((x, offset, scale) => (x - offset) / (scale + tiny)),
    ),
  },
];
