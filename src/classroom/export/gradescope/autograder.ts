import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { kitPath, kitVersion } from '../../../common/kit';
import type { Course } from '../../../course/course';
import { TERMS_FILE, type Terms } from '../../../handout/terms';
import { feedbackOn } from '../feedback';
import { handInOf, resultsOf, withOwnDueDate, type Metadata } from './results';

const readJson = <T>(path: string): T => JSON.parse(readFileSync(path, 'utf8'));

async function autograde(course: Course, root: string): Promise<void> {
  const { config, seed } = readJson<Terms>(kitPath(TERMS_FILE));
  const metadataPath = join(root, 'submission_metadata.json');
  const metadata = existsSync(metadataPath) ? readJson<Metadata>(metadataPath) : {};

  // Only staff see this. A student who knew the seed could fit the next attempt to its inputs.
  console.log(`Grading with kmeans-kit ${kitVersion} and seed ${seed}.`);
  const feedback = await feedbackOn(
    course,
    join(root, 'submission'),
    withOwnDueDate(config, metadata),
    {
      ...handInOf(metadata),
      seed,
    },
  );

  const path = join(root, 'results', 'results.json');
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.draft`, JSON.stringify(resultsOf(feedback), null, 2));
  renameSync(`${path}.draft`, path);
}

export function runAutograder(course: Course, root: string): void {
  // `run_autograder` has already written the results for this case.
  autograde(course, root).catch((error: unknown) => {
    console.error('A fault in kmeans-kit itself stopped it:', error);
    process.exit(3);
  });
}
