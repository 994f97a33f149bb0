import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Submission } from '../../grading/calls/submission';
import { builtIn } from '../../kmeans/course';
import { processSandbox, withSandbox } from '../../sandbox/node/process-sandbox';
import { readFolder } from '../../sandbox/node/read-folder';
import { nodeSubmission } from '../../sandbox/node/submission';
import type { StudentFiles } from '../../sandbox/sandbox';
import type { Lesson } from '../course';
import { proveCheats } from './cheats';
import { proveLazyAnswers } from './lazy';
import { proveMistakes } from './mistakes';
import type { ProofResult } from './proof';
import { proveStyles } from './styles';

// Paths are from the root of the checkout, where npm runs its scripts.
const SUBMISSIONS = 'test/submissions';

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

const submitting = (
  prove: (submit: (files: StudentFiles) => Submission) => Promise<ProofResult>,
): Promise<ProofResult> =>
  withSandbox((sandbox) => prove((files) => nodeSubmission(builtIn, files, sandbox)));

const foldersIn = (kind: string): string[] =>
  namesIn(`${SUBMISSIONS}/${kind}`).map((name) => `${SUBMISSIONS}/${kind}/${name}`);

/** Each folder of correct work gets a sandbox of its own. The reference fills in missing files. */
async function proveFolders(
  lesson: string,
  folders: readonly string[],
  seeds: readonly number[],
): Promise<ProofResult> {
  const sandboxes = folders.map(() => processSandbox());
  try {
    const styles = folders.map((folder, i): [string, Submission] => {
      const files = new Map([...readFolder('solutions'), ...readFolder(folder)]);
      return [basename(folder), nodeSubmission(builtIn, files, sandboxes[i])];
    });
    return await proveStyles(lesson, builtIn, new Map(styles), seeds);
  } finally {
    for (const sandbox of sandboxes) sandbox.close();
  }
}

export interface Proof {
  /** How many seeds the whole proof takes. */
  seeds: number;
  run(lesson: Lesson, seeds: readonly number[]): Promise<ProofResult>;
}

export const proofs = {
  mistakes: { seeds: 100, run: async ({ grader }, seeds) => proveMistakes(await grader(), seeds) },

  lazy: { seeds: 100, run: async ({ grader }, seeds) => proveLazyAnswers(await grader(), seeds) },

  /** `cheats/LESSON/NAME.ts` replaces the lesson's file. It can import './reference' for the rest. */
  cheats: {
    seeds: 20,
    run: ({ id }, seeds) =>
      submitting((submit) => {
        const solutions = readFolder('solutions');
        const base = new Map(solutions).set('reference.ts', solutions.get(`${id}.ts`)!);
        const folder = `${SUBMISSIONS}/cheats/${id}`;
        const cheats = namesIn(folder).map((name): [string, Submission] => {
          const text = readFileSync(`${folder}/${name}`, 'utf8');
          return [name, submit(new Map(base).set(`${id}.ts`, text))];
        });
        return proveCheats(id, builtIn, new Map(cheats), seeds);
      }),
  },

  styles: { seeds: 1000, run: ({ id }, seeds) => proveFolders(id, foldersIn('styles'), seeds) },

  /** The reference, and the styles that are there to try the time limits. */
  slow: {
    seeds: 5,
    run: ({ id }, seeds) => proveFolders(id, ['solutions', ...foldersIn('slow')], seeds),
  },

  /** `equivalent-mutants/LESSON.json` maps each mutant that may survive to the reason why. */
  mutants: {
    seeds: 1,
    run: ({ id }) =>
      submitting(async (submit) => {
        const { proveMutants } = await import('./mutants');
        const list = `${SUBMISSIONS}/equivalent-mutants/${id}.json`;
        const equivalents = existsSync(list) ? JSON.parse(readFileSync(list, 'utf8')) : {};
        return proveMutants(id, builtIn, readFolder('solutions'), submit, equivalents);
      }),
  },
} satisfies Record<string, Proof>;
