import { expect, test } from 'vitest';
import { processSandbox } from '../../src/sandbox/node/process-sandbox';
import { submit } from '../support';

async function outcomeOf(body) {
  const session = await submit({ 'a.ts': `export function f() { ${body} }` }).open('a', []);
  return (await session.run({ fn: 'f', returns: 'string', calls: ['[]'], cpuMs: 400 }))[0];
}

test('every way of reading the time gives the same made-up one', async () => {
  const { value } = await outcomeOf(`
    const format = new Intl.DateTimeFormat('en', { year: 'numeric' });
    class Mine extends Date {}
    return [
      new Date(Date.now()).getFullYear(), new Date().getFullYear(), new Mine().getFullYear(),
      new (new Date(0).constructor)().getFullYear(), Date().match(/\\d{4}/), format.format(),
      format.formatToParts()[0].value, Temporal.Now.instant().toString().slice(0, 4),
      Temporal.Now.zonedDateTimeISO().year, Temporal.Now.plainDateTimeISO().year,
      Temporal.Now.plainDateISO().year, Temporal.Now.plainTimeISO(), Math.floor(performance.now()),
      new Date(0).getFullYear(),
    ].join();`);
  expect(value).toBe(`${'2000,'.repeat(11)}00:00:00,0,1970`);
});

test.each([
  ['a wait for the clock', 'const end = Date.now() + 50; while (Date.now() < end); return "2";'],
  ['using', 'let n = 1; { using a = { [Symbol.dispose]: () => n++ }; } return `${n}`;'],
  [
    'a resizable buffer',
    'const b = new ArrayBuffer(0, { maxByteLength: 9 }); b.resize(2); return `${b.transfer().byteLength}`;',
  ],
  ['fromHex', 'return `${Uint8Array.fromHex("02")}`;'],
  ['iterator helpers', 'return `${[1, 2, 3].values().drop(1).take(1).toArray()}`;'],
  ['getOrInsert', 'return new Map().getOrInsert(1, "2");'],
])('%s works', async (_, body) => expect((await outcomeOf(body)).value).toBe('2'));

test.each([
  'const text = "A".repeat(4e7); for (;;) all.push(Uint8Array.fromBase64(text));',
  'const text = "ab".repeat(3e7); for (;;) all.push(Uint8Array.fromHex(text));',
  'for (;;) all.push(new ArrayBuffer(1e8, { maxByteLength: 1e8 }));',
  'for (;;) all[all.push(new ArrayBuffer(0, { maxByteLength: 1e8 })) - 1].resize(1e8);',
  'for (;;) all.push(new ArrayBuffer(0).transfer(1e8));',
])('buffers count against the memory limit: %s', async (code) => {
  const session = await submit({ 'a.ts': `export function f() { const all = []; ${code} }` }).open(
    'a',
    [],
  );
  const outcomes = await session.run({ fn: 'f', returns: 'string', calls: ['[]'], cpuMs: 5000 });
  expect(outcomes).toEqual([{ kind: 'memory' }]);
});

test.concurrent.for([
  'Iterator.from({ next: () => ({}) }).drop(Infinity).next();',
  'new Array(2 ** 32 - 1).keys().drop(Infinity).next();',
  'new Array(2 ** 32 - 1).indexOf(1);',
])('what goes round with no loop runs out of time: %s', async (code, { expect }) => {
  using sandbox = processSandbox();
  const scripts = [{ name: 'a', code: `${code}` }];
  const message = JSON.stringify({ kind: 'load', entry: 'a', links: {} });
  expect(await sandbox.send({ scripts, message, cpuMs: 200 })).toMatchObject({ kind: 'timeout' });
});

test('a process that dies through no fault of the student’s code gives no verdict', async () => {
  using sandbox = processSandbox();
  const broken = { scripts: [{ name: 'a', code: 'not code' }], message: '', cpuMs: 200 };
  await expect(sandbox.send(broken)).rejects.toThrow(/ended unexpectedly/);
});
