import type { Config } from '../../../assignment/config';
import { jsonText } from '../../../common/json-text';
import type { Course } from '../../../course/course';
import type { Files } from '../../../handout/files';
import { builtKit } from '../../../handout/kit-files';
import { TERMS_FILE, type Terms } from '../../../handout/terms';
import runAutograder from './run_autograder.sh?raw';
import setup from './setup.sh?raw';

/** Only course staff can open an autograder, so it holds the whole config, the seed and the hidden checks. */
export async function autograderFiles(
  course: Course,
  config: Config,
  seed: number,
): Promise<Files> {
  return {
    'setup.sh': setup,
    run_autograder: runAutograder,
    [TERMS_FILE]: jsonText({ config, seed } satisfies Terms),
    'package.json': jsonText({ private: true, type: 'module' }),
    ...(await builtKit(course, config, 'staff')),
  };
}
