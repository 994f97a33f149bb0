// Gradescope's limits without a container, which a test may not have the right to make. Linux only.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

/** Half of the period in which Linux shares out a container's CPU time. */
const SLICE_MS = 50;

/** A process may end at any moment. */
function unlessGone(action, otherwise?) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

const read = (pid, file) => unlessGone(() => readFileSync(`/proc/${pid}/${file}`, 'utf8'), '');
const megabytesOf = (pid) => Number(/VmHWM:\s+(\d+)/.exec(read(pid, 'status'))?.[1] ?? 0) / 1024;

function familyOf(pid) {
  const children = read(pid, `task/${pid}/children`).match(/\d+/g) ?? [];
  return [pid, ...children.map(Number).flatMap(familyOf)];
}

/**
 * Runs a program and its descendants on one core, and stops them half of the time. Gives the highest
 * sum of the peak memory of those that were alive together, and the most that were.
 */
export async function onHalfACpu(program, env) {
  const [, core] = /Cpus_allowed_list:\s+(\d+)/.exec(read('self', 'status'));
  const child = spawn('taskset', ['--cpu-list', core, program], { env, stdio: 'ignore' });
  const peak = { megabytes: 0, processes: 0 };
  while (child.exitCode === null && child.signalCode === null) {
    const family = familyOf(child.pid);
    const megabytes = family.reduce((sum, pid) => sum + megabytesOf(pid), 0);
    peak.megabytes = Math.max(peak.megabytes, megabytes);
    peak.processes = Math.max(peak.processes, family.length);
    for (const signal of ['SIGSTOP', 'SIGCONT']) {
      for (const pid of family) unlessGone(() => process.kill(pid, signal));
      await setTimeout(SLICE_MS);
    }
  }
  return peak;
}
