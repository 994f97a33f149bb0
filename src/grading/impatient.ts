import { isStall, type Session } from './submission';

const SHARE_OF_THE_LIMIT = 1 / 4;

/**
 * For code that is likely to meet a hang that has been waited out once already. Its first call, which
 * is a small one, is made alone beforehand, and with less time.
 */
export function impatient(session: Session): Session {
  let hasEnded = false;
  return {
    ...session,
    async run(batch) {
      if (!hasEnded) {
        const cpuMs = batch.cpuMs * SHARE_OF_THE_LIMIT;
        const outcomes = await session.run({ ...batch, calls: batch.calls.slice(0, 1), cpuMs });
        if (outcomes.some(isStall)) return outcomes;
        hasEnded = true;
      }
      return session.run(batch);
    },
  };
}
