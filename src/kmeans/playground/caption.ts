// A caption is worked out from what the run did, since a student's code may do anything.
import { assign, squaredDistance, updateCentroids } from '../../../solutions/lloyd';
import type { Point } from '../../../solutions/types';
import { isAlike, isClose } from '../../grading/values/compare';
import { count } from '../../grading/values/show';
import { placeText } from './digits';
import { moveAt, type Run, type Step } from './run';

/** The name of a move, and what it did. `Backticks` mark code. */
export type Caption = [move: string, sentence: string];

/** The points that have a nearer centroid than their own. */
function countMisplaced(points: readonly Point[], { centroids, labels }: Step): number {
  const nearest = assign(points, centroids);
  const distance = (i: number, c: number): number => squaredDistance(points[i], centroids[c]);
  return labels!.filter((c, i) => !isClose(distance(i, c), distance(i, nearest[i]))).length;
}

function assigned(points: readonly Point[], before: Step, now: Step): string {
  const misplaced = countMisplaced(points, now);
  if (misplaced > 0)
    return `${count(misplaced, 'point is', 'points are')} not given to the nearest centroid.`;
  if (!before.labels) return 'Each point joins its nearest centroid.';
  const changed = now.labels!.filter((label, i) => label !== before.labels![i]).length;
  return `${changed > 0 ? count(changed, 'point changes', 'points change') : 'No point changes'} cluster.`;
}

function updated(points: readonly Point[], before: Step, { centroids }: Step): string {
  const means = updateCentroids(points, before.labels!, before.centroids);
  if (centroids.length !== means.length)
    return `The number of centroids goes from ${means.length} to ${centroids.length}.`;
  const isEmpty = (c: number): boolean => !before.labels!.includes(c);
  const c = means.findIndex((mean, i) => !isAlike(mean, centroids[i]));
  if (c >= 0) {
    const rule = isEmpty(c) ? 'it has no points, and should stay at' : 'the mean of its points is';
    return `Centroid ${c} is now at ${placeText(centroids[c])}, but ${rule} ${placeText(means[c])}.`;
  }
  return [...means.keys()].some(isEmpty)
    ? 'A centroid without points stays. Each other moves to the mean of its points.'
    : 'Each centroid moves to the mean of its points.';
}

function ending(points: readonly Point[], last: Step, converged?: boolean): Caption {
  const isSettled =
    countMisplaced(points, last) === 0 &&
    isAlike(updateCentroids(points, last.labels!, last.centroids), last.centroids);
  const state = isSettled ? 'Nothing is left to move' : 'A right loop would go on from here';
  if (converged && isSettled) return ['Converged.', `${state}.`];
  if (converged === undefined) return ['Stopped.', `${state}.`];
  const link = converged === isSettled ? 'and' : 'but';
  return ['Stopped.', `${state}, ${link} \`lloyd\` returned \`converged: ${converged}\`.`];
}

export function captionOf(points: readonly Point[], run: Run, step: number): Caption {
  const { steps, converged } = run;
  const [before, now] = [steps[step - 1], steps[step]];
  if (now.centroids.length === 0)
    return ['Too few points.', 'There must be at least k different ones. Draw some, or lower k.'];
  if (steps.length === 1) return ['Start.', 'There is no move to show.'];
  if (step === 0) return ['Start.', 'Drag a centroid anywhere you like, or press Play.'];
  if (moveAt(step) === 'update') return ['Update.', updated(points, before, now)];
  const sentence = assigned(points, before, now);
  if (step < steps.length - 1) return ['Assign.', sentence];
  const [move, why] = ending(points, now, converged);
  return [move, `${sentence} ${why}`];
}
