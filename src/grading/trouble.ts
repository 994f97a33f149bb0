import { invisibleIn } from '../common/invisible';
import { didYouMean } from '../common/suggest';
import type { LoadFailure, Outcome, Place, Thrown } from './calls/submission';
import type { Status } from './report';
import { shapeProblem, type Shape } from './values/shape';

/** Why a call or a file gave nothing to judge, in words for the student. */
export interface Trouble {
  status: Exclude<Status, 'passed'>;
  message: string;
  place?: Place;
}

const ABSENT_GLOBAL =
  /^(process|fetch|setTimeout|setInterval|queueMicrotask|Buffer|window|document|crypto) is not defined/;

/** In the words of V8, Safari and Firefox. */
const UNDECLARED =
  /^(\S+) is not defined$|^(?:Can't find variable:|assignment to undeclared variable) (\S+)$/;

function thrownTrouble({ name, message, place, inStandIn }: Thrown): Trouble {
  const at = place ? ` at ${place.file}:${place.line}` : '';
  const error = (text: string): Trouble => ({ status: 'error', message: text, place });
  if (message === 'TODO') {
    return { status: 'todo', message: `Not written yet: there is a TODO${at}.`, place };
  }
  if (/call stack size|too much recursion/i.test(message)) {
    return error(`The calls went too deep${at}. Does the recursion always reach its end?`);
  }
  // Its own message would quote minified names.
  if (inStandIn) {
    return error(
      `The call${at} passes an earlier lesson’s function something that it cannot use. Does an argument hold \`undefined\`, as an index past the end gives? Are they in the right order?`,
    );
  }
  const absent = ABSENT_GLOBAL.exec(message)?.[1];
  if (absent) return error(`\`${absent}\` is not available${at}: graded code can only compute.`);
  const undeclared = name === 'ReferenceError' && UNDECLARED.exec(message)?.slice(1).find(Boolean);
  if (!undeclared) return error(`${name}${at}: ${message}`);
  const hidden = invisibleIn(undeclared);
  const advice = hidden
    ? `That name holds ${hidden.name}, which cannot be seen. Type it afresh.`
    : 'A new variable needs declaring with `let` or `const`, and a function from another file needs importing. Or is it mistyped?';
  return error(`${name}${at}: ${undeclared} is not defined. ${advice}`);
}

export function troubleOf(failure: Exclude<Outcome, { kind: 'returned' }> | LoadFailure): Trouble {
  switch (failure.kind) {
    case 'threw':
      return thrownTrouble(failure);
    case 'unreadable':
      return { status: 'error', message: failure.message, place: failure.place };
    case 'huge':
      return { status: 'failed', message: 'The result is far larger than any right answer.' };
    case 'timeout':
      return {
        status: 'timeout',
        message:
          'It ran out of time. Does every loop come to an end? If so, is the same thing worked out again and again inside one?',
      };
    case 'memory':
      return { status: 'error', message: 'It ran out of memory. Does an array grow without end?' };
  }
}

/** Undefined when the call returned a value of the right shape. */
export function callTrouble(outcome: Outcome, returns: Shape): Trouble | undefined {
  if (outcome.kind !== 'returned') return troubleOf(outcome);
  const message = shapeProblem(outcome.value, returns);
  return message === undefined ? undefined : { status: 'failed', message };
}

export function loadTrouble(lesson: string, failure: LoadFailure): Trouble {
  const trouble = troubleOf(failure);
  if (failure.kind === 'unreadable') return trouble;
  const status = trouble.status === 'todo' ? 'error' : trouble.status;
  const lead = `${lesson}.ts did not finish loading.`;
  const place = failure.kind === 'threw' ? failure.topLevel : undefined;
  if (!place) return { ...trouble, status, message: `${lead} ${trouble.message}` };
  const call = `The call at ${place.file}:${place.line} is outside any function, so it runs first. Mend it or take it out.`;
  return { status, place, message: `${lead} ${call} It led to this: ${trouble.message}` };
}

/** `spare` are the exports that no task asks for: one of them may be this one, mistyped. */
export function missingExport(lesson: string, name: string, spare: readonly string[]): Trouble {
  const near = didYouMean(name, spare);
  const plain = spare.includes('default')
    ? `It has a default export, which has no name: remove the word \`default\`, and write \`export function ${name}\`.`
    : 'Does it start with `export`?';
  const advice = near ? `It exports \`${near}\`: did you mean \`${name}\`?` : plain;
  return { status: 'error', message: `${lesson}.ts exports no function \`${name}\`. ${advice}` };
}
