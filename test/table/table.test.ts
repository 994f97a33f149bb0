import * as fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { findColumn, requireColumn } from '../../src/table/columns';
import { decodeTable, readTable } from '../../src/table/file';
import { readNumbers, requireNumbers } from '../../src/table/numbers';
import { parseSheet, parseTable } from '../../src/table/parse';
import { TableError } from '../../src/table/table';
import { formatCsv, formatRow, harmlessLine } from '../../src/table/write';

const seeded = { seed: 1, numRuns: 300 };
const parse = (text) => parseTable(text, 't.csv');
function numbers(text, options = {}) {
  const { values, strays } = readNumbers({ ...parseSheet(text, 't.csv'), ...options }, 0);
  return { values: [...values], strays: strays.map((i) => parse(text).rows[i].cells[0]) };
}
const columnOf = (...cells) => numbers(`x\tname\n${cells.map((c) => `${c}\ta`).join('\n')}`);

describe('the same table, as people save it', () => {
  const clean = 'name,größe,pay\nZoë,1.5,1200\nSøren,-2.25,980\nAl,3,45000\n';
  test.each([
    ['clean', clean],
    ['BOM and CRLF', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
    ['CR', clean.replaceAll('\n', '\r')],
    ['mixed line ends', clean.replace('\n', '\r\n')],
    ['tabs', clean.replaceAll(',', '\t')],
    ['decimal commas', 'name;größe;pay\nZoë;1,5;1.200\nSøren;-2,25;980\nAl;3;45.000'],
    ['thousands', 'name,größe,pay\nZoë,1.5,"$1,200"\nSøren,−2.25,$980\nAl,3,"$45,000"'],
    ['typed quotes', 'name, größe, pay\n"Zoë", 1.5, "1,200"\nSøren, -2.25, 980\nAl, 3, "45,000"'],
    ['sep line', `sep=;\n${clean.replaceAll(',', ';')}`],
    ['title', `Pay, by person\n\n${clean}`],
    ['padded title', `Report,,\n,,\nExported,2020-01-01,\n${clean},,\n  \n`],
    ['trailing delimiters', clean.replaceAll('\n', ',\n')],
    ['totals', `${clean}Total,2.25,47180\n`],
    ['code fence', `\`\`\`csv\n${clean}\`\`\`\n`],
    ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['UTF-16, big-endian', Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(clean, 'latin1')],
  ])('%s', (_, content) => {
    const table = decodeTable(Buffer.from(content), 't.csv');
    expect(table.columns).toEqual(['name', 'größe', 'pay']);
    expect(table.rows.map(({ cells }) => cells[0])).toEqual(['Zoë', 'Søren', 'Al']);
    expect(requireNumbers(table, 1)).toEqual([1.5, -2.25, 3]);
    expect(requireNumbers(table, 2)).toEqual([1200, 980, 45000]);
  });
});

test.each([
  ['5.1,3.5,a\n4.9,3,b', ['column 1', 'column 2', 'column 3'], 2],
  ['country,2019,2020\nA,1.5,2\nB,3,4', ['country', '2019', '2020'], 2],
  [',0,1\n0,1.5,2\n1,3,4', ['column 1', '0', '1'], 2],
  [',x\n0,1.5\n1,3', ['column 1', 'x'], 2],
  ['a,b,\n1,5,9\n3,4,8', ['a', 'b', 'column 3'], 2],
  ['name,,email\nA,B,C', ['name', 'column 2', 'email'], 1],
  ['name,id,note\nA\nB,7\nC', ['name', 'id', 'note'], 3],
  ['name\nA; B\nC\nD', ['name'], 3],
  ['name,id', ['name', 'id'], 0],
])('finds the header of %j', (text, columns, rows) => {
  expect(parse(text).columns).toEqual(columns);
  expect(parse(text).rows).toHaveLength(rows);
});

test.each([
  ['\n \n', /is empty/],
  ['a,b\n1,2\n3,4,5\n6,7', /line 3: there are 3 cells, ending in "5"/],
  ['a,b\n"x\ny",2\n"open,4\n5,6', /line 4: a cell starts with a quotation mark/],
  ['x\n1,5\n2,7\n3,1', /line 2: .* decimal commas/],
  ['PK\x03\x04', /workbook/],
  ['[{"a":1}]', /JSON/],
  [`x\n${'1\n'.repeat(1_100_000)}`, /more than 1,000,000 rows/],
])('names the cause (%#)', (text, message) => {
  expect(() => decodeTable(Buffer.from(text), 't.csv')).toThrow(message);
});

describe('doubled tabs', () => {
  const cellsIn = (text) => parse(text).rows.map(({ cells }) => cells);

  test('runs of tabs read like single ones, in any rows', async () => {
    const gaps = fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { minLength: 3, maxLength: 8 });
    const property = fc.property(gaps, fc.boolean(), (extra, isNamed) => {
      // Where every row is as long as the others, the empty cells are columns.
      fc.pre(new Set(extra.map(([a, b]) => a + b)).size > 1);
      const rows = extra.map((_, i) => (isNamed && i === 0 ? [...'abc'] : [`${i}.5`, '7', '"2"']));
      const textOf = (more) =>
        rows
          .map(([a, b, c], i) => [a, ...Array(more[i][0]), b, ...Array(more[i][1]), c].join('\t'))
          .join('\n');
      expect(cellsIn(textOf(extra))).toEqual(cellsIn(textOf(extra.map(() => [0, 0]))));
    });
    await fc.assert(property, seeded);
  });

  test('a cell that is really empty stays, under a title too', () => {
    expect(cellsIn('Grains\na\tb\tc\n1\t\t3\n4\t5\t\t6\n7\t8\t9')).toEqual([
      ['1', '', '3'],
      ['4', '5', '6'],
      ['7', '8', '9'],
    ]);
  });

  test.each(['a\tb\tc\n1\t2\t3\n4\t\t\t6\n7\t8\t9', 'name,id,note\nAl,1,x\nLee, Jo,,y'])(
    'refuses %j, where the cells could belong to other columns',
    (text) => expect(() => parse(text)).toThrow(/line 3: there are 4 cells/),
  );
});

