// A score belongs to the text that earned it: a verdict counts only while its files are unchanged.
import { computed, effect, signal } from '@preact/signals';
import type { AssignedLesson } from '../../assignment/config';
import { markLesson } from '../../assignment/mark-lesson';
import { sumOf } from '../../assignment/points';
import { isFinished, type LessonReport } from '../../grading/report';
import { findFile } from '../../sandbox/resolve';
import type { StudentFiles } from '../../sandbox/sandbox';
import type { SiteLesson } from '../content';
import { crashedLastTime, inGrader, openJobs } from '../grader/client';
import type { Graded } from '../grader/jobs';
import { assetUrl, lessons } from '../site';
import { fingerprint } from './fingerprint';
import { files, isStarted, recall, remember } from './saved';

/** Grading in the background waits this long after a change, and never runs beside another job. */
const QUIET_MS = 400;

export interface Standing {
  /** On the instructor's scale. 0 unless it is checked. */
  score: number;
  finished: boolean;
  /** `unchecked`: the grader gave no verdict, or the code is held back after a crash. */
  state: 'checked' | 'checking' | 'unchecked';
}

interface Verdict {
  /** Of the lesson's points. Absent if the grader gave no verdict. */
  share?: number;
  finished: boolean;
  /** The stems of the files that it depends on. */
  uses: readonly string[];
  /** Of those files and of the site. Absent from what the first version of the site stored. */
  key: string;
}

/** This tab's own, by lesson. A tab with another version of the site may overwrite the stored ones. */
const ownVerdicts = signal<Record<string, Verdict>>({});

/** The assets' folder is named after all that is in the site, the graders included. */
const version = assetUrl('.').pathname;

const keyOf = (code: StudentFiles, uses: readonly string[]): string =>
  fingerprint(JSON.stringify([version, uses.map((stem) => code.get(findFile(code, stem) ?? ''))]));

/** The points that can be earned without the hidden checks. */
export const worthHere = ({ worth, hiddenWorth = 0 }: AssignedLesson): number =>
  sumOf([worth, -hiddenWorth]);

function derive({ id, assigned }: SiteLesson): Standing {
  const nothing = { score: 0, finished: false };
  if (!isStarted(`${id}.ts`)) return { ...nothing, state: 'checked' };
  const verdict = [ownVerdicts.value[id], recall<Verdict>(`standing/${id}`)].find(
    (each) => each?.key && each.key === keyOf(files.value, each.uses),
  );
  if (!verdict && !crashedLastTime.value) return { ...nothing, state: 'checking' };
  if (verdict?.share === undefined) return { ...nothing, state: 'unchecked' };
  const score = sumOf([verdict.share * worthHere(assigned)]);
  return { score, finished: verdict.finished, state: 'checked' };
}

const standings = computed(() => new Map(lessons.map((lesson) => [lesson.id, derive(lesson)])));

export const standingOf = ({ id }: SiteLesson): Standing => standings.value.get(id)!;

/** The first lesson that waits for a verdict. */
export const outOfDate = computed(() =>
  lessons.find((lesson) => standingOf(lesson).state === 'checking'),
);

/** The extra lessons show once the others are finished, or they are begun. */
export function shownLessons(): SiteLesson[] {
  const isDone = lessons.every(
    (lesson) => lesson.assigned.worth === 0 || standingOf(lesson).finished,
  );
  return lessons.filter(({ id, isExtra }) => isDone || !isExtra || isStarted(`${id}.ts`));
}

export const totalScore = (): number => sumOf(lessons.map((lesson) => standingOf(lesson).score));

/** The report without the checks that count for nobody. */
export const asAssigned = ({ assigned }: SiteLesson, graded: LessonReport): LessonReport =>
  markLesson({ feedback: 'full', lessons: lessons.map((each) => each.assigned) }, assigned, graded)
    .report;

function hold(id: string, verdict: Verdict): void {
  ownVerdicts.value = { ...ownVerdicts.peek(), [id]: verdict };
}

/** Notes how a lesson did with the files `code`. */
export function record(lesson: SiteLesson, code: StudentFiles, { report, uses }: Graded): void {
  // A visit alone saves nothing.
  if (!isStarted(`${lesson.id}.ts`)) return;
  const marked = asAssigned(lesson, report);
  const share = marked.maxScore > 0 ? marked.score / marked.maxScore : 0;
  const verdict = { share, finished: isFinished(marked), uses, key: keyOf(code, uses) };
  hold(lesson.id, verdict);
  remember(`standing/${lesson.id}`, verdict);
}

/** Notes that the grader gave no verdict on `code`, so that it is not asked again and again. */
export function recordFailure({ id }: SiteLesson, code: StudentFiles): void {
  hold(id, { finished: false, uses: [id], key: keyOf(code, [id]) });
}

/** From now on, grades whatever is out of date, one lesson at a time. */
export function keepStandingsFresh(): void {
  let [lastCode, quietSince] = [files.peek(), 0];
  effect(() => {
    const [lesson, code] = [outOfDate.value, files.value];
    if (code !== lastCode) [lastCode, quietSince] = [code, performance.now()];
    if (!lesson || openJobs.value > 0) return;
    const regrade = (): Promise<void> =>
      inGrader(async (jobs) => {
        const graded = await jobs.grade(code, lesson.id);
        if (graded) record(lesson, code, graded);
      }).catch(() => recordFailure(lesson, code));
    const timer = setTimeout(regrade, quietSince + QUIET_MS - performance.now());
    return () => clearTimeout(timer);
  });
}
