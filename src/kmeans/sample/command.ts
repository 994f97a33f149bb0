import { lessonIds } from '../../assignment/config';
import { readConfig } from '../../assignment/config-file';
import { writeNumbered } from '../../common/new-file';
import { plainText } from '../../common/plain-text';
import { counted } from '../../figures/format';
import { kitCommand, shellWord } from '../../terminal/command-line';
import { printCommand } from '../../terminal/print';
import { builtIn } from '../course';
import type { SampleLayout } from './layouts';
import { sampleDownload, sampleWorksheet } from './sample-class';

export interface SampleOptions {
  students: number;
  layout: SampleLayout;
  config: string;
}

export async function sample(
  file: string,
  { students, layout, config }: SampleOptions,
): Promise<void> {
  const lessons = lessonIds(await readConfig(builtIn, config));
  const free =
    (ending: string) =>
    (n: number): string =>
      `${file.replace(/\.zip$/i, '')}${n > 1 ? `-${n}` : ''}${ending}`;
  const zip = writeNumbered(free('.zip'), sampleDownload({ students, layout, lessons, seed: 1 }));
  const words = ['grade', shellWord(zip), '--out', 'sample-grades', '--config', shellWord(config)];
  if (layout === 'moodle') {
    words.push('--worksheet', shellWord(writeNumbered(free('.csv'), sampleWorksheet(students))));
  }
  console.log(plainText(`Wrote ${zip}, with ${counted(students, 'generated submission')}.`));
  printCommand('Grade them:', [kitCommand(), ...words].join(' '));
}
