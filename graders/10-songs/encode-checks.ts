import { cases, describeCalls, examples, fc } from 'kmeans-kit';
import * as solution from '../../solutions/songs';
import { listOf } from '../shared/arbitraries';
import { exact } from '../shared/exact';
import { equals } from '../shared/judges';
import { rightOnAll } from '../shared/probes';

const student = describeCalls(solution);

const { check, probe } = exact(solution.encodeLabels, (values: string[]) =>
  student.encodeLabels(values),
);

const plain = [
  examples(['b', 'a', 'b'], ['a', 'b', 'a'], ['a', 'a', 'b'], ['b', 'c', 'a', 'c'], ['a']),
  cases(8, listOf(fc.constantFrom('folk', 'funk', 'jazz', 'pop', 'rock'), [2, 6])),
  // Codes of two digits, in a list that is long.
  cases(1, listOf(fc.constantFrom(...'abcdefghijklmnop'), [110, 120])),
];

const capitals = examples(['a', 'Z'], ['pop', 'Pop', 'pop'], ['é', 'z', 'e']);
const digits = examples(['9', '10', '9'], ['80s', '2', '100', '']);
const untidy = examples(
  ['', 'a', ''],
  ['a', 'a ', ' a'],
  ['r,b', 'r', 'hip hop', 'pop', 'afropop'],
);
const BUILT_IN = [
  ['constructor', 'a', 'toString'],
  ['a', '__proto__', '__proto__'],
];

export const encodeChecks = [
  check(
    { id: 'encode', title: 'numbers the distinct strings in sorted order', points: 2 },
    ...plain,
  ),
  check(
    { id: 'encode-any', title: 'takes any string exactly as it is', points: 1 },
    capitals,
    digits,
    untidy,
    examples(...BUILT_IN),
  ),
];

export const encodeProbes = [
  probe(...plain),
  probe(capitals),
  probe(digits),
  probe(untidy),
  // How a built-in name goes wrong is a matter of style.
  rightOnAll(BUILT_IN, student.encodeLabels, (result, values) =>
    equals(result, solution.encodeLabels(values)),
  ),
];
