import { transform } from 'sucrase';
import ParserState from 'sucrase/dist/esm/parser/tokenizer/state.js';

/** Real code is read again a few times at most. */
const MOST_READINGS = 10;
const SPARE_CHARACTERS = 200_000;

let charactersLeft = 0;

// The parser guesses, and goes back when it was wrong. Some nesting doubles that with each level, so
// it is counted here: unlike a clock, a count gives the same verdict on every machine.
const { restoreFromSnapshot } = ParserState.prototype;
ParserState.prototype.restoreFromSnapshot = function (snapshot) {
  // After a wrong guess, `pos` is the end of the text.
  const reached = (this.error as { pos?: number } | null)?.pos ?? this.pos;
  charactersLeft -= Math.max(1, reached - snapshot.pos);
  if (charactersLeft < 0) throw new RangeError('The code is nested too deeply.');
  restoreFromSnapshot.call(this, snapshot);
};

/** TypeScript as JavaScript, line for line, in a time that is linear in its length. */
export function stripTypes(text: string): string {
  charactersLeft = SPARE_CHARACTERS + MOST_READINGS * text.length;
  return transform(text, { transforms: ['typescript'], disableESTransforms: true }).code;
}
