// The config and the lists of a run, which a rerun into the same folder remembers.
import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Config } from '../../assignment/config';
import { courseIn, readConfig } from '../../assignment/config-file';
import type { Course, OpenCourse } from '../../course/course';
import { readTable } from '../../table/file';
import type { Table } from '../../table/table';
import type { Student } from '../lists/student';
import { INPUT_NAMES, type InputName } from './input-names';
import { inputsShape } from './record-shapes';
import { readIfWhole, writeRecord, type Classroom } from './records';

interface Input<Value> {
  /** From the class's folder, so that the two can move together. A preset has none. */
  path?: string;
  value: Value;
}

export type Inputs = { [Name in InputName]?: Input<Name extends 'config' ? Config : Table> } & {
  /** Missing for the kit's own. Its value tells where it was named. */
  course?: Input<'option' | 'config'>;
};

export type InputOptions = Partial<Record<keyof Inputs, string>> & { forget?: (keyof Inputs)[] };

const pathIn = (out: string): string => join(out, 'records', 'inputs.json');

export const writeInputs = (out: string, inputs: Inputs): void =>
  writeRecord(pathIn(out), { inputs });

/** Where there is no record of the inputs, the class that was made from them tells enough. */
function inputsBehind({ config, worksheet, students, options }: Classroom): Inputs {
  function list(
    name: string,
    columns: string[],
    cellsOf: (student: Student) => unknown,
  ): Input<Table> {
    const rows = students
      .map(cellsOf)
      .filter((cells) => Array.isArray(cells))
      .map((cells, i) => ({ line: i + 2, cells: columns.map((_, j) => cells[j] ?? '') }));
    const table = { name: `the earlier ${name}`, delimiter: ',', columns, rows };
    return { value: { ...table, above: [], below: [] } };
  }
  const all: Inputs = {
    config: { value: config },
    worksheet: worksheet && { value: worksheet.table },
    // The first alias is the name in the download, and the list's ids follow.
    roster: list(
      'roster',
      ['name', 'id', 'sis user id', 'sis login id', 'email'],
      ({ name, aliases }) => aliases.length > 0 && [name, ...aliases.slice(aliases[1] ? 1 : 0)],
    ),
    groups: list('groups', ['student', 'group'], ({ id, group }) => group && [id, group.name]),
    times: list('times', ['id', 'time'], ({ id, time }) => time && [id, time]),
  };
  return Object.fromEntries(Object.entries(all).filter(([name]) => options.includes(name)));
}

/** What the last run in `folder` had, with the paths as seen from `out`. */
export function storedInputs(folder: string, last?: Classroom, out = folder): Inputs | undefined {
  const stored = readIfWhole<{ inputs: Inputs }>(pathIn(folder), inputsShape);
  const inputs = stored?.inputs ?? (last && inputsBehind(last));
  for (const input of Object.values(inputs ?? {})) {
    input.path &&= relative(out, resolve(folder, input.path));
  }
  return inputs;
}

/** What the options name goes before what an earlier run had, and `--course` before a config. */
async function courseFor(
  out: string,
  options: InputOptions,
  { course, config }: Inputs,
): Promise<Inputs['course']> {
  const input = (dir: string | undefined, value: 'option' | 'config'): Inputs['course'] =>
    dir === undefined ? undefined : { path: relative(out, dir) || '.', value };
  const named = input(options.course, 'option') ?? input(await courseIn(options.config), 'config');
  if (named) return named;
  const isKept = (name: keyof Inputs): boolean => !options[name] && !options.forget?.includes(name);
  if (course?.value === 'option' && isKept('course')) return course;
  if (!isKept('config')) return undefined;
  const file = config?.path && resolve(out, config.path);
  if (file && existsSync(file)) return input(await courseIn(file), 'config');
  return isKept('course') ? course : undefined;
}

/**
 * Reads what the options name. What they leave out is as in `earlier`: its file is read again or, if
 * that is gone, its stored copy is used. `reused` has a sentence on each of those.
 */
export async function readInputs(
  open: OpenCourse,
  out: string,
  options: InputOptions,
  earlier: Inputs,
): Promise<{ course: Course; inputs: Inputs; reused: string[] }> {
  const inputs: Record<string, Input<unknown>> = {};
  const reused: string[] = [];
  const chosen = await courseFor(out, options, earlier);
  const dir = chosen && resolve(out, chosen.path!);
  const course = await open(dir);
  if (chosen) inputs.course = chosen;
  if (dir && chosen === earlier.course)
    reused.push(`As before: --course ${relative('', dir) || '.'}.`);
  for (const name of INPUT_NAMES) {
    const read = async (file: string): Promise<Input<unknown>> => ({
      path: existsSync(file) ? relative(out, file) : undefined,
      value: name === 'config' ? await readConfig(course, file) : readTable(file),
    });
    const [given, before] = [options[name], earlier[name]];
    if (given !== undefined) inputs[name] = await read(given);
    else if (before && !options.forget?.includes(name)) {
      const file = before.path && resolve(out, before.path);
      const isThere = file !== undefined && existsSync(file);
      inputs[name] = isThere ? await read(file) : before;
      const isSame = isDeepStrictEqual(
        JSON.parse(JSON.stringify(inputs[name].value)),
        before.value,
      );
      const source = isThere ? relative('', file) : 'from the stored copy';
      reused.push(`As before: --${name} ${source}${isSame ? '' : ', which has changed'}.`);
    }
  }
  return { course, inputs, reused };
}
