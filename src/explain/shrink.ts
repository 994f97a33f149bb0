import { Random } from 'fast-check';
import { seededGenerator } from '../grading/calls/random';
import { isStall, type Session } from '../grading/calls/submission';
import type { Task } from '../grading/checks/grader';
import type { Finding } from '../grading/judge';
import { runSamples, sampleOf, type Sample, type Trial } from '../grading/samples';

// The budget counts work and not time, so that a counterexample is the same on every machine.
const MAX_ROUNDS = 40;
const CANDIDATES_A_ROUND = 8;
const MAX_CHARACTERS = 100_000;
const MAX_CALLS_A_SAMPLE = 4;

type Judge = (trial: Trial) => Finding | undefined;

/** The same kind of failure on the smallest input that the budget finds. */
export async function shrink(
  session: Session,
  task: Task,
  judge: Judge,
  finding: Finding,
): Promise<Finding> {
  const { trial: start, source } = finding.evidence!;
  if (source.simpler) {
    const { simpler } = source;
    for (const arbitrary of simpler.arbitraries) {
      const drawn = arbitrary.generate(new Random(seededGenerator(0)), undefined);
      const [trial] = await runSamples(session, task, simpler, [
        sampleOf(start.sample.experiment, arbitrary, drawn),
      ]);
      const found = judge(trial);
      if (found?.status === finding.status)
        return { ...found, evidence: { trial, source: simpler } };
    }
  }
  if (source.extraCpuMs || start.sample.calls.length > MAX_CALLS_A_SAMPLE) return finding;

  function* smallerThan({ experiment, arbitrary, drawn }: Sample): Generator<Sample, undefined> {
    for (const candidate of arbitrary.shrink(drawn.value_, drawn.context)) {
      yield sampleOf(experiment, arbitrary, candidate);
    }
  }

  let best = finding;
  let candidates = smallerThan(start.sample);
  for (let round = 0, spent = 0; round < MAX_ROUNDS && spent < MAX_CHARACTERS; round++) {
    const samples = Array.from(
      { length: CANDIDATES_A_ROUND },
      () => candidates.next().value,
    ).filter((sample) => sample !== undefined);
    if (samples.length === 0) break;
    for (const trial of await runSamples(session, task, source, samples, true)) {
      if (trial.outcomes.some(isStall)) return best;
      const smaller = judge(trial);
      if (smaller?.status !== finding.status) continue;
      // Zero is "smaller" to fast-check, but a longer call is no easier for a person.
      if (trial.sample.size <= best.evidence!.trial.sample.size) {
        best = { ...smaller, evidence: { trial, source } };
      }
      candidates = smallerThan(trial.sample);
      break;
    }
    spent += samples.reduce((sum, { size }) => sum + size, 0);
  }
  return best;
}
