import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { drawingHtml } from '../../report/lesson';
import type { StudentFiles } from '../../sandbox/sandbox';
import { SCRATCH } from '../content';
import { inGrader } from '../grader/client';
import type { ScriptOutput } from '../grader/script';
import { Charted } from '../shell/charted';
import { Icon } from '../shell/icon';
import { Prose } from '../shell/parts';
import { leftOut } from '../site';
import { files } from '../storage/saved';
import type { Fault } from './faults';

interface Script {
  run(): Promise<void>;
  /** How it stands, in words. */
  status?: string;
  isRunning: boolean;
  output?: ScriptOutput;
  /** Where it stopped, while the files are those that ran. */
  fault?: Fault;
}

/** Runs scratch.ts on request. */
export function useScript(): Script {
  const [last, setLast] = useState<{ of: StudentFiles; output: ScriptOutput }>();
  const [isRunning, setRunning] = useState(false);

  async function run(): Promise<void> {
    const of = files.value;
    setRunning(true);
    const output = await inGrader((jobs) => jobs.runScript(of, SCRATCH, leftOut)).catch(
      ({ message }: Error): ScriptOutput => ({
        logs: [],
        plots: [],
        trouble: { status: 'error', message },
      }),
    );
    if (!output) return;
    setRunning(false);
    setLast({ of, output });
  }

  const isFresh = last?.of === files.value;
  const trouble = isFresh ? last.output.trouble : undefined;
  const fault = useMemo(
    (): Fault | undefined =>
      trouble?.place && { ...trouble.place, kind: 'error', message: trouble.message },
    [trouble],
  );
  const ending = trouble ? 'It stopped early' : 'It ran to the end';
  const status = isRunning ? 'Running' : isFresh ? ending : last && 'Changed since this run';
  return { run, status, isRunning, output: last?.output, fault };
}

/** What the script printed and plotted, under `children`. */
export function ScriptPanel(props: { script: Script; children: ComponentChildren }): JSX.Element {
  const { run, status, isRunning, output } = props.script;
  const { logs = [], plots = [], trouble } = output ?? {};
  return (
    <>
      <div class="bar">
        <button class="button primary" onClick={run}>
          <Icon name="play" /> Run
        </button>
        <p class="status" role="status" aria-busy={isRunning}>
          {status}
        </p>
      </div>
      <div class="feedback" tabIndex={0} role="region" aria-label="output">
        {props.children}
        {!output && (
          <p class="missing">What your script prints and plots appears here. It is not graded.</p>
        )}
        {trouble && (
          <p class="advice">
            <Prose text={trouble.message} />
          </p>
        )}
        {logs.length > 0 && <pre class="card output">{logs.join('\n')}</pre>}
        {plots.length > 0 && (
          <Charted
            from={[plots]}
            build={(canvasFor) =>
              drawingHtml({ id: SCRATCH, title: 'Plots', plots, reference: [] }, canvasFor)
            }
          />
        )}
      </div>
    </>
  );
}
