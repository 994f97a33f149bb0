import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Lesson } from '../../course/course';
import type { CheckReport } from '../../grading/report';
import { ANSWERS, SCRATCH, type SiteLesson } from '../content';
import { keepOffline } from '../offline/register';
import { Switch } from '../shell/parts';
import { lessons, site } from '../site';
import { files, isStarted, replaceOpenly, store } from '../storage/saved';
import { loadTypes } from '../types/client';
import { Editor, focusEditor, loadEditorHelp } from './editor';
import type { Fault } from './faults';
import { Hints, Solution } from './help';
import { Results, Status } from './results';
import { ScriptPanel, useScript } from './script-panel';
import { TracePanel } from './trace-panel';
import { TypeAdvice, useTypeProblems, withoutGuesses } from './type-advice';
import { useCheck } from './use-check';

type Panel = 'checks' | 'trace' | 'hints' | 'solution';

const PANELS: [Panel, string][] = [
  ['checks', 'Checks'],
  ['trace', 'Trace'],
  ['hints', 'Hints'],
  ['solution', 'Solution'],
];

function reset(file: string): void {
  replaceOpenly(file, site.starter[file], 'before a reset', 'is back at the start');
  // The button is now disabled, and cannot keep the keyboard.
  focusEditor();
}

function faultsOf({ status, message, place, where, whereNote }: CheckReport): Fault[] {
  if (where && whereNote) return [{ ...where, kind: 'place', message: whereNote }];
  return place && status === 'error' ? [{ ...place, kind: 'error', message }] : [];
}

interface Props {
  lesson: SiteLesson;
  hints: Lesson['hints'];
  file: string;
  onFile(file: string): void;
  /** More buttons for the bar above the editor. */
  children: ComponentChildren;
}

export function Workbench({ lesson, hints, file, onFile, children }: Props): JSX.Element {
  const graded = useCheck(lesson);
  const { isFresh } = graded;
  const [panel, setPanel] = useState<Panel>('checks');
  const script = useScript();

  const others = [...files.value.keys()].filter(
    (path) => !lessons.some(({ id }) => path === `${id}.ts`),
  );
  const paths = [...new Set([`${lesson.id}.ts`, ...others, ANSWERS])];
  const isOffered = { hints: Object.keys(hints).length > 0, solution: site.hasSolutions };
  const panels = PANELS.filter(([name]) => ({ checks: true, trace: true, ...isOffered })[name]);

  // Nothing that can wait is fetched before the first verdict.
  useEffect(() => {
    if (!isFresh) return;
    loadTypes();
    loadEditorHelp();
    keepOffline();
  }, [isFresh]);
  const typed = file === SCRATCH ? [file] : paths.filter((path) => path !== SCRATCH);
  const problems = useTypeProblems(typed, isFresh);
  const report = useMemo(
    () => graded.report && withoutGuesses(graded.report, problems),
    [graded.report, problems],
  );
  const checked = { ...graded, report };
  const faults = useMemo(
    () => [
      ...(isFresh ? (report?.checks.flatMap(faultsOf) ?? []) : []),
      ...(script.fault ? [script.fault] : []),
      ...problems.map((problem): Fault => ({ ...problem, kind: 'type' })),
    ],
    [isFresh, report, script.fault, problems],
  );
  const typeAdvice = <TypeAdvice problems={problems} file={file} />;

  return (
    <section class="workbench" aria-label="Your code">
      <div class="bar">
        <Switch
          class="tabs"
          label="Files"
          options={paths.map((path) => [path, path])}
          value={file}
          onChange={onFile}
        />
        <small class="saved">
          {store.problem.value ? 'Not saved' : isStarted(file) && 'Saved'}
        </small>
        {file in site.starter && (
          <button class="button quiet" disabled={!isStarted(file)} onClick={() => reset(file)}>
            Reset
          </button>
        )}
        {children}
      </div>
      <Editor key={file} file={file} faults={faults} />
      {file === SCRATCH ? (
        <ScriptPanel script={script}>{typeAdvice}</ScriptPanel>
      ) : (
        <>
          <div class="bar">
            <Switch
              class="tabs"
              label="Feedback"
              options={panels}
              value={panel}
              onChange={setPanel}
            />
            <Status lesson={lesson} checked={checked} />
          </div>
          <div key={panel} class="feedback" tabIndex={0} role="region" aria-label={panel}>
            {file === ANSWERS && (
              <p class="missing">
                {ANSWERS in site.starter ? 'Answer the questions' : 'Write what your figures show'}{' '}
                in answers.md. It is handed in with your code.
              </p>
            )}
            {panel === 'checks' && typeAdvice}
            {panel === 'checks' && (
              <Results {...{ lesson, checked, file }} hasTypeAdvice={problems.length > 0} />
            )}
            {panel === 'trace' && <TracePanel {...checked} />}
            {panel === 'hints' && <Hints lesson={lesson} all={hints} report={report} />}
            {panel === 'solution' && <Solution lesson={lesson} />}
          </div>
        </>
      )}
    </section>
  );
}
