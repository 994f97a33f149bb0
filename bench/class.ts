import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median } from '../graders/shared/lists';
import { coldVitest } from './baseline';
import { against, KIT, preload, timeNode, type Row } from './measure';
import type { Setting } from './setting';

const PRINT_PEAK = preload(`
  process.on('exit', () => console.log('peak ' + process.resourceUsage().maxRSS));
`);

interface ClassRun {
  msEach: number;
  peakMb: number;
  v: number;
  /** Its folder, in the scratch folder. */
  out: string;
}

/** Generated submissions, all different, of which one in twenty never ends. */
function gradeClass(
  { scratch, seed, repeats }: Setting,
  students: number,
  config: string,
): ClassRun {
  const name = `class-${students}-${config}`;
  timeNode(
    [KIT, 'sample', `${name}.zip`, '--students', `${students}`, '--config', config],
    scratch,
  );
  const before = Array.from({ length: repeats }, coldVitest);
  const grade = ['grade', `${name}.zip`, '--out', name, '--config', config, '--seed', `${seed}`];
  const { ms, output } = timeNode([...PRINT_PEAK, KIT, ...grade], scratch);
  const peakKb = Math.max(
    ...[...output.matchAll(/^peak (\d+)$/gm)].map((match) => Number(match[1])),
  );
  const v = median([...before, ...Array.from({ length: repeats }, coldVitest)]);
  return { msEach: ms / students, peakMb: peakKb / 1024, v, out: name };
}

export async function benchClass(setting: Setting): Promise<Row[]> {
  const short = gradeClass(setting, 300, 'two-week');
  const papers = timeNode([KIT, 'papers', short.out, '--seed', `${setting.seed}`], setting.scratch);
  return [
    against('grade 300, lessons 0 to 7, a student', short.msEach, 'V', short.v, 1.2),
    {
      what: 'papers for 300, lessons 0 to 7',
      measured: `${(papers.ms / 1000).toFixed(0)} s (${(papers.ms / 300 / short.v).toFixed(2)} V a student)`,
      target: '< 120 s on two cores',
      met: papers.ms < 120_000,
    },
  ];
}

/** On the quick lessons, where any cost that grows with the class shows most. */
export async function benchLargeClass(setting: Setting): Promise<Row[]> {
  writeFileSync(join(setting.scratch, 'quick.json'), '{ "lessons": [0, 1, 2, 3] }');
  const [small, large] = [300, 3000].map((size) => gradeClass(setting, size, 'quick.json'));
  const growth = (what: string, field: 'msEach' | 'peakMb', unit: string): Row => ({
    what: `grade 3,000 against 300: ${what}`,
    measured: `${(large[field] / small[field]).toFixed(2)} × (${large[field].toFixed(0)} and ${small[field].toFixed(0)} ${unit})`,
    target: '≤ 1.20 ×',
    met: large[field] <= 1.2 * small[field],
  });
  return [growth('time a student', 'msEach', 'ms'), growth('peak memory', 'peakMb', 'MB')];
}
