import type { Mistake } from 'kmeans-kit';
import { manhattanDistance } from '../../solutions/limits';
import { squaredDistance } from '../../solutions/lloyd';
import { adding, summingMistakes, type Distance } from '../shared/distances';
import { sum } from '../shared/lists';
import { plainDistance } from '../shared/rows';

export const manhattanMistakes: Mistake<Distance>[] = [
  {
    id: 'manhattan-keeps-signs',
    name: 'adding the differences with their signs',
    explanation: 'a step up in one column then cancels a step down in another.',
    question: 'For [0, 0] and [1, -1], what do you get, and how far is the walk?',
    implementations: [adding((a, b) => a - b), adding((a, b) => b - a)],
  },
  {
    id: 'manhattan-abs-of-sum',
    name: 'dropping the sign only after adding',
    explanation: 'by then, a step up in one column has cancelled a step down in another.',
    question: 'For [0, 0] and [1, -1], what do you get, and how far is the walk?',
    implementations: [
      (a, b) => Math.abs(sum(a) - sum(b)),
      (a, b) => a.reduce((total, x, j) => Math.abs(total + x - b[j]), 0),
    ],
  },
  {
    id: 'manhattan-abs-of-coordinates',
    name: 'dropping the signs of the coordinates',
    explanation: 'it is their difference that loses its sign.',
    question: 'How far is it from -3 to 3?',
    implementations: [
      adding((a, b) => Math.abs(a) - Math.abs(b)),
      adding((a, b) => Math.abs(Math.abs(a) - Math.abs(b))),
      adding((a, b) => Math.abs(a) + Math.abs(b)),
    ],
  },
  {
    id: 'manhattan-euclidean',
    name: 'measuring along the straight line',
    explanation: 'Manhattan distance squares nothing: it walks one column at a time.',
    question: 'From [0, 0] to [3, 4], how many blocks do you walk?',
    implementations: [squaredDistance, plainDistance],
  },
  {
    id: 'manhattan-power-of-total',
    name: 'squaring the total, or taking its root',
    explanation: 'the sum of the differences is already the distance.',
    question: 'Is a step left over from the Euclidean distance?',
    implementations: [2, 0.5].map((power) => (a, b) => manhattanDistance(a, b) ** power),
  },
  {
    id: 'manhattan-largest-only',
    name: 'keeping only the largest difference',
    explanation: 'every column adds to the walk.',
    question: 'From [0, 0] to [3, 4], how many blocks do you walk?',
    implementations: [(a, b) => Math.max(...a.map((x, j) => Math.abs(x - b[j])))],
  },
  ...summingMistakes(manhattanDistance),
];
