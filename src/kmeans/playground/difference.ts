import { squaredDistance } from '../../../solutions/lloyd';
import type { Point } from '../../../solutions/types';
import { isAlike, isClose } from '../../grading/values/compare';
import { count } from '../../grading/values/show';
import { placeText } from './digits';
import type { Run, Step } from './run';

export interface Difference {
  step: number;
  message: string;
  /** The points that got another label. */
  points: Point[];
}

function differenceIn(
  points: readonly Point[],
  ours?: Step,
  theirs?: Step,
): Omit<Difference, 'step'> | undefined {
  const said = (message: string): Omit<Difference, 'step'> => ({ message, points: [] });
  if (!theirs) return said('Your code has stopped, but the reference goes on.');
  if (!ours) return said('The reference has converged, but your code goes on.');
  if (theirs.centroids.length !== ours.centroids.length) {
    return said(
      `You have ${count(theirs.centroids.length, 'centroid')}, and the reference has ${ours.centroids.length}.`,
    );
  }
  const c = ours.centroids.findIndex((centroid, i) => !isAlike(centroid, theirs.centroids[i]));
  if (c >= 0) {
    return said(
      `Your centroid ${c} is at ${placeText(theirs.centroids[c])}, and the reference’s at ${placeText(ours.centroids[c])}.`,
    );
  }

  const others = [...points.keys()].filter((i) => ours.labels?.[i] !== theirs.labels?.[i]);
  if (others.length === 0) return undefined;
  const distance = (i: number, { labels }: Step): number =>
    squaredDistance(points[i], ours.centroids[labels![i]]);
  const wrong = others.filter((i) => !isClose(distance(i, ours), distance(i, theirs)));
  const [first] = wrong;
  const message =
    wrong.length === 0
      ? 'The ringed points are equally near two centroids, so both labels are right. The runs may part from here.'
      : `Your labels differ at ${count(wrong.length, 'ringed point')}. You give ${placeText(points[first])} to centroid ${theirs.labels![first]}, but centroid ${ours.labels![first]} is nearer.`;
  return { message, points: (wrong.length > 0 ? wrong : others).map((i) => points[i]) };
}

export function firstDifference(
  points: readonly Point[],
  reference: Run,
  student: Run,
): Difference | undefined {
  for (let step = 0; step < Math.max(reference.steps.length, student.steps.length); step++) {
    const difference = differenceIn(points, reference.steps[step], student.steps[step]);
    if (difference) return { step, ...difference };
  }
  if (student.converged === undefined || student.converged === reference.converged)
    return undefined;
  const message = `The centroids and labels match, but your \`lloyd\` returned \`converged: ${student.converged}\`.`;
  return { step: reference.steps.length - 1, message, points: [] };
}
