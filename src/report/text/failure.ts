import { linesIn } from '../../common/lines';
import {
  hasPassed,
  isOnHold,
  type CheckReport,
  type Counterexample,
  type Scored,
} from '../../grading/report';
import type { StudentFiles } from '../../sandbox/sandbox';
import { labelsOf } from '../labels';
import { rowsText, type Row } from './row';
import { whereRows } from './where';

/** A call within this many lines stays whole, so that it can be pasted. */
const CALL_LINES = 4;
const WHOLE_CALL = '(For the whole call, press t in watch mode, or check with --write-test.)';
const VALUE_LINES = 2;

export const scoreText = ({ score, maxScore }: Scored): string | undefined =>
  maxScore > 0 ? `${score}/${maxScore}` : undefined;

/** A check in one line. */
export function checkRow(check: CheckReport): Row {
  const row = { text: `${check.function}: ${check.title}`, score: scoreText(check) };
  if (hasPassed(check)) return { ...row, lead: '✓ ', tone: 'good' };
  if (isOnHold(check)) return { ...row, lead: '○ ', text: `${row.text} (on hold)`, tone: 'quiet' };
  return { ...row, lead: '✗ ', tone: 'bad' };
}

export function logRows(caption: string, logs: readonly string[] = []): Row[] {
  if (logs.length === 0) return [];
  return [
    { lead: '  ', text: caption, tone: 'quiet' },
    ...logs.map((text): Row => ({ lead: '    │ ', text, maxLines: VALUE_LINES })),
  ];
}

function counterexampleRows({ call, expected, actual }: Counterexample, labels: string[]): Row[] {
  const value = (text: string, i: number): Row => {
    return { lead: `    ${labels[i].padEnd(10)}`, text, maxLines: VALUE_LINES };
  };
  return [
    { lead: '    ', text: call, tone: 'code', maxLines: CALL_LINES, whenCut: WHOLE_CALL },
    ...[expected, actual].map(value),
  ];
}

function sourceRows({ place }: CheckReport, files?: StudentFiles): Row[] {
  const line = place && linesIn(files?.get(place.file) ?? '')[place.line - 1];
  if (!place || !line?.trim()) return [];
  return [{ lead: `    ${place.line} │ `, text: line.trim(), tone: 'code', maxLines: VALUE_LINES }];
}

function adviceRows({ followsFrom, mistake, symptom }: CheckReport): Row[] {
  const sentences = followsFrom
    ? [`This may follow from ${followsFrom}, so fix that first.`]
    : [mistake?.explanation ?? symptom, mistake?.question];
  return sentences.flatMap((text): Row[] => (text ? [{ lead: '  ', text, tone: 'advice' }] : []));
}

/** All that is known of a failure, without its heading. With `files`, the line at fault is quoted. */
export function failureRows(check: CheckReport, files?: StudentFiles): Row[] {
  return [
    ...(check.counterexample ? counterexampleRows(check.counterexample, labelsOf(check)) : []),
    { lead: '  ', text: check.message },
    ...sourceRows(check, files),
    ...logRows('That call printed:', check.logs),
    ...adviceRows(check),
    ...whereRows(check, files),
  ];
}

/** A failure as plain text: the call, both answers, what is wrong and the likely mistake. */
export const failureText = (check: CheckReport, files?: StudentFiles): string =>
  rowsText(failureRows(check, files));
