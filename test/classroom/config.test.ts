import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyConfig } from '../../src/assignment/apply-config';
import { lessonIds, parseConfig } from '../../src/assignment/config';
import { readConfig } from '../../src/assignment/config-file';
import { latenessOf } from '../../src/assignment/lateness';
import { rounded, shareOut, sumOf } from '../../src/assignment/points';
import { parseTime } from '../../src/assignment/times';
import { builtIn } from '../../src/kmeans/course';

const configOf = (settings) =>
  parseConfig(builtIn, JSON.stringify({ lessons: ['lloyd'], ...settings }));
const dated = { due: '2027-03-12 23:59', timeZone: 'America/New_York' };

describe('the config', () => {
  test('takes comments, a byte order mark, trailing commas, and lessons by number', async () => {
    const config = await parseConfig(
      builtIn,
      '\uFEFF// Week 1\n{ "lessons": [2, "Warmup",], "total": 7.5 }',
    );
    expect(config.lessons.map(({ id, worth }) => [id, worth])).toEqual([
      ['warmup', 0],
      ['lloyd', 7.5],
    ]);
  });

  test('the two-week preset is lessons 0 to 7, out of 100', async () => {
    const config = await readConfig(builtIn, 'two-week');
    expect([lessonIds(config).length, lessonIds(config).at(-1)]).toEqual([8, 'iris']);
    expect(config.total).toBe(100);
  });

  test.each([
    [{ totl: 3 }, /"totl" is not a setting. Did you mean "total"/],
    [{ total: '100' }, /"total" must be a number/],
    [{ lessons: ['loyd'] }, /Did you mean "lloyd"/],
    [{ lessons: [0] }, /worth no points/],
    [{ weights: { iris: 1 } }, /not an assigned lesson/],
    [{ weights: {} }, /none for lloyd/],
    [{ weights: [1] }, /"weights" must be names and values/],
    [{ voidedChecks: ['empty-cluster'] }, /Did you mean "lloyd\/empty-cluster"/],
    [{ due: '2027-01-15' }, /needs a "timeZone"/],
    [{ ...dated, due: '01/02/2027' }, /"due" must be a date/],
    [{ ...dated, timeZone: 'EST' }, /must be a time zone/],
    [{ latePenalty: { percentPerDay: 10 } }, /needs a "due"/],
    [{ ...dated, latePenalty: {} }, /"latePenalty.percentPerDay" is missing/],
    [{ formatVersion: 2 }, /Update the kit/],
  ])('refuses %j', (settings, message) => expect(configOf(settings)).rejects.toThrow(message));

  test.each([
    ['{\n"total": 1,\n"total": 2 }', /line 3 gives "total" a second time/],
    ['{\n"total" 1 }', /line 2 is not JSON \(colon expected\)/],
    ['', /not JSON/],
    ['['.repeat(100_000), /nested too deeply/],
  ])('names the fault in broken JSON %#', (text, message) =>
    expect(parseConfig(builtIn, text)).rejects.toThrow(message),
  );
});

test.each([
  ['2027-01-15', '2027-01-15T23:59'],
  ['2027/01/15 9:05', '2027-01-15T09:05:00'],
  ['2027-01-15 09:05 PM', '2027-01-15T21:05:00'],
  ['2027-01-15T09:05:01.123456-08:00', '2027-01-15T09:05:01.123456-08:00'],
  ['2027-01-15 09:05:01 +0100', '2027-01-15T09:05:01+0100'],
  ['Friday, 15 January 2027, 12:05\u202fAM', '2027-01-15T00:05:00'],
  ['Oct 10, 2025 922 PM', '2025-10-10T21:22:00'],
  ['Montag, 15. März 2027, 23:59', '2027-03-15T23:59:00'],
  ['viernes, 15 de enero de 2027, 08:00', '2027-01-15T08:00:00'],
  ['2027-01-15 24:00', '2027-01-15T24:00'],
  ['2027-01-15 24:01', undefined],
  ['2027-01-15 23:59:60', undefined],
  ['2027-02-30 10:00', undefined],
  ['1/2/2027 10:00', undefined],
  ['-', undefined],
])('the time %s', (text, iso) => expect(parseTime(text)).toBe(iso));

