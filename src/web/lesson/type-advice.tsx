import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LessonReport } from '../../grading/report';
import type { StudentFiles } from '../../sandbox/sandbox';
import { files } from '../storage/saved';
import { types } from '../types/client';
import type { TypeProblem } from '../types/service';
import { focusEditor } from './editor';

const MAX_SHOWN = 4;
const NONE: TypeProblem[] = [];

/** The type problems in `paths` as they are now. They are looked for once the verdict `isIn`. */
export function useTypeProblems(paths: readonly string[], isIn: boolean): readonly TypeProblem[] {
  const [found, setFound] = useState<{ of: StudentFiles; problems: TypeProblem[] }>();
  const [current, isLoaded] = [files.value, types.value !== undefined];
  useEffect(() => {
    if (!isIn) return;
    void types.value?.problems(current, paths).then(
      (problems) => setFound({ of: current, problems }),
      () => setFound(undefined),
    );
  }, [current, isLoaded, isIn, paths.join()]);
  return found?.of === current ? found.problems : NONE;
}

/** A misspelt property behaves like some mistake of logic, and a guess at which would mislead. */
export function withoutGuesses(
  report: LessonReport,
  problems: readonly TypeProblem[],
): LessonReport {
  const misspelt = problems.map(({ typoIn }) => typoIn);
  if (!misspelt.some(Boolean)) return report;
  const checks = report.checks.map((check) =>
    misspelt.includes(check.function)
      ? { ...check, mistake: undefined, symptom: undefined, whereNote: undefined }
      : check,
  );
  return { ...report, checks };
}

/** `file` is the one in the editor. */
export function TypeAdvice(props: {
  problems: readonly TypeProblem[];
  file: string;
}): JSX.Element | null {
  const { problems } = props;
  if (problems.length === 0) return null;
  return (
    <div class="advice type-advice">
      <strong>Advice from TypeScript (it costs no points)</strong>
      {problems.slice(0, MAX_SHOWN).map(({ file, line, range, message }) => (
        <p key={`${file} ${range} ${message}`}>
          {file === props.file ? (
            <button class="button" onClick={() => focusEditor(line)}>
              Line {line}
            </button>
          ) : (
            `${file}:${line}:`
          )}{' '}
          {message}
        </p>
      ))}
      {problems.length > MAX_SHOWN && <p>And {problems.length - MAX_SHOWN} more.</p>}
    </div>
  );
}
