// What a source file seems to hold. A parser can be made to run for ever, so these are patterns that
// take linear time. They only choose among files, and never judge one.
import { stemOf } from '../sandbox/resolve';
import { nameOf } from './entry';

export interface Outline {
  exports: Set<string>;
  /** Functions and variables, exported or not. */
  declared: Set<string>;
  /** The files that it names, in lower case and without folder or extension. */
  imports: Set<string>;
  /** Empty, or with a TODO for every function. */
  isUnwritten: boolean;
}

const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(?:\*\/|$)|'[^'\n]*'?|"[^"\n]*"?/g;
const DECLARATION = /\b(export\s+(?:async\s+)?)?(?:function|const|let|var)[\s*]+(\w+)/g;
const EXPORT_LIST = /\b(?:export|exports\s*=)\s*\{([^{}]*)\}(?!\s*from\b)/g;
const EXPORT_PROPERTY = /\bexports\.(\w+)\s*=/g;
const SPECIFIER = /(?<=['"`])\.\.?\/[^'"`\n]{1,255}(?=['"`])/g;

/** `b` of `a as b`, and `a` of `a: b`. */
const exportedAs = (item: string): string => item.split(':')[0].trim().split(/\s+/).at(-1)!;

export function outlineOf(text: string): Outline {
  const code = text.replace(COMMENT_OR_STRING, ' ');
  const declarations = [...code.matchAll(DECLARATION)];
  const countOf = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const todos = countOf(/throw new Error\(['"]TODO['"]\)/g);
  const functions = countOf(/^(export )?function |^export (const|let) /gm);
  return {
    exports: new Set([
      ...declarations.flatMap(([, isExported, name]) => (isExported ? name : [])),
      ...code.matchAll(EXPORT_LIST).flatMap(([, list]) => list.split(',').map(exportedAs)),
      ...code.matchAll(EXPORT_PROPERTY).map(([, name]) => name),
    ]),
    declared: new Set(declarations.map(([, , name]) => name)),
    imports: new Set(
      text.match(SPECIFIER)?.map((path) => stemOf(nameOf(path.replace(/\/$/, ''))).toLowerCase()),
    ),
    isUnwritten: text.trim() === '' || todos >= Math.max(1, functions),
  };
}
