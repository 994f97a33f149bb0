import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { drawingHtml } from '../../report/lesson';
import { inGrader } from '../grader/client';
import type { ScriptOutput } from '../grader/script';
import { Charted } from '../shell/charted';
import { Icon } from '../shell/icon';
import { Prose } from '../shell/parts';
import { leftOut } from '../site';
import { files } from '../storage/saved';
import type { Fault } from './faults';

/** Runs a script of the student's on request, and shows what it printed and plotted. */
export function ScriptPanel({
  file,
  onFaults,
}: {
  file: string;
  onFaults(faults: Fault[]): void;
}): JSX.Element {
  const [output, setOutput] = useState<ScriptOutput>();
  const [isRunning, setRunning] = useState(false);

  async function run(): Promise<void> {
    setRunning(true);
    const result = await inGrader((jobs) => jobs.runScript(files.value, file, leftOut)).catch(
      ({ message }: Error): ScriptOutput => ({
        logs: [],
        plots: [],
        trouble: { status: 'error', message },
      }),
    );
    if (!result) return;
    setRunning(false);
    setOutput(result);
    onFaults(result.trouble ? [result.trouble] : []);
  }

  const { logs = [], plots = [], trouble } = output ?? {};
  return (
    <>
      <div class="bar">
        <button class="button primary" onClick={run}>
          <Icon name="play" /> Run
        </button>
        <p class="status" role="status" aria-busy={isRunning}>
          {isRunning ? 'Running' : output && (trouble ? 'It stopped early' : 'It ran to the end')}
        </p>
      </div>
      <div class="feedback" tabIndex={0} role="region" aria-label="output">
        {!output && (
          <p class="missing">What your script prints and plots appears here. It is not graded.</p>
        )}
        {logs.length > 0 && <pre class="card output">{logs.join('\n')}</pre>}
        {trouble && (
          <p class="advice">
            <Prose text={trouble.message} />
          </p>
        )}
        {plots.length > 0 && (
          <Charted
            from={[plots]}
            build={(canvasFor) =>
              drawingHtml({ id: file, title: 'Plots', plots, reference: [] }, canvasFor)
            }
          />
        )}
      </div>
    </>
  );
}
