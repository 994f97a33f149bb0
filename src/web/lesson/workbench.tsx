import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Lesson } from '../../course/course';
import { ANSWERS, SCRATCH, type SiteLesson } from '../content';
import { Switch } from '../shell/parts';
import { lessons, site } from '../site';
import { files, isStarted, notice, replaceFile, store } from '../storage/saved';
import { Editor } from './editor';
import type { Fault } from './faults';
import { Hints, Solution } from './help';
import { Results, Status } from './results';
import { ScriptPanel } from './script-panel';
import { useCheck } from './use-check';

type Panel = 'checks' | 'hints' | 'solution';

const PANELS: [Panel, string][] = [
  ['checks', 'Checks'],
  ['hints', 'Hints'],
  ['solution', 'Solution'],
];

function reset(file: string): void {
  replaceFile(file, site.starter[file], 'before a reset');
  notice.value = `${file} is back at the start. What you had written is kept under Your work.`;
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
  const checked = useCheck(lesson);
  const { report, isFresh } = checked;
  const [panel, setPanel] = useState<Panel>('checks');
  const [scriptFaults, setScriptFaults] = useState<Fault[]>([]);
  const faults = useMemo(() => report?.checks.filter(({ status }) => status === 'error'), [report]);

  const others = [...files.value.keys()].filter(
    (path) => !lessons.some(({ id }) => path === `${id}.ts`),
  );
  const paths = [...new Set([`${lesson.id}.ts`, ...others, ANSWERS])];
  const panels = PANELS.filter(
    ([name]) =>
      ({ checks: true, hints: Object.keys(hints).length > 0, solution: site.hasSolutions })[name],
  );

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
      <Editor
        key={file}
        file={file}
        faults={file === SCRATCH ? scriptFaults : isFresh ? faults : undefined}
      />
      {file === SCRATCH ? (
        <ScriptPanel file={file} onFaults={setScriptFaults} />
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
                Write what your figures show in answers.md. It is handed in with your code.
              </p>
            )}
            {panel === 'checks' && <Results {...{ lesson, checked, file }} />}
            {panel === 'hints' && <Hints lesson={lesson} all={hints} report={report} />}
            {panel === 'solution' && <Solution lesson={lesson} />}
          </div>
        </>
      )}
    </section>
  );
}