describe('lateness', () => {
  const latePenalty = { percentPerDay: 10, maxPercent: 25 };
  const extensions = { S17: '2027-03-20' };
  test.each([
    [{ time: '2027-03-12T23:59:59' }, 'no', 0],
    [{ time: '2027-03-13T04:59:00Z' }, 'no', 0],
    [{ time: '2027-03-13T05:00:00Z' }, 'yes', 10],
    // The clocks go forward on 14 March, and the second day still ends at midnight.
    [{ time: '2027-03-14T23:59' }, 'yes', 20],
    [{ time: '2027-03-15T00:00' }, 'yes', 25],
    [{ time: '2027-03-20T23:00', names: ['s17'] }, 'no', 0],
    [{ time: '2027-03-13T06:59+0200' }, 'no', 0],
    [{ time: '2027-03-12T24:00' }, 'yes', 10],
    [{ time: '2027-03-15T10:00', due: '2027-03-14T12:00' }, 'yes', 10],
    // Half past one comes twice that night, and the student has the benefit of the doubt.
    [{ time: '2027-11-07T01:30-05:00', due: '2027-11-07T01:30' }, 'no', 0],
    [{ markedLate: false }, 'no', 0],
    [{ markedLate: true }, 'yes', 0],
    [{ markedLate: true, names: ['S17'] }, 'unknown', 0],
    [{}, 'unknown', 0],
  ])('%j', async (handIn, late, percent) => {
    const config = await configOf({ ...dated, latePenalty, extensions });
    expect(latenessOf(config, handIn)).toMatchObject({ late, percent });
  });

  test('costs nothing by default', async () => {
    const lateness = latenessOf(await configOf(dated), { time: '2027-04-01T00:00' });
    expect(lateness).toMatchObject({ late: 'yes', percent: 0 });
  });
});

describe('marking', () => {
  const check = (id, score, maxScore) => {
    const status = score ? 'passed' : 'failed';
    return { id, function: 'f', title: id, score, maxScore, status, message: 'secret' };
  };
  const checks = [check('a', 2, 2), check('b', 0, 1), check('empty-cluster', 0, 3)];
  const report = { lessons: [{ id: 'lloyd', score: 2, maxScore: 6, standIns: [], checks }] };

  test('drops voided checks, scales to the total, and then takes the penalty', async () => {
    const settings = { total: 10, voidedChecks: ['lloyd/empty-cluster'] };
    const config = await configOf({ ...settings, ...dated, latePenalty: { percentPerDay: 10 } });
    const marks = applyConfig(config, report, { time: '2027-03-13T10:00' });
    expect(marks).toMatchObject({ score: 6, maxScore: 10, penalty: 0.67 });
    expect(marks.lessons).toMatchObject([{ score: 6.67, report: { score: 2, maxScore: 3 } }]);
  });

  test.each([
    ['full', 3, true],
    ['checks', 3, false],
    ['score', 0, false],
  ])('feedback "%s"', async (feedback, count, tells) => {
    const marks = applyConfig(await configOf({ feedback }), report);
    expect(marks.lessons[0].report.checks).toHaveLength(count);
    expect(JSON.stringify(marks).includes('secret')).toBe(tells);
  });

  test('shares add up to the total, and each is within a hundredth of its exact value', async () => {
    const weights = fc.array(fc.nat(50), { maxLength: 12 }).map((list) => [1, ...list]);
    const property = fc.property(fc.integer({ min: 100, max: 1e6 }), weights, (cents, list) => {
      const shares = shareOut(cents / 100, list);
      expect(sumOf(shares)).toBe(cents / 100);
      for (const [i, share] of shares.entries()) {
        expect(Math.abs(share - ((cents / 100) * list[i]) / sumOf(list))).toBeLessThan(0.01);
      }
    });
    await fc.assert(property, { seed: 1 });
    expect([1.005, 2.675, 1.004].map(rounded)).toEqual([1.01, 2.68, 1]);
  });
});
