import { didYouMean } from '../common/suggest';
import type { Unreadable } from '../grading/calls/submission';
import type { Compile } from './compile';
import type { ModuleCode } from './module-code';
import { findFile, stemOf, targetOf } from './resolve';
import type { Link, Links, Script, StudentFiles } from './sandbox';

/** A file and all that it imports, ready to load. */
export interface Program {
  kind: 'program';
  entry: string;
  scripts: Script[];
  links: Links;
  /** What the student's files import, as lower-case paths without extension, found or not. */
  targets: string[];
}

export interface StandIns {
  /** The lessons whose reference stands in for the student's file. */
  lessons: readonly string[];
  /** Each lesson's reference, since one may import another. */
  code: ReadonlyMap<string, string>;
}

export const NO_STAND_INS: StandIns = { lessons: [], code: new Map() };

/** What one file may import, directly or not. A whole course is 13 files and 30,000 characters. */
const MAX_FILES = 100;
const MAX_CHARACTERS = 1_000_000;

/** No student file has this name, so errors are never placed in it. */
const standInName = (lesson: string): string => `<reference>/${lesson}`;

/**
 * Resolves imports from `files` alone, so that none can reach the disk. A broken import only throws
 * when it is run: a stand-in may make it needless.
 */
export function link(
  files: StudentFiles,
  stem: string,
  standIns: StandIns,
  compile: Compile,
): Program | Unreadable {
  const scripts: Script[] = [];
  const links: Links = Object.create(null);
  const targets = new Set<string>();

  const reached = new Set<string>();
  let characters = 0;

  function add(name: string, { code, imports }: ModuleCode, to: (path: string) => Link): string {
    if (name in links) return name;
    scripts.push({ name, code });
    links[name] = Object.create(null);
    for (const specifier of imports) links[name][specifier] = to(specifier);
    return name;
  }

  function addStandIn(lesson: string): string {
    const name = standInName(lesson);
    return add(name, compile(name, standIns.code.get(lesson)!) as ModuleCode, (specifier) => ({
      script: addStandIn(targetOf('', specifier)!),
    }));
  }

  function addFile(file: string): string | Unreadable {
    const text = files.get(file)!;
    if (!reached.has(file)) characters += text.length;
    if (reached.add(file).size > MAX_FILES || characters > MAX_CHARACTERS) {
      const limit = `${MAX_FILES} files and ${MAX_CHARACTERS.toLocaleString('en')} characters`;
      return {
        kind: 'unreadable',
        message: `With ${file}, the imports are over the limit of ${limit}.`,
      };
    }
    const compiled = compile(file, text);
    if (compiled.kind === 'unreadable') return compiled;
    return add(file, compiled, (specifier) => follow(file, specifier));
  }

  function follow(importer: string, specifier: string): Link {
    const refusal = `${importer} imports '${specifier}'`;
    const target = targetOf(importer, specifier);
    if (target === undefined) {
      return { problem: `${refusal}, but graded code can import only files of its own folder.` };
    }
    const lesson = target.toLowerCase();
    targets.add(lesson);
    const standIn = standIns.lessons.includes(lesson) ? addStandIn(lesson) : undefined;
    const file = findFile(files, target);
    if (!file) return { standIn, problem: `${refusal}, but there is no such file.${near(target)}` };
    const added = addFile(file);
    return typeof added === 'string'
      ? { standIn, script: added }
      : { standIn, problem: added.message };
  }

  function near(target: string): string {
    const other = didYouMean(target, [...files.keys()].map(stemOf));
    return other ? ` There is a ${findFile(files, other)}: is one of the names mistyped?` : '';
  }

  const file = findFile(files, stem);
  if (!file) return { kind: 'unreadable', message: `${stem}.ts is missing.${near(stem)}` };
  if (files.get(file)!.trim() === '') return { kind: 'unreadable', message: `${file} is empty.` };
  const entry = addFile(file);
  if (typeof entry !== 'string') return entry;
  return { kind: 'program', entry, scripts, links, targets: [...targets] };
}
