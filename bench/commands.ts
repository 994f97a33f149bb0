import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median } from '../graders/shared/lists';
import { coreLessons } from '../src/course/course';
import { builtIn } from '../src/kmeans/course';
import { coldVitest } from './baseline';
import { against, KIT, timeNode, type Row } from './measure';
import { lessonRows, type Setting } from './setting';
import { KINDS, solvedFolder, versionsOf } from './work';

/** Cold commands. Vitest takes its turn between ours, so both meet the same machine. */
export async function benchCommands({ scratch, seed, repeats }: Setting): Promise<Row[]> {
  const folder = solvedFolder(scratch, 'commands');
  const baselines: number[] = [];
  const time = (args: string[], before?: () => void): number =>
    median(
      Array.from({ length: repeats }, () => (before?.(), timeNode([KIT, ...args], folder).ms)),
    );

  const checks = new Map(KINDS.map((kind) => [kind, new Map<string, number>()]));
  const searches = new Map<string, number>();
  const reports = new Map<string, number>();
  const wrongFiles = new Map<string, string>();
  const save = (id: string, text: string): void => writeFileSync(join(folder, `${id}.ts`), text);
  const clearReport = (): void => rmSync(join(folder, 'report'), { recursive: true, force: true });

  for (const { id } of coreLessons(builtIn)) {
    const versions = await versionsOf(id, folder, seed);
    wrongFiles.set(id, versions.wrong);
    for (const kind of KINDS) {
      save(id, versions[kind]);
      checks.get(kind)!.set(id, time(['check', id]));
    }
    save(id, versions.wrong);
    searches.set(id, time(['check', id, '--where']) - checks.get('wrong')!.get(id)!);
    save(id, versions.correct);
    reports.set(id, time(['report', id], clearReport));
    baselines.push(coldVitest());
  }

  function wholeCourse(what: string): Row {
    const turns = Array.from({ length: repeats }, () => [
      timeNode([KIT, 'check'], folder).ms,
      coldVitest(),
    ]);
    const [ours, theirs] = [0, 1].map((side) => median(turns.map((turn) => turn[side])));
    return against(`whole course, ${what}`, ours, 'V', theirs, 2);
  }

  const v = median(baselines);
  const rows = [
    ...KINDS.flatMap((kind) =>
      lessonRows(`cold check, ${kind}`, checks.get(kind)!, 'V', v, 0.6, 1),
    ),
    against('search for a bug’s place, median lesson', median([...searches.values()]), 'V', v, 3),
    ...lessonRows('cold report', reports, 'V', v, 1, 1),
    wholeCourse('correct'),
  ];
  save('silhouette', wrongFiles.get('silhouette')!);
  rows.push(wholeCourse('one lesson wrong'));
  for (const command of ['list', 'hint', '--help']) {
    rows.push(against(command, time([command]), 'V', v, 1 / 5));
  }
  for (const [id, text] of wrongFiles) save(id, text);
  return [...rows, wholeCourse('every lesson wrong')];
}