test('names a file that is not there', () => {
  expect(() => readTable('no-such.csv')).toThrow('Cannot read no-such.csv: there is no such file.');
});

describe('numbers', () => {
  test('reads the forms that spreadsheets show', () => {
    const cells = [
      '(3)',
      '1e3',
      '+.5',
      '１２',
      "1'234.5",
      '1\u202F234',
      '12,34,567',
      '-€2',
      '7 €',
      '4-',
    ];
    expect(columnOf(...cells).values).toEqual([
      -3, 1000, 0.5, 12, 1234.5, 1234, 1234567, -2, 7, -4,
    ]);
  });

  test('reads the accounting format', () => {
    const cells = [' $  1,200.00 ', ' $-   ', ' $(300.50)', '($2.00)'];
    expect(columnOf(...cells).values).toEqual([1200, 0, -300.5, -2]);
  });

  test('tells missing cells from strays', () => {
    const missing = ['', 'NA', 'n/a', '?'];
    const strays = ['ten', '0x10', 'Infinity', '1e999', '1.2.2020', '1,5', '15%'];
    const column = columnOf('1.5', '2.5', '3.5', ...missing, ...strays);
    expect(column.values.filter(Number.isFinite)).toEqual([1.5, 2.5, 3.5]);
    expect(column.strays).toEqual(strays);
  });

  test('refuses to guess what 1.234 is, until told', () => {
    const text = 'a;b\n987;1\n1.234;2';
    expect(() => numbers(text)).toThrow(/line 3: "1.234" .* could be 1.234 or 1234/);
    expect(numbers(text, { decimalMark: ',' }).values).toEqual([987, 1234]);
  });

  test('names the line of a stray, past blank lines and wrapped cells', () => {
    const table = parse('a,b\n\n1,"x\ny"\nabout 2,z');
    expect(() => requireNumbers(table, 0)).toThrow(/line 5: "about 2" in column "a"/);
  });

  test('reads a plain number exactly as JavaScript does', async () => {
    const cell = fc.stringMatching(/^-?\d{1,10}(\.\d{1,10})?$/);
    const property = fc.property(cell, (text) => {
      expect(numbers(`x\n${text}`).values).toEqual([Number(text)]);
    });
    await fc.assert(property, seeded);
  });

  test('reads back what any of these locales writes', async () => {
    const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN', 'sv-SE');
    const cents = fc.array(fc.integer(), { minLength: 1 });
    const property = fc.property(locale, cents, (name, list) => {
      const values = list.map((cent) => cent / 100);
      const cells = values.map((x) => x.toLocaleString(name, { minimumFractionDigits: 2 }));
      expect(columnOf(...cells).values).toEqual(values);
    });
    await fc.assert(property, seeded);
  });
});

