import type { Task } from '../grading/checks/grader';
import { NOT_A_NUMBER, type Diagnosis, type Probe } from '../grading/checks/mistake';
import { firstMismatch, hasFields, isListShape, type Mismatch } from '../grading/values/shape';
import { show } from '../grading/values/show';
import type { Behaviour } from './behaviour';

// JavaScript slips that leave the same trace in any function: a result of the wrong type.

interface Slip extends Diagnosis {
  /** `found` is the value that does not fit, as it is shown. */
  fits(found: string, mismatch: Mismatch): boolean;
}

const isNumber = (found: string): boolean => /^-?\d/.test(found);

/** The first that fits counts. */
const SLIPS: Slip[] = [
  {
    id: 'returns-nothing',
    name: 'a function that hands nothing back',
    explanation:
      'it gives `undefined`. A `return` inside a callback ends only the callback, `forEach` has no result, and neither has an index that does not exist.',
    question: 'Is there a `return` in the function itself, and what is the value after it?',
    fits: (found, { path }) => found === 'undefined' && path === '',
  },
  {
    id: 'js-field-missing',
    name: 'a field that never gets its value',
    explanation: 'it is left out or spelt differently, or what you put into it is `undefined`.',
    question: 'If you log the object just before you return it, which fields does it have?',
    fits: (found, { path, shape }) =>
      (found === 'undefined' && !path.endsWith(']')) || (hasFields(shape) && found.startsWith('{')),
  },
  {
    id: 'js-entry-undefined',
    name: 'putting `undefined` into a list',
    explanation:
      'that comes from an index that does not exist, or from a callback that returns nothing.',
    question: 'If you log each entry as it goes in, where does the first `undefined` come from?',
    fits: (found) => found === 'undefined',
  },
  {
    id: 'js-map-over-holes',
    name: 'an array whose slots were never filled',
    explanation: '`new Array(n)` has holes, which `map` and `forEach` skip.',
    question: 'Which line puts a value into that slot, and does it ever run?',
    fits: (found) => found === '<empty>',
  },
  {
    id: 'js-text-for-number',
    name: 'a number that has turned into text',
    explanation:
      '`+` joins in place of adding when one side is text or an array. The keys of for…in and of an object are text, and so is what `toFixed` gives.',
    question: 'If you log `typeof` each value that you use, which is not a number?',
    fits: (found, { shape }) => shape === 'number' && found.startsWith('"'),
  },
  {
    id: 'js-list-for-number',
    name: 'a list where one number belongs',
    explanation:
      'there is one level of brackets too many, or a last step is missing. `splice`, `slice` and `filter` give a list, even of one entry.',
    question: 'Which value is a list, and what do you need from it?',
    fits: (found, { shape }) => shape === 'number' && found.startsWith('['),
  },
  {
    id: 'js-number-for-list',
    name: 'a number where a list belongs',
    explanation:
      'one level of brackets is missing. `=` may stand where `push` belongs, `...` and `concat` take a level away, and `find` and `push` give a single value.',
    question: 'How deep do the brackets go in the result’s type, and how deep in yours?',
    fits: (found, { shape }) => isListShape(shape) && isNumber(found),
  },
  {
    id: 'js-object-for-part',
    name: 'a whole object where a number or a list belongs',
    explanation: 'the caller needs only what is inside it.',
    question: 'Which part of that object does the doc comment ask for?',
    fits: (found, { shape }) => (shape === 'number' || isListShape(shape)) && found.startsWith('{'),
  },
  {
    id: 'js-list-for-object',
    name: 'a list where an object belongs',
    explanation: 'the caller looks up each part by its name.',
    question: 'Which fields does the type list, and where are their values in your list?',
    fits: (found, { shape }) => hasFields(shape) && found.startsWith('['),
  },
  {
    id: 'js-collection-for-list',
    name: 'a Set or a Map where an array belongs',
    explanation: 'they have no indices and no `length`.',
    question: 'How do you spread a collection out into an array?',
    fits: (found, { shape }) => isListShape(shape) && /^(Set|Map) /.test(found),
  },
  {
    id: 'js-function-for-value',
    name: 'handing back a function in place of its result',
    explanation: 'without brackets after it, a function’s name is the function itself.',
    question: 'Is a call missing, or does your variable have another name than the field?',
    fits: (found) => found === 'a function',
  },
  { ...NOT_A_NUMBER, fits: (found) => found === 'NaN' },
  {
    id: 'js-infinity',
    name: 'a search that never leaves its starting value, or a division by 0',
    explanation:
      'even ordinary inputs give Infinity. So do `Math.min` and `Math.max` of an empty list.',
    question: 'Does your loop run at all, and is anything that you divide by still 0?',
    fits: (found) => found.endsWith('Infinity') && !found.startsWith('"'),
  },
];

const plainProbes = new WeakMap<Task, Probe>();

/** The task's most basic inputs, one call each, with the results seen just as they are. */
function plainProbe(task: Task): Probe {
  const [{ given, call }] = task.checks;
  if (!plainProbes.has(task)) {
    plainProbes.set(task, { given: given.slice(0, 1), call: (input) => [call(input)].flat()[0] });
  }
  return plainProbes.get(task)!;
}

/** Names the slip when most results are of the wrong type, all in one and the same way. */
export async function diagnoseWrongType(
  task: Task,
  student: Behaviour,
): Promise<Diagnosis | undefined> {
  const slips = (await student(plainProbe(task))).map(({ seen }) => {
    const mismatch = firstMismatch(seen, task.returns);
    return mismatch && SLIPS.find(({ fits }) => fits(show(mismatch.value), mismatch));
  });
  const shown = slips.filter(Boolean);
  return new Set(shown).size === 1 && shown.length > slips.length / 2 ? shown[0] : undefined;
}
