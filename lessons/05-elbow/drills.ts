import { brief, type Drill } from 'kmeans-kit';
import { findElbow, inertiaCurve } from '../../solutions/elbow';
import { drill, groupsApart, right, whole, wrong } from '../drill-parts';
import { elbowPlots } from '../plots';

const KS = [2, 3, 4, 5, 6];

const readElbow = drill((random) => {
  const groups = KS[whole(random, 0, KS.length - 1)];
  const curve = inertiaCurve(groupsApart(groups, 10, random).flat(), 9, random);
  /** What centroid number k divides the inertia by. */
  const gain = (k: number): number => curve[k - 2] / curve[k - 1];
  if (findElbow(curve) !== groups || gain(groups) < 2 * gain(groups + 1)) return undefined;
  return {
    prompt: 'How many groups does this curve suggest?',
    plots: elbowPlots('A hidden table', curve),
    keepOrder: true,
    options: KS.map((k) => {
      const [own, next] = [k, k + 1].map((each) => brief(gain(each)));
      if (k < groups)
        return wrong(
          k,
          `Too early: going on to ${k + 1} still divides the inertia by ${next}. The log scale shows such late falls.`,
        );
      if (k > groups)
        return wrong(
          k,
          `Too late: the step to ${k} divides the inertia by only ${own}, so the curve is flat already.`,
        );
      return right(
        k,
        `The step to ${k} divides the inertia by ${own}, and the next by only ${next}. This is where the log curve hangs farthest below the line.`,
      );
    }),
  };
});

export const drills: Drill[] = [readElbow];
