import { offeredLessons } from '../../assignment/assignment';
import type { Course, Lesson } from '../../course/course';
import type { LessonReport } from '../../grading/report';
import { standingOf, type Standing } from '../../report/standing';
import { readFolder } from '../../sandbox/node/read-folder';
import { findFile } from '../../sandbox/resolve';
import type { Sandbox, StudentFiles } from '../../sandbox/sandbox';
import { updateProgress } from '../folder/progress';
import { currentLesson, keepVerdicts, knownStandings } from '../folder/standings';
import { shownLessons } from '../show/course-rows';
import { extrasMaker, type Extras } from './extras';
import { warmGrader, type WarmGrader } from './grader';
import { changedPaths, watchSaves, type Saves } from './saves';

/** What is known of the last save. */
export interface Checked extends Extras {
  report: LessonReport;
  seed: number;
  time: Date;
}

export type News = 'checking' | 'hang' | 'verdict' | 'extras' | 'trouble';

/** A student's folder under watch: the lesson in hand, and its verdict as of the last save. */
export class Workbench {
  readonly lessons: Lesson[];
  lesson: Lesson;
  files: StudentFiles;
  standings: Standing[] = [];
  /** Undefined from a save until its verdict is in, so that no stale one can be shown. */
  verdict?: Checked;
  /** While there is no verdict: what is known of this save, once a function has hung. */
  soFar?: LessonReport;
  /** Why the folder cannot be read just now. */
  trouble?: string;

  private readonly grade: WarmGrader;
  private readonly extras = extrasMaker();
  private saves?: Saves;
  private checks = 0;

  constructor(
    readonly course: Course,
    readonly folder: string,
    sandbox: Sandbox,
    private readonly tell: (news: News) => void,
  ) {
    this.lessons = offeredLessons(course);
    this.lesson = this.lessons[0];
    this.files = readFolder(folder);
    this.grade = warmGrader(course, sandbox);
  }

  async start(lesson: Lesson | undefined, poll: boolean): Promise<void> {
    await this.refreshStandings();
    this.saves = watchSaves(this.folder, this.files, poll, {
      onSave: (files) => void this.onSave(files),
      onTrouble: (trouble) => {
        if (trouble === this.trouble) return;
        this.trouble = trouble;
        this.tell('trouble');
      },
    });
    await this.check(
      lesson ?? currentLesson(this.course, this.folder, this.standings) ?? this.lessons.at(-1),
    );
  }

  get standing(): Standing {
    return this.standings[this.lessons.indexOf(this.lesson)];
  }

  /** A save in another lesson's file shows that the student has turned to that lesson. */
  private onSave(files: StudentFiles): Promise<void> {
    const changed = changedPaths(this.files, files);
    const saved = this.lessons.filter(({ id }) => changed.includes(findFile(files, id) ?? ''));
    this.files = files;
    return this.check(saved.length === 1 ? saved[0] : this.lesson);
  }

  async check(lesson: Lesson = this.lesson): Promise<void> {
    const { folder, files } = this;
    const turn = ++this.checks;
    const isLatest = (): boolean => turn === this.checks;
    this.lesson = lesson;
    this.verdict = this.soFar = undefined;
    this.extras.cancel();
    this.tell('checking');

    const graded = await this.grade(files, [lesson], isLatest, (soFar) => {
      if (!isLatest()) return;
      this.soFar = soFar;
      this.tell('hang');
    });
    // A save may have happened whose event is still on its way.
    if (graded) this.saves?.look();
    if (!graded || !isLatest()) return;

    const [report] = graded.report.lessons;
    const verdict: Checked = { report, seed: graded.report.seed, time: new Date() };
    this.verdict = verdict;
    this.standings[this.lessons.indexOf(lesson)] = standingOf(report);
    this.tell('verdict');

    keepVerdicts(this.course, folder, files, graded.submission, [report]);
    this.extras.make(
      { origin: this.course.origin, folder, files, report, seed: verdict.seed },
      (part) => {
        Object.assign(verdict, part);
        if (isLatest()) this.tell('extras');
      },
    );
  }

  /** Grades the lessons whose files have changed since their last verdict. */
  async refreshStandings(): Promise<void> {
    const { folder, files } = this;
    const known = knownStandings(this.course, folder, files);
    const stale = this.lessons.filter((_, i) => !known[i]);
    const graded = await this.grade(files, stale, () => files === this.files);
    if (!graded) return;
    const { lessons } = graded.report;
    if (stale.length > 0) keepVerdicts(this.course, folder, files, graded.submission, lessons);
    this.standings = this.lessons.map(
      (each, i) => known[i] ?? standingOf(lessons[stale.indexOf(each)]),
    );
  }

  /** Turns to the next unfinished lesson, and says whether there was one. */
  async next(): Promise<boolean> {
    const here = this.lessons.indexOf(this.lesson);
    if (here === 0) updateProgress(this.folder, (progress) => (progress.skippedWarmUp = true));
    await this.refreshStandings();
    const later = [...shownLessons(this.course, this.standings)].find(
      ([each, { finished }]) => this.lessons.indexOf(each) > here && !finished,
    )?.[0];
    const next = later ?? currentLesson(this.course, this.folder, this.standings);
    if (!next || next === this.lesson) return false;
    await this.check(next);
    return true;
  }

  close(): void {
    this.checks++;
    this.saves?.close();
    this.extras.close();
  }
}
