import { createContext, Script } from 'node:vm';

/** Only a script can be given a timeout, so the job is called from this one. */
const script = new Script('job()');
const scope = createContext({ job: undefined });

/** A clock limit a little over the CPU limit nearly always spends it at the first try. */
const SLACK = 1.08;
const RETRY_SLACK = 1.3;
const MAX_STRETCH = 8;

export const OUT_OF_TIME = Symbol('out of time');

function cpuMsSince(start: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/**
 * Runs `job`, and stops it once it has used `cpuMs`. Node can only stop it by the clock, so on a
 * busy machine it is started again with longer to run, after `beforeRetry`.
 */
export function withCpuLimit<T>(
  cpuMs: number,
  job: () => T,
  beforeRetry: (clockMs: number) => void = () => {},
): T | typeof OUT_OF_TIME {
  for (let clockMs = cpuMs * SLACK; ; beforeRetry(clockMs)) {
    const start = process.cpuUsage();
    try {
      scope.job = job;
      return script.runInContext(scope, { timeout: Math.ceil(clockMs), displayErrors: false }) as T;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    }
    const used = cpuMsSince(start);
    if (used >= cpuMs) return OUT_OF_TIME;
    clockMs *= Math.min(MAX_STRETCH, (cpuMs / used) * RETRY_SLACK);
  }
}
