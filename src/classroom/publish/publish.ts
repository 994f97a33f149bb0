import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lessonIds } from '../../assignment/config';
import { listed } from '../../common/listed';
import type { Course } from '../../course/course';
import { counted } from '../../figures/format';
import { OVERRIDES_FILE, OVERRIDES_HEADER, overridesIn } from '../lists/overrides';
import { holderOf, type Student } from '../lists/student';
import { MARKS } from '../marks/folder';
import { fillInSeen, keyOf, readMarks } from '../marks/marks';
import type { Mark } from '../marks/marks-file';
import { feedbackPage } from '../pages/feedback';
import { indexPage } from '../pages/index';
import { markingPage } from '../pages/marking';
import { PAGE_SCRIPT, pageScript } from '../pages/parts';
import { readResult, studentsOf, type Run } from '../run/records';
import { Comparison } from '../similarity/comparison';
import { findingsOf } from '../similarity/findings';
import type { Code } from '../similarity/given';
import { publishSimilarity } from '../similarity/publish';
import { feedbackZip, inCanvas, inMoodle } from './feedback-zip';
import { canvasCsv, gradesCsv, leftOutOfUpload, moodleCsv, unmarkedCsv } from './gradebooks';
import {
  changesCsv,
  compareWith,
  hasHistory,
  readHistory,
  writeHistory,
  type History,
} from './history';
import { outboxOf, SET_ASIDE, type Contents } from './outbox';
import { feedbackPath, markingPath, OUTPUTS } from './outputs';
import type { Published } from './published';
import { resultsJson } from './results-json';
import { awaitsMarks, markStudent, type Marked, type Row } from './row';
import { addTo, newTally } from './tally';

const HISTORY_LOST =
  'records/history.json was damaged, so this run cannot tell which grades changed. It starts anew.';
const SECOND_UPLOAD =
  'If you upload the worksheet a second time, tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet". Otherwise Moodle skips the changed grades.';

/** What the next run needs to tell that an answer has changed since it was marked. */
function answersSeen(
  silent: readonly Mark[],
  rows: readonly Row[],
): Pick<History, 'answers' | 'seen'> {
  const answers = Object.fromEntries(rows.map((row) => [row.student.id, row.answers]));
  const seen = silent.map((mark) => [
    keyOf(mark),
    mark.seen ?? answers[mark.student]?.[mark.question],
  ]);
  return { answers, seen: Object.fromEntries(seen) };
}

/** Makes all the output from the stored results, holding one student's at a time. */
export async function publish(course: Course, out: string, run: Run): Promise<Published> {
  const { classroom } = run;
  const { config, layout, worksheet } = classroom;
  const overrides = overridesIn(out, classroom);
  const earlier = readHistory(out);
  const marks = readMarks(out, classroom);
  const silent = fillInSeen(marks, earlier);
  const outbox = outboxOf(out, earlier?.written ?? {});
  const outcomes = new Map(run.outcomes);
  const rows: Row[] = [];
  const tally = newTally();
  const comparison = new Comparison<Student>(course, lessonIds(config));

  async function* withPages(): AsyncGenerator<Marked> {
    for (const student of studentsOf(run)) {
      const holder = holderOf(student);
      const outcome = outcomes.get(holder);
      const result = outcome && 'key' in outcome ? readResult(out, holder) : undefined;
      const lost = outcome && !result ? { failure: 'Its result is gone.', ...outcome } : {};
      const override = overrides.get(student.id);
      const marked = markStudent(classroom, student, marks, { ...lost, result, override });
      await outbox.write(feedbackPath(student.id), feedbackPage(course, classroom, marked));
      await outbox.write(markingPath(student.id), markingPage(course, classroom, marked));
      rows.push(marked.row);
      // A group's work counts once.
      if (result?.report && student.id === holder) {
        addTo(tally, config, student, result.report);
        // Most pairs lie across shards, so they are left to `merge`.
        if (!run.shard) comparison.add(student, result.work.files);
      }
      yield marked;
    }
  }
  await outbox.write(OUTPUTS.results, resultsJson(classroom, withPages()));
  await outbox.write(PAGE_SCRIPT, pageScript);

  const findings = findingsOf(comparison.evidence());
  const files: Published['files'] = [];
  async function offer(name: string, purpose: string, content: Contents): Promise<void> {
    await outbox.write(name, content);
    files.push([name, purpose]);
  }
  await offer(
    OUTPUTS.grades,
    'every grade, with a column a lesson',
    gradesCsv(config, rows, findings),
  );
  const unmarked = rows.filter(({ status }) => status === 'unmarked');
  if (unmarked.length > 0) {
    const purpose = `to fill in, and save in ${MARKS}/ under the marker's name`;
    await offer(OUTPUTS.unmarked, purpose, unmarkedCsv(config, rows));
  }
  // A page that only says that grading failed, or that lacks marks, is not worth handing out.
  const students = rows
    .filter((row) => row.status !== 'not graded' && (row.override ?? !awaitsMarks(row.questions)))
    .map((row) => row.student);
  if (layout === 'Canvas') {
    const purpose = `to import in Canvas, as "${config.title}"`;
    await offer(OUTPUTS.canvas, purpose, canvasCsv(config, rows));
    const pages = feedbackZip(out, students, inCanvas);
    await offer(OUTPUTS.canvasFeedback, 'for "Re-Upload Submissions" in Canvas', pages);
  }
  if (worksheet) {
    const purpose = 'to upload in Moodle as the grading worksheet';
    await offer(OUTPUTS.worksheet, purpose, moodleCsv(config, worksheet, rows));
    // Only the worksheet shows whether a folder's number is a participant's or a group's.
    const pages = feedbackZip(out, students, inMoodle);
    await offer(OUTPUTS.moodleFeedback, 'to upload in Moodle as the feedback files', pages);
  }
  const { history, changes, notices } = compareWith(earlier, classroom, rows);
  if (!earlier && hasHistory(out)) notices.push(HISTORY_LOST);
  if (unmarked.length > 0) {
    notices.push(
      `Still unmarked, and so without a score: ${counted(unmarked.length, 'student')}. Mark with \`kmeans-kit mark\` or a spreadsheet, and run \`grade\` again.`,
    );
  }
  if (worksheet && history.changes.length > 0) notices.push(SECOND_UPLOAD);
  if (history.changes.length > 0) {
    await offer(OUTPUTS.changes, 'each grade that a rerun changed', changesCsv(history.changes));
  }

  const published = {
    classroom,
    rows,
    changes,
    findings,
    notices: [
      ...classroom.notices,
      ...marks.notices,
      ...notices,
      ...leftOutOfUpload(classroom, rows),
    ],
    files,
  };
  const codeOf = ({ id }: Student): Code => readResult(out, id)?.work.files ?? {};
  const similarity = await publishSimilarity(comparison, codeOf, outbox);
  await outbox.write(OUTPUTS.index, indexPage(course, published, tally, similarity));
  const { written, edited } = await outbox.close();
  if (edited.length > 0) {
    published.notices.push(
      `You had changed ${listed(edited)}. Your version is now in ${SET_ASIDE}/. A grade that should last goes in ${OVERRIDES_FILE}.`,
    );
  }
  const template = join(out, OVERRIDES_FILE);
  if (!existsSync(template)) writeFileSync(template, OVERRIDES_HEADER, { flag: 'wx' });
  if (config.questions) mkdirSync(join(out, MARKS), { recursive: true });
  // Last, so that a run that is killed before here lists the same changes next time.
  writeHistory(out, { ...history, written, ...(config.questions && answersSeen(silent, rows)) });
  return published;
}
