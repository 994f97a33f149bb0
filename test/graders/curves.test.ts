import { expect, test } from 'vitest';
import { hasClearElbow } from '../../graders/05-elbow/curves';
import { elbowChecks } from '../../graders/05-elbow/elbow-checks';
import { samplesOf } from '../../src/grading/samples';

// A typed-in curve passes through no filter, and one without an elbow would fail correct work.
test.each(elbowChecks)('every curve of $id has one clear elbow', (check) => {
  const samples = check.given.flatMap((source) => samplesOf(check, source, 'test'));
  const curves = samples.map(({ drawn }) => drawn.value as number[]);
  expect(curves.filter((curve) => !hasClearElbow(curve))).toEqual([]);
});
