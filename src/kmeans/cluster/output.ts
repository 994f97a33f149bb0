import { plainText } from '../../common/plain-text';
import type { Sheet } from '../../table/table';
import { colours } from '../../terminal/print';
import type { Result } from './analyse';
import { cautions, describeEvidence } from './cautions';
import type { Data } from './data';
import * as describe from './describe';
import { gridLines } from './grid';
import { clusterRows, trialRows } from './tables';

export function printJson(table: Sheet, data: Data, result: Result, files: string[]): void {
  const { leftOut, incomplete, strays, lines } = data;
  const notes = [
    ...describe.omissions(table, data),
    ...describe.describeLogarithms(result),
    ...cautions(result),
  ];
  console.log(
    JSON.stringify({
      formatVersion: 1,
      ...result,
      lines: Array.from(lines),
      leftOut,
      incomplete,
      strays,
      notes,
      files,
    }),
  );
}

export function printText(
  table: Sheet,
  data: Data,
  result: Result,
  files: string[],
  { dir }: { dir?: string },
): void {
  const width = process.stdout.columns || 100;
  const [heading, columns] = describe.describeInput(table, result).map(plainText);
  const [choice, ...views] = describe.describeChoice(result);
  const paragraphs = [
    [
      colours.bold(heading),
      columns,
      ...[...describe.omissions(table, data), ...describe.describeLogarithms(result)].map(
        plainText,
      ),
    ],
    gridLines(trialRows(result), width),
    [[colours.bold(choice), ...views].join(' ')],
    gridLines(clusterRows(result), width).map(plainText),
    result.descriptions.map(plainText),
    describe.describeQuality(data, result).map(plainText),
    describeEvidence(result),
    cautions(result).map((caution) => colours.yellow(plainText(caution))),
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