test('finds columns by forgiving names, and never guesses between two', () => {
  const table = parse(' Âge ,Annual Income (k$),x (cm),x (in),e_mail\n');
  const names = ['age', 'annual income (K$)', 'Annual Income', 'x (in)', 'E-Mail', '$', 'y'];
  expect(names.map((name) => findColumn(table, name))).toEqual([
    0,
    1,
    1,
    3,
    4,
    undefined,
    undefined,
  ]);
  expect(findColumn(table, 'years', 'age')).toBe(0);
  expect(() => findColumn(table, 'x')).toThrow(/could be column 3 .* or column 4/);
  expect(() => requireColumn(table, 'y')).toThrow(/no column "y". Its columns are "Âge", /);
});

describe('writing', () => {
  test.each(['=1+1', '+A1', '-1+1', '@SUM(A1)', ' =1', '\t1', '=a\nb', '-e1', '-E1:E2'])(
    '%j is no formula',
    (cell) => expect(formatCsv([[cell]])).toBe(`"'${cell}"\n`),
  );

  test('signed numbers stay numbers', () => {
    expect(formatCsv([[-1, '-2,5', '+3', '-1e-3', '-$4', '-5%', '-', undefined]], ';')).toBe(
      '-1;-2,5;+3;-1e-3;-$4;-5%;-;\n',
    );
  });

  const awkward = fc.string({ unit: fc.constantFrom(...'a1é ,;\t"\n=-|.') });

  test('every cell comes back', async () => {
    const rows = fc.array(fc.tuple(fc.constant('row'), awkward, awkward));
    const property = fc.property(rows, fc.constantFrom(',', ';', '\t'), (cells, delimiter) => {
      const table = parse(formatCsv([['a', 'b', 'c'], ...cells], delimiter));
      const read = table.rows.map((row) => row.cells.map((cell) => cell.replace(/^'/, '')));
      expect(read).toEqual(cells);
    });
    await fc.assert(property, seeded);
  });

  test('cells that Papa Parse wrote come back', async () => {
    const property = fc.property(
      fc.array(fc.tuple(fc.constant('row'), awkward, awkward)),
      (rows) => {
        const table = parse(Papa.unparse([['a', 'b', 'c'], ...rows]));
        expect(table.rows.map(({ cells }) => cells)).toEqual(rows);
      },
    );
    await fc.assert(property, seeded);
  });

  test('a harmless line is one that writing would not change', async () => {
    const line = fc.string({ unit: fc.constantFrom(...'a1,,-.=; '), maxLength: 6 });
    const property = fc.property(line, (text) => {
      if (harmlessLine(',').test(text)) expect(formatRow(text.split(','), ',')).toBe(text);
    });
    await fc.assert(property, seeded);
    expect(harmlessLine(',').test('-1.5,,a')).toBe(true);
    expect(harmlessLine(',').test(`${'1,'.repeat(500)}=`)).toBe(false);
  });

  test('any text gives a rectangular table or a TableError', async () => {
    const property = fc.property(fc.array(awkward), (lines) => {
      let table;
      try {
        table = parse(lines.join('\n'));
      } catch (error) {
        return error instanceof TableError;
      }
      return table.rows.every(({ cells }) => cells.length === table.columns.length);
    });
    await fc.assert(property, seeded);
  });
});
