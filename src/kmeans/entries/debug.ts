// Built as dist/debug.js, which the tests in a student's debug/ folder import.
import { complaintAbout, type CheckAddress } from '../../cli/debug/helpers';
import type { AnyFunction } from '../../grading/calls/call';
import { openCourse } from '../open-course';

export { seededRandom } from '../../grading/calls/random';

/** Throws what `kmeans-kit check` would say, unless `fn` passes the check. */
export async function expectToPass(fn: AnyFunction, address: CheckAddress): Promise<void> {
  const complaint = await complaintAbout(await openCourse(address.course), fn, address);
  if (complaint === undefined) return;
  const error = new Error(complaint);
  Error.captureStackTrace(error, expectToPass);
  throw error;
}
