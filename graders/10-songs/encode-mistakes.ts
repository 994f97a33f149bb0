import type { Mistake } from 'kmeans-kit';
import { encodeLabels } from '../../solutions/songs';

type Encode = typeof encodeLabels;
type Strings = readonly string[];

const distinct = (values: Strings): string[] => [...new Set(values)];

/** Finds the classes in its own way, and codes rightly by them. */
const listing =
  (classesOf: (values: Strings) => string[]): Encode =>
  (values) => {
    const classes = classesOf(values);
    return { classes, codes: values.map((value) => classes.indexOf(value)) };
  };

const sortingBy = (compare: (a: string, b: string) => number): Encode =>
  listing((values) => distinct(values).sort(compare));

/** The right classes, with other codes. */
const coding =
  (codesOf: (values: Strings, classes: Strings) => number[]): Encode =>
  (values) => {
    const { classes } = encodeLabels(values);
    return { classes, codes: codesOf(values, classes) };
  };

const indicesIn = (list: Strings, values: Strings): number[] =>
  values.map((value) => list.indexOf(value));

const tidying =
  (tidy: (value: string) => string): Encode =>
  (values) =>
    encodeLabels(values.map(tidy));

/** The keys of a plain object that was given these values. */
const keysOf = (values: Strings): string[] =>
  Object.keys(Object.fromEntries(values.map((value) => [value, true])));

export const encodeMistakes: Mistake<Encode>[] = [
  {
    id: 'encode-not-sorted',
    name: 'leaving the classes in the order in which they appear',
    explanation:
      'the codes then change when the rows are shuffled. A comparison such as `a - b` does not sort strings either.',
    question: 'For "b", "a", "b", which string should get the code 0?',
    implementations: [listing(distinct)],
  },
  {
    id: 'encode-sorts-after-coding',
    name: 'handing out the codes before sorting the classes',
    explanation: 'sorting moves the classes, and the codes then point at the wrong ones.',
    question: 'Is `classes[codes[i]]` always `values[i]`?',
    implementations: [coding((values) => indicesIn(distinct(values), values))],
  },
  {
    id: 'encode-row-position',
    name: 'using a value’s position in the list as its code',
    explanation: 'a code is an index into `classes`, not into `values`.',
    question: 'Is `classes[codes[i]]` always `values[i]`?',
    implementations: [
      coding((values) => indicesIn(values, values)),
      coding((values) => indicesIn(values.toSorted(), values)),
      coding((values) => [...values.keys()]),
    ],
  },
  {
    id: 'encode-keeps-repeats',
    name: 'keeping repeats in the classes',
    explanation: 'each distinct string is there once. Repeats need not be next to each other.',
    question: 'For "b", "a", "b", how many classes are there?',
    implementations: [
      listing((values) => values.toSorted()),
      listing((values) => values.filter((value, i) => value !== values[i - 1]).sort()),
    ],
  },
  {
    id: 'encode-counts-from-one',
    name: 'numbering the classes from 1',
    explanation: 'a code is an index, and indices start at 0.',
    question: 'Which code makes `classes[code]` the first class?',
    implementations: [coding((values, classes) => indicesIn(classes, values).map((c) => c + 1))],
  },
  {
    id: 'encode-codes-out-of-order',
    name: 'codes that do not follow the order of the values',
    explanation: 'there is one code for each value, and `codes[i]` belongs to `values[i]`.',
    question: 'Which list do you walk through to make the codes?',
    implementations: [
      coding((_, classes) => [...classes.keys()]),
      coding((values, classes) => indicesIn(values, classes)),
    ],
  },
  {
    id: 'encode-falsy-zero',
    name: 'treating a code of 0 as "not found"',
    explanation: 'in an `if`, or before `||`, 0 counts as false.',
    question: 'What happens in your code to the string whose code is 0?',
    implementations: [
      (values) => {
        const [first, second] = values.toSorted();
        const classes = [...(first === second ? [first] : []), ...encodeLabels(values).classes];
        return { classes, codes: values.map((value) => classes.lastIndexOf(value)) };
      },
      coding((values, classes) => indicesIn(classes, values).filter(Boolean)),
      coding((values, classes) => indicesIn(classes, values).map((c) => c || -1)),
      listing((values) => {
        const again = values.lastIndexOf(values[0]) > 0 ? [values[0]] : [];
        return [...distinct(values), ...again].sort();
      }),
    ],
  },
  {
    id: 'encode-other-order',
    name: 'sorting the classes in another order',
    explanation:
      'plain `sort()` puts "Z" before "a", and "10" before "9". `localeCompare` does not, and depends on the computer’s language.',
    question: 'Does your `sort` need an argument?',
    implementations: [
      sortingBy((a, b) => a.localeCompare(b, 'en')),
      sortingBy((a, b) =>
        a.toLowerCase() < b.toLowerCase() ? -1 : +(a.toLowerCase() > b.toLowerCase()),
      ),
      sortingBy((a, b) => (a < b ? 1 : -1)),
      sortingBy((a, b) => a.charCodeAt(0) - b.charCodeAt(0)),
    ],
  },
  {
    id: 'encode-tidies-strings',
    name: 'tidying the strings',
    explanation: 'strings that differ in a capital or a space are different classes.',
    question: 'Is `classes[codes[i]]` always exactly `values[i]`?',
    implementations: [tidying((value) => value.toLowerCase()), tidying((value) => value.trim())],
  },
  {
    id: 'encode-drops-empty-string',
    name: 'leaving out the empty string',
    explanation: 'in an `if`, "" counts as false, but it is a class like any other.',
    question: 'Does anything in your code choose which strings to keep?',
    implementations: [-1, undefined].map((missing) => (values) => {
      const classes = distinct(values).filter(Boolean).sort();
      return { classes, codes: values.map((value) => (value ? classes.indexOf(value) : missing!)) };
    }),
  },
  {
    id: 'encode-object-key-order',
    name: 'relying on the order of an object’s keys',
    explanation: 'keys that look like whole numbers always come first, in numeric order.',
    question: 'Can the classes come straight from the sorted list?',
    implementations: [listing((values) => keysOf(values.toSorted()))],
  },
  {
    id: 'encode-prototype-key',
    name: 'using a plain object as the table',
    explanation: 'every object already has keys such as "constructor" and "__proto__".',
    question: 'Which built-in collections start out really empty?',
    implementations: [
      listing((values) =>
        distinct(values)
          .filter((value) => !(value in {}))
          .sort(),
      ),
    ],
  },
  {
    id: 'encode-sorts-values',
    name: 'sorting the values themselves',
    explanation:
      'the codes then lose the order of the rows. `sort` changes the array it is called on.',
    question: 'Which list do you sort, and which do you walk through to make the codes?',
    implementations: [
      (values) => encodeLabels(values.toSorted()),
      (values) => encodeLabels((values as string[]).sort()),
    ],
  },
];
