import type { Findings } from '../grading/attempt';
import type { Session } from '../grading/calls/submission';
import { headingsOf, type Task } from '../grading/checks/grader';
import type { Diagnosis } from '../grading/checks/mistake';
import { hasStalled, judgeByRule, judgeTrial, type Finding } from '../grading/judge';
import type { CheckReport } from '../grading/report';
import { runSamples, type Trial } from '../grading/samples';
import { behaviourOf } from './behaviour';
import { exhibit } from './counterexample';
import { diagnose, diagnoseRule } from './diagnose';
import { asRepeatedCall, KEEPS_STATE, OUTLIVES_THE_CALL } from './left-over';
import { shrink } from './shrink';
import { symptomOf } from './symptoms';

type Explanation = Pick<CheckReport, 'mistake' | 'symptom' | 'followsFrom'>;

function told({ id, name, explanation, question }: Diagnosis): Explanation {
  return {
    mistake: {
      id,
      name,
      explanation: `This looks like ${name}${explanation ? `: ${explanation}` : '.'}`,
      question,
    },
  };
}

const isExplicable = (finding: Finding | undefined): finding is Finding =>
  finding?.evidence !== undefined && finding.status !== 'todo' && !hasStalled(finding);

/** The findings as they stand, as a report. */
export function reportFindings(
  task: Task,
  findings: Findings,
  explanationOf: (index: number) => Explanation = () => ({}),
): Promise<CheckReport[]> {
  return Promise.all(
    headingsOf(task).map(async (heading, i): Promise<CheckReport> => {
      const finding = findings[i];
      if (!finding) return { ...heading, score: heading.maxScore, status: 'passed', message: '' };
      const { status, message, place } = finding;
      const shown = await exhibit(task, finding);
      return { ...heading, score: 0, status, message, place, ...shown, ...explanationOf(i) };
    }),
  );
}

/**
 * The findings as a report, with the first failure shrunk and the mistake named. `reopen` gives a
 * fresh load, in which a counterexample shows whether it stands on its own.
 */
export async function explainFindings(
  task: Task,
  found: Findings,
  reopen: () => Promise<Session | undefined>,
): Promise<CheckReport[]> {
  const session = found.some(isExplicable) && !found.some(hasStalled) && (await reopen());
  if (!session) return reportFindings(task, found);

  const findings = [...found];
  const explanations = new Map<number, Explanation>();

  const failed = [...task.checks.keys()].filter((i) => isExplicable(findings[i]));
  if (failed.length > 0) {
    const [first] = failed;
    const judge = (trial: Trial): Finding | undefined =>
      judgeTrial(task, task.checks[first], trial);
    const { trial, source } = findings[first]!.evidence!;
    const repeated = await asRepeatedCall(session, task, findings[first]!);
    // A pair of calls that agree has left nothing behind that matters.
    const [alone] = repeated ? [] : await runSamples(session, task, source, [trial.sample]);
    let explanation: Explanation = {};
    if (repeated) {
      findings[first] = repeated;
      const mistake = await diagnose(task, behaviourOf(task, session));
      explanation = mistake ? told(mistake) : { symptom: OUTLIVES_THE_CALL };
    } else if (judge(alone)) {
      findings[first] = await shrink(session, task, judge, findings[first]!);
      const behaviour = behaviourOf(task, session);
      const mistake = await diagnose(task, behaviour);
      explanation = mistake ? told(mistake) : { symptom: await symptomOf(task, behaviour) };
    } else if (!alone.outcomes.some(({ usedMathRandom }) => usedMathRandom)) {
      explanation = { symptom: KEEPS_STATE };
    }
    for (const i of failed) explanations.set(i, explanation);
  }

  for (const [r, rule] of task.rules.entries()) {
    const i = task.checks.length + r;
    const finding = findings[i];
    if (!isExplicable(finding)) continue;
    const judge = (trial: Trial): Finding | undefined => judgeByRule(task, rule, trial);
    findings[i] = await shrink(session, task, judge, finding);
    explanations.set(i, told(await diagnoseRule(task, rule, finding)));
  }

  return reportFindings(task, findings, (i) => explanations.get(i) ?? {});
}
