import { expect, test } from 'vitest';
import { noise } from '../../datasets/shapes';
import * as checks from '../../graders/14-evidence/curve-bounds';
import { upTo } from '../../graders/shared/lists';
import { chooseByGap, gapCurve } from '../../solutions/evidence';
import { mean } from '../../solutions/warmup';
import { seededRandom } from '../../src';
import { read } from './course';

const deviation = (values) => Math.sqrt(mean(values.map((x) => (x - mean(values)) ** 2)));

test.each([
  ['groups', checks.GROUPS, 3],
  ['even points', checks.EVEN, 2],
])('on %s, a right gap curve is seven deviations inside each bound', (_, points, maxK) => {
  const curves = upTo(200).map((seed) =>
    gapCurve(points, maxK, seededRandom(seed + 2), checks.BASELINES),
  );
  for (const [i, due] of checks.longRun(points, maxK).entries()) {
    const gaps = curves.map((curve) => curve[i].gap - due.gap);
    expect(Math.abs(mean(gaps)) + 7 * deviation(gaps)).toBeLessThan(checks.allowance(due));
    const ratios = curves.map((curve) => Math.log(curve[i].error / due.error));
    const [low, high] = checks.ERROR_RATIOS.map(Math.log);
    expect(mean(ratios) - 7 * deviation(ratios)).toBeGreaterThan(low);
    expect(mean(ratios) + 7 * deviation(ratios)).toBeLessThan(high);
  }
});

test('the lesson says how often the rule sees through noise', () => {
  const seenThrough = upTo(200).filter((seed) => {
    const { points } = noise({ count: 90, seed });
    return chooseByGap(gapCurve(points, 6, seededRandom(seed + 200))) === 1;
  }).length;
  expect(read('lessons/14-evidence/README.md')).toContain(
    `said 1 for ${seenThrough}, and found clusters in the other ${200 - seenThrough}`,
  );
});
