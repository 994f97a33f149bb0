import { computed } from '@preact/signals';
import { count } from '../../grading/show';
import { inGrader } from '../grader/client';
import { lessons } from '../site';
import { files, isStarted, remember, replaceFile } from './saved';
import { record } from './standing';

/** The student's reading of their figures, which travels with the code. */
export const ANSWERS = 'answers.md';

// Fetched as soon as there is work, so that it can still be rescued when the network is gone.
const hasWork = computed(() => [...files.value.keys()].some(isStarted));
hasWork.subscribe((isSo) => isSo && import('../../classroom/pack').catch(() => {}));

export async function downloadWork(): Promise<void> {
  const { PACK_NAME, packWork } = await import('../../classroom/pack');
  const zip = packWork(files.value) as Uint8Array<ArrayBuffer>;
  const href = URL.createObjectURL(new Blob([zip], { type: 'application/zip' }));
  Object.assign(document.createElement('a'), { href, download: PACK_NAME }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Brings every lesson's standing up to date, one after another. */
export async function regrade(): Promise<void> {
  for (const lesson of lessons) {
    if (!isStarted(`${lesson.id}.ts`)) {
      remember(`standing/${lesson.id}`, undefined);
      continue;
    }
    // A lesson that cannot be graded now says why when it is opened.
    const report = await inGrader((jobs) => jobs.grade(files.value, lesson.id)).catch(() => {});
    if (report) record(lesson, report);
  }
}

/** Takes in a zip or loose files, found as `grade` finds them. Gives sentences on how it went. */
export async function uploadWork(chosen: readonly File[]): Promise<string[]> {
  const { findWork } = await import('../../classroom/intake/find-work');
  const work = await findWork(
    chosen.map((file) => ({
      path: file.name,
      kind: 'file',
      size: file.size,
      read: async () => new Uint8Array(await file.arrayBuffer()),
    })),
  );
  // The editor shows a lesson as NAME.ts, and imports prefer that name too.
  const found = Object.entries(work.files).map(([path, text]) => [
    lessons.some(({ id }) => path.replace(/\.\w+$/, '') === id) ? path.replace(/\w+$/, 'ts') : path,
    text,
  ]);
  if (found.length === 0)
    return ['No lesson file was found, so nothing was changed.', ...work.problems];
  if (work.answers !== undefined) found.push([ANSWERS, work.answers]);

  const kept = found.filter(([path, text]) => replaceFile(path, text, 'before an upload'));
  void regrade();
  const note =
    kept.length > 0 ? ` What was in ${kept.map(([path]) => path).join(', ')} is kept below.` : '';
  return [`Took in ${count(found.length, 'file')}.${note}`, ...work.problems];
}
