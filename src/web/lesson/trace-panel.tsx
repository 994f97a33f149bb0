import type { JSX } from 'preact';
import type { Trace } from '../../explain/trace';
import { firstProblem } from '../../grading/report';
import { traceHtml } from '../../report/trace';
import { inGrader } from '../grader/client';
import { Loaded } from '../shell/parts';
import { files } from '../storage/saved';
import type { Checked } from './use-check';

/** The first failing call, run through the student's code. */
export function TracePanel({ report, isFresh }: Checked): JSX.Element {
  if (!isFresh) return <p class="loading">Checking…</p>;
  const check = report && firstProblem(report);
  if (!check?.counterexample) {
    return <p class="missing">When a call fails, its way through your code shows here.</p>;
  }
  const load = (): Promise<Trace | undefined> =>
    inGrader((jobs) => jobs.trace(files.value, report!.id, check));
  return (
    <>
      <pre class="card output">{check.counterexample.call}</pre>
      {/* Once the place of the bug is known, the trace follows the function that holds it. */}
      <Loaded key={check.whereNote} load={load}>
        {(trace) =>
          trace ? (
            <div dangerouslySetInnerHTML={{ __html: traceHtml(trace).markup }} />
          ) : (
            <p class="missing">This call could not be followed.</p>
          )
        }
      </Loaded>
    </>
  );
}
