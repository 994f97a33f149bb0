import { linesIn } from '../../common/lines';
import type { CheckReport } from '../../grading/report';
import type { StudentFiles } from '../../sandbox/sandbox';
import { logRows } from './failure';
import type { Row } from './row';

/** Whether the student has written code next to the `throw` line that stopped this check. */
function isLeftOver({ place }: CheckReport, files?: StudentFiles): boolean {
  if (!place) return false;
  const lines = linesIn(files?.get(place.file) ?? '');
  const isCode = (line: string): boolean => !/^\s*(\/\/.*)?$/.test(line);
  const before = lines.slice(0, place.line - 1).findLast(isCode);
  const after = lines.slice(place.line).find(isCode);
  const isOwnLine = /^\s*throw\b/.test(lines[place.line - 1] ?? '');
  return isOwnLine && !(before?.trimEnd().endsWith('{') && after?.trim() === '}');
}

/** Why a function counts as not written, where the student may think that it is. */
function surpriseOf(check: CheckReport, files?: StudentFiles): string | undefined {
  const { place, message } = check;
  if (!place) return message;
  if (!isLeftOver(check, files)) return undefined;
  return `${place.file}:${place.line} still throws the TODO. Delete that line once your code is there.`;
}

/** The functions that are not written yet, each given by its first check. */
export function unwrittenRows(checks: readonly CheckReport[], files?: StudentFiles): Row[] {
  if (checks.length === 0) return [];
  const names = checks.map(({ function: name, place }, i) =>
    i === 0 && place ? `${name} (${place.file}:${place.line})` : name,
  );
  const surprises = new Set(checks.flatMap((check) => surpriseOf(check, files) ?? []));
  return [
    { lead: '○ ', text: `Not written yet: ${names.join(', ')}` },
    ...[...surprises].map((text): Row => ({ lead: '  ', text, tone: 'advice' })),
    ...checks.flatMap((check) => logRows(`${check.function} printed:`, check.logs)),
  ];
}
