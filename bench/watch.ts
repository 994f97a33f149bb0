import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { median } from '../graders/shared/lists';
import { coreLessons } from '../src/course/course';
import { builtIn } from '../src/kmeans/course';
import { watchingVitest } from './baseline';
import { KIT, preload, startWatcher, type Row } from './measure';
import { lessonRows, type Setting } from './setting';
import { KINDS, solvedFolder, versionsOf } from './work';

/** Makes the pipes pass for a tall terminal, which needs no native module. */
const AS_TERMINAL = preload(`
  Object.assign(process.stdout, { isTTY: true, rows: 200, columns: 100, hasColors: () => false });
  Object.assign(process.stdin, { isTTY: true, setRawMode() { return this; } });
`);

/** People do not save twice in a second. Pictures and type advice get done meanwhile. */
const BETWEEN_SAVES_MS = 900;

/** The functions that call the one that hangs are still being tried when its message appears. */
const AFTER_A_HANG_MS = 1500;

/** Up to the start of a function's body. */
const OPENING = {
  first: /\nexport function [^]*?\{\n/,
  last: /[^]*\nexport function [^]*?\{\n/,
};

export async function benchWatch({ scratch, seed, repeats }: Setting): Promise<Row[]> {
  const folder = solvedFolder(scratch, 'watch');
  const vitest = await watchingVitest();
  const baselines: number[] = [];
  const times = new Map(KINDS.map((kind) => [kind, new Map<string, number>()]));
  const hangs = new Map(Object.keys(OPENING).map((where) => [where, new Map<string, number>()]));
  let saves = 0;

  for (const { id } of coreLessons(builtIn)) {
    const versions = await versionsOf(id, folder, seed);
    const watcher = startWatcher([...AS_TERMINAL, KIT, 'watch', id], folder);

    // What a file prints while it loads appears with its verdict, and so marks which save that is.
    async function save(text: string): Promise<number> {
      const mark = `save ${saves++};`;
      await pause(BETWEEN_SAVES_MS);
      return watcher.timeUntil(new RegExp(`│ ${mark}`), () =>
        writeFileSync(join(folder, `${id}.ts`), `${text}\nconsole.log('${mark}');\n`),
      );
    }

    await watcher.timeUntil(/✓/);
    const samples = KINDS.map((): number[] => []);
    for (let round = 0; round < repeats; round++) {
      for (const [i, kind] of KINDS.entries()) samples[i].push(await save(versions[kind]));
    }
    for (const [i, kind] of KINDS.entries()) times.get(kind)!.set(id, median(samples[i]));
    for (const [where, pattern] of Object.entries(OPENING)) {
      hangs.get(where)!.set(id, await save(versions.correct.replace(pattern, '$&for (;;);\n')));
      await pause(AFTER_A_HANG_MS);
    }
    await watcher.stop();
    writeFileSync(join(folder, `${id}.ts`), versions.correct);
    await pause(BETWEEN_SAVES_MS);
    baselines.push(await vitest.save());
  }
  await vitest.stop();

  const w = median(baselines);
  return [
    ...KINDS.flatMap((kind) =>
      lessonRows(`save to verdict, ${kind}`, times.get(kind)!, 'W', w, 1 / 4, 1),
    ),
    ...[...hangs].flatMap(([where, byLesson]) =>
      lessonRows(`endless loop, ${where} function`, byLesson, 'W', w, 5, 5),
    ),
  ];
}
