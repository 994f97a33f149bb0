import type { Mistake } from 'kmeans-kit';
import { transform } from '../../solutions/scaling';
import { TINY, VARIED } from '../shared/arbitraries';
import { applying, applyMistakes, clamp, type Apply } from './apply-mistakes';
import { backward } from './checks';
import { oddScales, outside, unrelated } from './inputs';

export const inverseProbes = [
  backward.probe(unrelated(8, TINY), unrelated(6, VARIED), outside),
  backward.probe(oddScales),
];

export const inverseMistakes: Mistake<Apply>[] = [
  ...applyMistakes((x, offset, scale) => x * scale + offset),
  {
    id: 'scale-inverse-wrong-order',
    name: 'adding the offset before multiplying',
    explanation: 'to undo two steps, undo the last one first.',
    question: 'Which step does `transform` take last?',
    implementations: [
      applying((x, offset, scale) => (x + offset) * scale),
      applying((x, offset, scale) => x + offset * scale),
    ],
  },
  {
    id: 'scale-inverse-uses-max',
    name: 'mixing up the scale and the maximum',
    explanation: 'the scale is the width of the column, and needs no correcting.',
    question: 'With an offset of 2 and a scale of 4, what should become of 1?',
    implementations: [1, -1].map((sign) =>
      applying((x, offset, scale) => x * (scale + sign * offset) + offset),
    ),
  },
  {
    id: 'scale-inverse-half-done',
    name: 'undoing only one of the two steps',
    explanation: '`transform` both subtracts and divides.',
    question: 'Do you use both `offset` and `scale`?',
    implementations: [applying((x, _, scale) => x * scale), applying((x, offset) => x + offset)],
  },
  {
    id: 'scale-inverse-repeats-step',
    name: 'repeating a step of `transform`',
    explanation: 'each step is undone by its opposite.',
    question: 'What undoes a division, and what undoes a subtraction?',
    implementations: [
      transform,
      applying((x, offset, scale) => x * scale - offset),
      applying((x, offset, scale) => x / scale + offset),
      applying((x, offset, scale) => (x - offset) * scale),
      applying((x, offset, scale) => (x + offset) / scale),
    ],
  },
  {
    id: 'scale-clamps-new-data',
    name: 'forcing the values between 0 and 1 first',
    explanation: 'scaled values can lie outside, and must find their way back too.',
    question: 'With an offset of 0 and a scale of 10, what should become of 2?',
    implementations: [applying((x, offset, scale) => clamp(x) * scale + offset)],
  },
];
