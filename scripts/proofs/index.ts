// The proofs that only k-means is held to, since they need the submissions in test/.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Course } from '../../src/course/course';
import type { Proof, ProofResult } from '../../src/course/proofs/proof';
import { proofs } from '../../src/course/proofs/prove';
import { proveStyles } from '../../src/course/proofs/styles';
import type { Submission } from '../../src/grading/calls/submission';
import { processSandbox, withSandbox } from '../../src/sandbox/node/process-sandbox';
import { readFolder } from '../../src/sandbox/node/read-folder';
import { nodeSubmission } from '../../src/sandbox/node/submission';
import type { StudentFiles } from '../../src/sandbox/sandbox';
import { proveCheats } from './cheats';

// Paths are from the root of the checkout, where npm runs its scripts.
const SUBMISSIONS = 'test/submissions';

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

const submitting = (
  course: Course,
  prove: (submit: (files: StudentFiles) => Submission) => Promise<ProofResult>,
): Promise<ProofResult> =>
  withSandbox((sandbox) => prove((files) => nodeSubmission(course, files, sandbox)));

/** Each folder of correct work gets a sandbox of its own. The reference fills in missing files. */
const proveFolders =
  (kind: string): Proof['run'] =>
  async (course, { id }, seeds) => {
    const folders = namesIn(`${SUBMISSIONS}/${kind}`).map(
      (name) => `${SUBMISSIONS}/${kind}/${name}`,
    );
    const sandboxes = folders.map(() => processSandbox());
    try {
      const styles = folders.map((folder, i): [string, Submission] => {
        const files = new Map([...readFolder('solutions'), ...readFolder(folder)]);
        return [basename(folder), nodeSubmission(course, files, sandboxes[i])];
      });
      return await proveStyles(id, course, new Map(styles), seeds);
    } finally {
      for (const sandbox of sandboxes) sandbox.close();
    }
  };

export const allProofs = {
  ...proofs,
  mistakes: { ...proofs.mistakes, seeds: 100 },

  /** `cheats/LESSON/NAME.ts` replaces the lesson's file. It can import './reference' for the rest. */
  cheats: {
    seeds: 20,
    run: (course, { id }, seeds) =>
      submitting(course, (submit) => {
        const solutions = readFolder('solutions');
        const base = new Map(solutions).set('reference.ts', solutions.get(`${id}.ts`)!);
        const folder = `${SUBMISSIONS}/cheats/${id}`;
        const cheats = namesIn(folder).map((name): [string, Submission] => {
          const text = readFileSync(`${folder}/${name}`, 'utf8');
          return [name, submit(new Map(base).set(`${id}.ts`, text))];
        });
        return proveCheats(id, course, new Map(cheats), seeds);
      }),
  },

  styles: { seeds: 1000, run: proveFolders('styles') },

  /** The styles that are there to try the time limits. */
  slow: { seeds: 5, run: proveFolders('slow') },

  /** `equivalent-mutants/LESSON.json` maps each mutant that may survive to the reason why. */
  mutants: {
    seeds: 1,
    run: (course, { id }) =>
      submitting(course, async (submit) => {
        const { proveMutants } = await import('./mutants');
        const list = `${SUBMISSIONS}/equivalent-mutants/${id}.json`;
        const equivalents = existsSync(list) ? JSON.parse(readFileSync(list, 'utf8')) : {};
        return proveMutants(id, course, readFolder('solutions'), submit, equivalents);
      }),
  },
} satisfies Record<string, Proof>;
