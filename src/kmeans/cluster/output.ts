import { plainText } from '../../common/plain-text';
import type { Table } from '../../table/table';
import { colours } from '../../terminal/print';
import type { Result } from './analyse';
import type { Data } from './data';
import * as describe from './describe';
import { gridLines } from './grid';
import { clusterRows, trialRows } from './tables';

export function printJson(table: Table, data: Data, result: Result, files: string[]): void {
  const { leftOut, incomplete, strays, used } = data;
  const lines = used.map((i) => table.rows[i].line);
  const notes = [...describe.omissions(table, data), ...describe.cautions(result)];
  console.log(
    JSON.stringify({
      formatVersion: 1,
      ...result,
      lines,
      leftOut,
      incomplete,
      strays,
      notes,
      files,
    }),
  );
}

export function printText(
  table: Table,
  data: Data,
  result: Result,
  files: string[],
  { dir }: { dir?: string },
): void {
  const width = process.stdout.columns || 100;
  const [heading, columns] = describe.describeInput(table, result).map(plainText);
  const [choice, ...views] = describe.describeChoice(result);
  const paragraphs = [
    [colours.bold(heading), columns, ...describe.omissions(table, data).map(plainText)],
    gridLines(trialRows(result), width),
    [[colours.bold(choice), ...views].join(' ')],
    gridLines(clusterRows(result), width).map(plainText),
    describe.describeQuality(data, result).map(plainText),
    describe.cautions(result).map((caution) => colours.yellow(caution)),
    [
      dir === undefined ? 'Wrote:' : 'Your own kMeans found these clusters. Wrote:',
      ...files.map((path) => `  ${plainText(path)}`),
    ],
  ];
  console.log(
    paragraphs
      .filter((lines) => lines.length > 0)
      .map((lines) => lines.join('\n'))
      .join('\n\n'),
  );
}
