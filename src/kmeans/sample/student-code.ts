import { readFileSync } from 'node:fs';
import { kitPath } from '../../common/kit';
import { lessonOf } from '../../course/course';
import { seededRandom } from '../../grading/calls/random';
import { builtIn } from '../course';

const VARIABLES: Record<string, string> = {
  best: 'best winner bestSoFar champion',
  c: 'c ci cluster label',
  cols: 'cols lists all entries',
  d: 'd dist amount delta',
  group: 'group members bucket mine',
  high: 'high hi max biggest',
  i: 'i idx index r',
  j: 'jj dim col q',
  low: 'low lo min smallest',
  m: 'm mu center middle',
  n: 'count num cnt steps',
  next: 'next updated fresh newOnes',
  out: 'out result res answer',
  p: 'p pt point row',
  picked: 'picked chosen picks seeds',
  sum: 'sum total acc s',
  v: 'v vals list arr',
  x: 'x val value item',
};

const STUB = /^(export function (\w+)\([^{]*(?:\{[^\n]*\} )?\{\n) {2}throw new Error\('TODO'\);$/gm;
const CHOICE = /«([^»]*)»/g;

/** One student in twenty has a loop that never ends. */
export const loopsForEver = (student: number): boolean => student % 20 === 7;

/** One in a hundred hands in a neighbour's code under other names, for the class page to show. */
const authorOf = (student: number): number => (student % 100 === 24 ? student - 1 : student);

const read = (...path: string[]): string =>
  readFileSync(kitPath(...path), 'utf8').replaceAll('\r\n', '\n');

function bodiesByFunction(): Map<string, string[]> {
  const bodies = new Map<string, string[]>();
  for (const section of read('samples', 'bodies.txt').split(/^## /m).slice(1)) {
    const [name, ...lines] = section.trim().split('\n');
    bodies.set(name, [...(bodies.get(name) ?? []), lines.join('\n')]);
  }
  return bodies;
}

/** Imports what the code calls from earlier lessons. */
function withImports(id: string, text: string): string {
  const code = text.replace(/\/\*[^]*?\*\/|\/\/.*/g, '');
  const earlier = builtIn.lessons.slice(
    0,
    builtIn.lessons.findIndex((lesson) => lesson.id === id),
  );
  const imports = earlier.flatMap((lesson) => {
    const isCalled = (fn: string): boolean => new RegExp(`\\b${fn}\\(|\\(${fn}\\)`).test(code);
    const used = Object.keys(lesson.functions).filter(isCalled);
    return used.length > 0 ? `import { ${used.join(', ')} } from './${lesson.id}';\n` : [];
  });
  return text
    .replace(/^import \{.*\n/gm, '')
    .replace(/^(?=import |\/\*\*|export )/m, imports.join(''));
}

export interface CodeOptions {
  lessons: readonly string[];
  seed: number;
  /** No slips, no endless loop, no copy and nothing left unwritten. */
  flawless?: boolean;
}

/**
 * Makes students' folders, no two files alike: the starter, filled in from `samples/bodies.txt` with
 * each student's own style, names and slips. A lesson that has no bodies there gets the reference.
 */
export function codeWriter(options: CodeOptions): (student: number) => Map<string, string> {
  const { lessons, seed, flawless } = options;
  const bodies = bodiesByFunction();
  const endless = [...bodies.keys()].filter((fn) => bodies.get(fn)!.join().includes('∞'));

  return (student) => {
    const author = flawless ? student : authorOf(student);
    const random = seededRandom(seed * 100_003 + author);
    const pick = <T>(list: readonly T[]): T => list[Math.floor(random() * list.length)];
    const names = new Map(Object.entries(VARIABLES).map(([v, all]) => [v, pick(all.split(' '))]));
    if (author !== student) for (const [v, name] of names) names.set(v, `my_${name}`);
    const slipRate = flawless ? 0 : 0.4 * random() ** 2;
    const givesUpAt = !flawless && random() < 0.12 ? lessons.length - pick([1, 2, 3]) : Infinity;
    const hangsIn = !flawless && loopsForEver(student) ? pick(endless) : undefined;
    const dropsComments = random() < 0.3;

    function bodyOf(fn: string): string {
      const flaw = fn === hangsIn ? '∞' : random() < slipRate ? '!' : undefined;
      const body = pick(bodies.get(fn)!.filter((each) => flaw !== '∞' || each.includes(flaw)));
      const choices = [...body.matchAll(CHOICE)];
      const flawed = pick(choices.filter(([choice]) => choice.includes(`¦${flaw}`)))?.index;
      const code = body.replace(CHOICE, (_, choice: string, at: number) => {
        const all = choice.split('¦');
        if (at !== flawed) return pick(all.filter((option) => !/^[!∞]/.test(option)));
        return pick(all.filter((option) => option[0] === flaw)).slice(1);
      });
      return code.replace(/\$(\w+)/g, (_, name) => names.get(name)!).replace(/^/gm, '  ');
    }

    const files = lessons.map((id, i): [string, string] => {
      const stub = read('starter', `${id}.ts`);
      const [first] = Object.keys(lessonOf(builtIn, id).functions);
      let text = stub;
      if (i < Math.max(1, givesUpAt) || hangsIn) {
        text = bodies.has(first)
          ? withImports(
              id,
              stub.replace(STUB, (_, head, fn) => head + bodyOf(fn)),
            )
          : read('solutions', `${id}.ts`);
      }
      if (dropsComments) text = text.replace(/\/\*\*[^]*?\*\/\n|^\/\/.*\n/gm, '');
      return [`${id}.ts`, `// Student ${student}\n${text}`];
    });
    return new Map([['types.ts', read('starter', 'types.ts')], ...files]);
  };
}
