import { Instrumenter } from '@stryker-mutator/instrumenter';
import type { Course } from '../../src/course/course';
import { grade } from '../../src/course/grade';
import type { ProofResult } from '../../src/course/proofs/proof';
import type { Submission } from '../../src/grading/calls/submission';
import { hasPassed } from '../../src/grading/report';
import type { StudentFiles } from '../../src/sandbox/sandbox';

interface Mutant {
  /** The changed line, before and after: a name that survives edits elsewhere in the file. */
  name: string;
  text: string;
}

const silent = new Proxy({}, { get: () => (): boolean => false }) as never;

export async function mutantsOf(file: string, text: string): Promise<Mutant[]> {
  const options = { plugins: null, excludedMutations: [], ignorers: [], legacyDecorators: false };
  const input = [{ name: file, content: text, mutate: true }];
  const { mutants } = await new Instrumenter(silent).instrument(input, options);
  const lines = text.split('\n');
  const offset = ({ line, column }: { line: number; column: number }): number =>
    lines.slice(0, line).reduce((sum, { length }) => sum + length + 1, column);

  return mutants.map(({ location: { start, end }, replacement, mutatorName }) => {
    // Brackets keep the meaning of an expression that lands beside a tighter operator.
    const code = mutatorName === 'LogicalOperator' ? `(${replacement})` : replacement;
    const changed =
      lines[start.line].slice(0, start.column) + code + lines[end.line].slice(end.column);
    return {
      name: `${lines[start.line].trim()} → ${changed.trim().replace(/\s+/g, ' ')}`,
      text: text.slice(0, offset(start)) + code + text.slice(offset(end)),
    };
  });
}

/**
 * Each of Stryker's mutants of the reference fails a check, unless `equivalents` says why it
 * behaves the same. A mutant listed there must pass: it is one more correct solution.
 */
export async function proveMutants(
  lesson: string,
  course: Course,
  solutions: StudentFiles,
  submit: (files: StudentFiles) => Submission,
  equivalents: Readonly<Record<string, string>>,
): Promise<ProofResult> {
  const file = `${lesson}.ts`;
  const mutants = await mutantsOf(file, solutions.get(file)!);
  const survivors = new Set<string>();
  for (const { name, text } of mutants) {
    const submission = submit(new Map(solutions).set(file, text));
    const { lessons } = await grade(submission, course, { lessons: [lesson] });
    if (lessons[0].checks.every(hasPassed)) survivors.add(name);
  }
  const faults = [
    ...[...survivors].filter((name) => !(name in equivalents)).map((name) => `survives: ${name}`),
    ...Object.keys(equivalents)
      .filter((name) => !survivors.has(name))
      .map((name) => `listed as equivalent, but does not survive: ${name}`),
  ];
  return { tried: mutants.length, faults, remark: `${survivors.size} survive` };
}
