import { describeCalls, examples, probe, type Mistake } from 'kmeans-kit';
import * as solution from '../../solutions/iris';
import { upTo } from '../shared/lists';

const student = describeCalls(solution);
const orders = solution.permutations;

export const permutationProbes = [
  probe({
    given: [examples(1, 2, 3, 4)],
    call: (n) => student.permutations(n),
    observe: (listed) => listed.map(String).sort(),
  }),
];

export const permutationMistakes: Mistake<typeof orders>[] = [
  {
    id: 'permutations-none',
    name: 'building on a list with nothing in it',
    explanation: 'with no shorter order to extend, no longer one is ever made.',
    question: 'How many ways are there to put nothing in a row: none, or one?',
    implementations: [() => []],
  },
  {
    id: 'permutations-from-one',
    name: 'counting from 1',
    explanation: 'the numbers run from 0 to n - 1.',
    question: 'What should permutations(1) hold?',
    implementations: [(n) => orders(n).map((order) => order.map((i) => i + 1))],
  },
  {
    id: 'permutations-rotations',
    name: 'only rotating the numbers',
    explanation: 'three numbers have three rotations, but six orders.',
    question: 'How would your code ever reach [0, 2, 1]?',
    implementations: [(n) => upTo(n).map((shift) => upTo(n).map((i) => (i + shift) % n))],
  },
  {
    id: 'permutations-not-copied',
    name: 'storing one array again and again',
    explanation: 'later changes to it show in every entry, so they all end up alike.',
    question: 'When an order is complete, do you keep the array or a copy of it?',
    implementations: [(n) => orders(n).map(() => upTo(n)), (n) => orders(n).map(() => [])],
  },
];
