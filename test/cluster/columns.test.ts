import { expect, test } from 'vitest';
import { dataOf } from '../../src/kmeans/cluster/data';
import { parseSheet } from '../../src/table/parse';

const read = (text, options = {}) =>
  dataOf(parseSheet(text, 't.csv'), { scale: 'none', ...options });
const SIZES = [31, 18, 77, 52, 40, 95, 23, 64, 12, 88];

test.each([
  ['name', (i) => `shop ${'abcdefghij'[i]}`, 'text'],
  ['opened', (i) => `2020-01-1${i}`, 'text'],
  ['room', (i) => (i < 5 ? i : 'attic'), 'partly text, such as "attic" in line 7'],
  ['year', () => 2020, 'constant'],
  ['note', () => 'NA', 'empty'],
  ['bonus', (i) => (i < 3 ? i : ''), 'mostly empty'],
  ['anything', (i) => 100 + ((i * 3) % 10), 'row ids or codes'],
  ['CustomerID', (i) => 7 * (i % 4), 'row ids or codes'],
  ['invoice no', (i) => i * i, 'row ids or codes'],
  ['badge', (i) => `00${i * i}`, 'row ids or codes'],
  ['cluster', (i) => i % 3, 'an earlier clustering'],
  ['OrderDate', (i) => 45_000 + i * i, 'dates or years'],
  ['created_at', (i) => 45_000.25 + i * i, 'dates or years'],
  ['Kaufdatum', (i) => 20_240_101 + 100 * i, 'dates or years'],
  ['timestamp', (i) => 1.7e9 + i * i, 'dates or years'],
  ['year', (i) => 2007 + (i % 3), 'dates or years'],
  ['salary', (i) => 45_000 + i * i, undefined],
  ['sales to date', (i) => 45_000 + i * i, undefined],
  ['hours per year', (i) => 1900 + i * i, undefined],
  ['school year', (i) => 1 + (i % 6), undefined],
  ['amount paid', (i) => i * i, undefined],
  ['body mass index', (i) => 18 + i * 2, undefined],
  ['rating', (i) => i % 5, undefined],
])('the column %s', (column, cell, reason) => {
  const rows = SIZES.map((size, i) => `${size},${cell(i)}`);
  expect(read([`size,${column}`, ...rows].join('\n')).leftOut).toEqual(
    reason ? [{ column, reason }] : [],
  );
});

test('leaves out rows with gaps, and names each stray word', () => {
  const data = read('a,b,note\n1,2,\nNA,3,x\n4,ten,x\n\n5,,x\n6,7,NA');
  expect(data.points).toEqual([
    [1, 2],
    [6, 7],
  ]);
  expect(data.incomplete).toEqual([3, 6]);
  expect(data.strays).toEqual([{ line: 4, column: 'b', value: 'ten' }]);
});

test('--columns takes spaces, brackets and commas, and overrides the guesses', () => {
  const text = 'id,Pay (k$),"weight, kg",a,b,ab\n1,2,3,4,5,6\n2,4,6,8,9,1';
  const { columns } = read(text, { columns: 'WEIGHT, kg, pay (k$),id,a,b,a' });
  expect(columns).toEqual(['weight, kg', 'Pay (k$)', 'id', 'a', 'b']);
});

test.each([
  ['a,b\n1,x\n2,y', { columns: 'b' }, /column "b" is text/],
  ['a,b\n1,5\n2,7', { columns: 'a,b', truth: 'B' }, /both --columns and --truth/],
  ['a,b\n1,x\n1,y', {}, /no column to cluster on.\n {2}"a": constant\n {2}"b": text/],
  ['a b\n1 2\n3 4', {}, /separated by spaces/],
  ['a,b\n1,2', {}, /only one row/],
  ['a,b\n1,\n2,\n,3\n,4', {}, /fewer than 2 rows with a number in every column/],
  ['a\n1\n1e200', {}, /line 3: "1e200" .* too large/],
])('refuses %j with %j', (text, options, message) => {
  expect(() => read(text, options)).toThrow(message);
});
