import type { Mistake } from 'kmeans-kit';
import * as solution from '../../solutions/elbow';
import { logsOf, sagsOf, winner } from './curves';

type Elbow = typeof solution.findElbow;
type Scores = (values: readonly number[]) => number[];

const right = solution.findElbow;

const onLogs =
  (scores: Scores): Elbow =>
  (curve) =>
    winner(scores(logsOf(curve)));

/** With and without logarithms, and as k or as an index. */
const allWays = (scores: Scores): Elbow[] =>
  [onLogs(scores), (curve: readonly number[]) => winner(scores(curve))].flatMap(
    (elbow): Elbow[] => [elbow, (curve) => elbow(curve) - 1],
  );

const belowLine =
  (line: (first: number, last: number, i: number, n: number) => number): Scores =>
  (values) =>
    values.map((y, i) => line(values[0], values.at(-1)!, i, values.length) - y);

const belowLineThrough =
  (ends: (values: readonly number[]) => [number, number]): Scores =>
  (values) => {
    const [first, last] = ends(values);
    return values.map((y, i) => first + ((last - first) * i) / (values.length - 1) - y);
  };

/** Many loops skip the ends, which the right line never lets win. */
const inner =
  (scores: Scores): Scores =>
  (values) =>
    scores(values).map((score, i) => (i === 0 || i === values.length - 1 ? -Infinity : score));

/** Many searches start from a best gap of 0, and fall back on the k that they started with. */
const fromZero = (scores: Scores): Elbow[] =>
  [0, 1, 2].map((fallback) => (curve) => {
    const gaps = inner(scores)(logsOf(curve));
    return Math.max(...gaps) > 0 ? winner(gaps) : fallback;
  });

const anySearch = (scores: Scores): Elbow[] => [
  onLogs(scores),
  onLogs(inner(scores)),
  ...fromZero(scores),
];

const drops: Scores = (values) => values.map((y, i) => (i === 0 ? -Infinity : values[i - 1] - y));
const bends = inner((values) => values.map((y, i) => values[i - 1] - 2 * y + values[i + 1]));
const logSags: Scores = (curve) => sagsOf(logsOf(curve));

