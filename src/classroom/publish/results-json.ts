import { fullMarks } from '../../assignment/config';
import { RECORDS_FORMAT, sha256, type Classroom } from '../run/records';
import { feedbackPath } from './outputs';
import type { Marked } from './row';

function entryOf({ config }: Classroom, { row, result, marks }: Marked): object {
  const { student, status, score = null, penalty, time, lateness, override } = row;
  const files = Object.entries(result?.work.files ?? {}).map(([name, text]) => [
    name,
    sha256(text),
  ]);
  return {
    id: student.id,
    name: student.name,
    group: student.group?.name,
    status,
    score,
    maxScore: fullMarks(config),
    lessons: marks?.lessons.map((each) => ({ ...each, report: undefined })) ?? [],
    questions: config.questions && row.questions,
    penalty,
    time,
    lateness,
    override,
    problems: row.problems,
    remarks: row.remarks,
    files: Object.fromEntries(files),
    answers: result?.work.answers,
    received: result?.work.received,
    feedback: feedbackPath(student.id),
    report: result?.report,
  };
}

/** One JSON document, made a student at a time and with a line for each. */
export async function* resultsJson(
  classroom: Classroom,
  students: AsyncIterable<Marked>,
): AsyncGenerator<string> {
  const { kit, course, seed, layout, config } = classroom;
  const head = JSON.stringify({ formatVersion: RECORDS_FORMAT, kit, course, seed, layout, config });
  yield `${head.slice(0, -1)},"students":[`;
  let separator = '\n';
  for await (const marked of students) {
    yield separator + JSON.stringify(entryOf(classroom, marked));
    separator = ',\n';
  }
  yield '\n]}\n';
}
