import { compile } from '../src/sandbox/compile';
const f = (n: string, b: string) =>
  `/** doc */\nexport function ${n}(v: readonly number[]): number {\n  let t = 0;\n${b}\n  return t;\n}\n\n`;
const ok = '  for (const x of v) {\n    t += x;\n  }';
for (const [k, b] of Object.entries({
  brace: '  for (const x of v) {\n    t += x;',
  extra: ok + '\n  }',
  paren: '  t = Math.max(1, (2 + 3);',
  bracket: '  t = v[0;',
  quote: "  console.log('a);",
  comment: '  /* x',
  tpl: '  console.log(`a);',
  py: '  for x in v:\n   t += x',
  elif: '  if (t) {} elif (t) {}',
  neg: '  t = -t ** 2;',
  minus: '  t = t − 1;',
  nbsp: '\u00a0 t = 1;',
  hash: '  # note',
}))
  for (const text of [f('a', b) + f('b', ok), f('a', ok) + f('b', b)])
    console.log(k, (compile('a.ts', text) as any).message);