export const elbowMistakes: Mistake<Elbow>[] = [
  {
    id: 'elbow-returns-index',
    name: 'returning the index in place of k',
    explanation: 'the answer is always one too low.',
    question: 'Entry 0 is for which k?',
    implementations: [(curve) => right(curve) - 1],
  },
  {
    id: 'elbow-one-too-high',
    name: 'adding 1 once too often',
    explanation: 'the answer is always one too high.',
    question: 'Does your loop count indices or values of k?',
    implementations: [(curve) => right(curve) + 1],
  },
  {
    id: 'elbow-returns-value',
    name: 'returning a height in place of k',
    explanation: 'the caller wants to know where the elbow is, and not how high or deep.',
    question: 'When you find a new best, do you remember its place too?',
    implementations: [
      (curve) => curve[right(curve) - 1],
      (curve) => Math.log(curve[right(curve) - 1]),
      (curve) => Math.max(...logSags(curve)),
    ],
  },
  {
    id: 'elbow-no-log',
    name: 'leaving out the logarithms',
    explanation: 'the first large drops then dwarf the rest, and the elbow comes too early.',
    question: 'Which values is your line drawn through?',
    implementations: [(curve) => winner(sagsOf(curve)), (curve) => winner(sagsOf(curve)) - 1],
  },
  {
    id: 'elbow-half-logged',
    name: 'mixing logarithms with plain inertias',
    explanation: 'the two ends of the line and the entry below it must all be logarithms.',
    question: 'Once you have the logarithms, does any line still read from `curve`?',
    implementations: [
      (curve) => winner(logSags(curve).map((sag, i) => sag + Math.log(curve[i]) - curve[i])),
      (curve) =>
        winner(sagsOf(curve).map((sag, i) => Math.log(sag + curve[i]) - Math.log(curve[i]))),
    ],
  },
  {
    id: 'elbow-biggest-drop',
    name: 'choosing the largest single drop',
    explanation: 'the elbow is where the large drops end, which takes the whole curve to see.',
    question: 'Where does the straight line come into your function?',
    implementations: [drops, inner(drops)].flatMap(allWays),
  },
  {
    id: 'elbow-difference-offset',
    name: 'comparing each entry with its two neighbours',
    explanation: 'that finds the sharpest corner, which need not be the farthest below the line.',
    question: 'Which two entries does the line run through?',
    implementations: [...allWays(bends), (curve) => winner(bends(curve)) + 1],
  },
  {
    id: 'elbow-lowest-inertia',
    name: 'choosing the lowest inertia, or the last k',
    explanation: 'more clusters nearly always lower the inertia, so that says nothing.',
    question: 'What is each entry compared with, and is the best so far kept up to date?',
    implementations: [(curve) => winner(curve.map((y) => -y))],
  },
  {
    id: 'elbow-nothing-wins',
    name: 'a search that never gets past its start',
    explanation:
      'the answer is the same for every curve. Either the gaps or their maximum are NaN, or the line is far from the logarithms, as when it is drawn through the plain inertias.',
    question: 'What do you see when you log the line and the gap for each entry?',
    implementations: [-1, 0, 1].map((k) => () => k),
  },
  {
    id: 'elbow-above-line',
    name: 'looking above the line',
    explanation: 'the sign is flipped, so the highest bump wins.',
    question: 'For an entry below the line, is your gap positive or negative?',
    implementations: [onLogs((logs) => sagsOf(logs).map((sag) => -sag))],
  },
  {
    id: 'elbow-unsigned-gap',
    name: 'measuring the distance to the line without its sign',
    explanation: 'a bump above the line can then beat the real elbow.',
    question: 'What does Math.abs, or squaring, do to an entry that lies above the line?',
    implementations: [onLogs((logs) => sagsOf(logs).map(Math.abs))],
  },
  {
    id: 'elbow-slope-over-n',
    name: 'dividing by the number of entries',
    explanation: 'the line then stops short of the last one.',
    question: 'From the first of 5 entries to the last, how many steps are there?',
    implementations: [0, 1].flatMap((shift) =>
      anySearch(belowLine((first, last, i, n) => first + ((last - first) * (i + shift)) / n)),
    ),
  },
  {
    id: 'elbow-line-shifted',
    name: 'working out the line from k in place of the index',
    explanation:
      'the whole line then lies one step too low, and a shallow elbow is no longer below it.',
    question: 'At the first entry, does your line come out as the first logarithm?',
    implementations: fromZero(
      belowLine((first, last, i, n) => first + ((last - first) * (i + 1)) / (n - 1)),
    ),
  },
  {
    id: 'elbow-wrong-slope',
    name: 'a line that misses the last entry',
    explanation:
      'its ends are swapped, or its slope has the wrong sign or is not divided by the number of steps.',
    question: 'At the last index, does your line come out as the last logarithm?',
    implementations: [
      belowLine((first, last, i, n) => first + ((first - last) * i) / (n - 1)),
      belowLine((first, last, i) => first + (last - first) * i),
    ]
      .map((scores) => onLogs(inner(scores)))
      .concat(anySearch(belowLineThrough((logs) => [logs.at(-1)!, logs[0]]))),
  },
  {
    id: 'elbow-best-not-updated',
    name: 'taking the first or the last entry below the line',
    explanation: 'each must be compared with the deepest so far.',
    question: 'When an entry wins, do you remember its gap as well as its k?',
    implementations: [
      (curve) => logSags(curve).findIndex((sag) => sag > 1e-9) + 1,
      (curve) => logSags(curve).findLastIndex((sag) => sag > 1e-9) + 1,
    ],
  },
  {
    id: 'elbow-stops-early',
    name: 'stopping as soon as the gap shrinks',
    explanation: 'it can grow again further on.',
    question: 'Does your loop look at every entry?',
    implementations: [
      (curve) => logSags(curve).findIndex((sag, i, sags) => sag > 0 && !(sags[i + 1] > sag)) + 1,
      (curve) => logSags(curve).findIndex((sag, i, sags) => !(sags[i + 1] > sag)) + 1,
    ],
  },
  {
    id: 'elbow-skips-candidate',
    name: 'leaving out an entry next to an end',
    explanation: 'k = 2 can be the elbow, and so can the last k but one.',
    question: 'At which indices does your loop start and stop?',
    implementations: [1, -2]
      .map(
        (i): Scores =>
          (logs) =>
            sagsOf(logs).with(i, -Infinity),
      )
      .flatMap(anySearch),
  },
  {
    id: 'elbow-line-to-extremes',
    name: 'drawing the line from the highest entry to the lowest',
    explanation: 'on a curve that goes up in places, those are not the first and the last.',
    question: 'Which two entries does the doc comment name?',
    implementations: [
      belowLineThrough((logs) => [Math.max(...logs), Math.min(...logs)]),
      belowLineThrough((logs) => [logs[0], Math.min(...logs)]),
    ].flatMap(anySearch),
  },
  {
    id: 'elbow-sorts-curve',
    name: 'sorting the curve',
    explanation: 'an entry’s place in the list is what says which k it is for.',
    question: 'After sorting, is entry 2 still the one for k = 3?',
    implementations: [(curve) => right(curve.toSorted((a, b) => b - a))],
  },
  {
    id: 'elbow-log-plus-one',
    name: 'adding 1 before taking the logarithm',
    explanation: 'that bends the curve where inertias are small. All entries are above 0 already.',
    question: 'What exactly goes into Math.log?',
    implementations: [(curve) => right(curve.map((y) => y + 1))],
  },
  {
    id: 'elbow-log-plus-tiny',
    name: 'adding a tiny number before taking the logarithm',
    explanation: 'in small units it is not tiny, and it flattens the curve.',
    question: 'Can an entry be 0 here?',
    implementations: [(curve) => right(curve.map((y) => y + 1e-9))],
  },
];
