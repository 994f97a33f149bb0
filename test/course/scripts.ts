// Runs the scripts that the texts show, on the reference solutions.
import { format } from 'node:util';
import { compileFunction } from 'node:vm';
import { marked } from 'marked';
import { transform } from 'sucrase';
import { datasets } from '../../datasets';
import { libraryOf, valuesOf } from '../../src/scratch/library';

const solutions = import.meta.glob('../../solutions/*.ts', { eager: true });

export const blocksIn = (markdown: string, language: string): string[] =>
  marked
    .lexer(markdown)
    .flatMap((token) => (token.type === 'code' && token.lang === language ? token.text : []));

export function runScript(source: string) {
  const output = { printed: [] as string[], plots: 0 };
  const kit = libraryOf(valuesOf(datasets()), () => output.plots++);
  const { code } = transform(source, { transforms: ['typescript', 'imports'] });
  compileFunction(code, ['require', 'console'])(
    (name) => (name === 'kmeans-kit' ? kit : solutions[`../../solutions${name.slice(1)}.ts`]),
    { log: (...values) => output.printed.push(format(...values)) },
  );
  return output;
}
