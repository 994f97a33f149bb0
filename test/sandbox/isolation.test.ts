import { expect, test } from 'vitest';
import { submit } from '../support';

async function answer(submission) {
  const session = await submission.open('main', []);
  const [outcome] = await session.run({ fn: 'f', returns: 'string', calls: ['[]'], cpuMs: 2000 });
  return outcome.value;
}

// A context is used again while it is clean. Each case looks for its own trace, and then leaves it.
test.each([
  ['a variable of the file', 'seen', 'seen = true'],
  ['a global', 'globalThis.seen', 'globalThis.seen = true'],
  ['a new method', '[].seen', 'Array.prototype.seen = true'],
  ['a replaced method', 'Math.abs(-1)', 'Math.abs = (x) => x'],
  ['a deleted method', 'typeof [].flat', 'delete Array.prototype.flat'],
  ['a frozen built-in', 'Object.isFrozen(Math)', 'Object.freeze(Math)'],
  ['another prototype', 'Math.seen', 'Object.setPrototypeOf(Math, { seen: true })'],
  ['an iterator', '[...[1]].length', '[].values().__proto__.next = () => ({ done: true })'],
  ['a typed array', 'new Int8Array(1).seen', 'Int8Array.prototype.__proto__.seen = true'],
  ['a trap', '({}).get', "Object.defineProperty(Object.prototype, 'get', { get() { for (;;); } })"],
  ['the console', 'typeof console.log', 'console.log = 1'],
  ['Math.random', 'Math.random()', 'Math.random()'],
  [
    'a pending promise',
    'globalThis.seen',
    'Promise.resolve().then(() => (globalThis.seen = true))',
  ],
])('what one load leaves in %s, the next does not see', async (_, look, leave) => {
  const submission = submit({
    'main.ts': `let seen; export function f() { const found = String(${look}); ${leave}; return found; }`,
  });
  const first = await answer(submission);
  expect(first).toBeTypeOf('string');
  expect(await answer(submission)).toBe(first);
});

test('a request and a reply of many chunks cross whole, whatever their characters', async () => {
  const text = 'é\n\u2028😀\ud800'.repeat(60_000);
  const session = await submit({ 'a.ts': 'export const f = (text) => text;' }).open('a', []);
  const calls = [JSON.stringify([text])];
  const [{ value }] = await session.run({ fn: 'f', returns: 'string', calls, cpuMs: 5000 });
  expect(value === text).toBe(true);
});
