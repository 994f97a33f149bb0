import { seededRandom } from '../grading/calls/random';
import type { DrillQuestion, Lesson } from './course';

/** Where a run of drills starts. */
export const freshSeed = (): number => Math.floor(Math.random() * 1e9);

/** For a lesson that has drills. Seeds in a row take them in turn. */
export async function drillOf(lesson: Lesson, seed: number): Promise<DrillQuestion> {
  const { drills } = await lesson.drills!();
  return drills[seed % drills.length](seededRandom(seed));
}
