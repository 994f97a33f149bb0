// A mistake may be an edit of the solution. Edits are made here, so that no bundle holds its text.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, normalize, sep } from 'node:path';
import type { AnyNode, Property } from 'acorn';
import type { Plugin } from 'rolldown';
import { parseSync } from 'rolldown/utils';
import { CourseError } from '../course/course-error.ts';
import type { CourseFiles } from '../course/folder.ts';
import { applyEdits, nodesIn } from '../sandbox/syntax-tree.ts';

/** The `edit` of a mistake. An input may have a field of that name too, but seldom beside `name`. */
function editOf(node: AnyNode): Property[] {
  if (node.type !== 'ObjectExpression') return [];
  const named = (name: string): Property[] =>
    node.properties.filter(
      (each): each is Property => 'key' in each && 'name' in each.key && each.key.name === name,
    );
  return named('name').length > 0 ? named('edit') : [];
}

function textOf(node: AnyNode | null): string | undefined {
  if (node?.type === 'Literal' && typeof node.value === 'string') return node.value;
  const isPlain = node?.type === 'TemplateLiteral' && node.expressions.length === 0;
  return isPlain ? node.quasis[0].value.cooked! : undefined;
}

/** `[old, ...replacements]` as copies of the solution. Spaces and line breaks need not match. */
function editedCopies({ value }: Property, solution: string, place: string): string[] {
  const [old, ...replacements] = value.type === 'ArrayExpression' ? value.elements.map(textOf) : [];
  if (!old?.trim() || replacements.length === 0 || replacements.includes(undefined)) {
    throw new CourseError(`${place}: write the edit out as ['old text', 'new text'].`);
  }
  const text = readFileSync(solution, 'utf8');
  const pattern = new RegExp(old.trim().split(/\s+/).map(RegExp.escape).join('\\s+'), 'g');
  const places = [...text.matchAll(pattern)].length;
  if (places !== 1) {
    const [found, fix] = places
      ? [`${places} places`, 'Make it longer']
      : ['nothing', 'Copy it from there'];
    throw new CourseError(`${place}: the edit "${old}" matches ${found} in ${solution}. ${fix}.`);
  }
  return replacements.map((replacement) => {
    const copy = text.replace(pattern, () => replacement!);
    const [problem] = parseSync(solution, copy).errors;
    if (!problem || parseSync(solution, text).errors.length > 0) return copy;
    throw new CourseError(
      `${place}: with "${replacement}", the solution is not valid code (${problem.message}). Mend the edit.`,
    );
  });
}

/** In a lesson's graders, replaces the value of each `edit` with the edited modules. */
export function mistakeEdits({ lessons }: CourseFiles): Plugin {
  const copies = new Map<string, string>();
  const holds = (grader: string, file: string): boolean =>
    grader === file ||
    (grader.endsWith(`${sep}index.ts`) && file.startsWith(dirname(grader) + sep));

  function handler(code: string, id: string): string | null {
    const file = normalize(id);
    const lesson = lessons.find(({ graders, hidden }) =>
      [...graders, ...hidden].some((grader) => holds(grader, file)),
    );
    if (!lesson) return null;
    const imports: string[] = [];
    function imported(copy: string): string {
      // Beside the solution, so that its imports lead where they did.
      const path = lesson!.solution.replace(/ts$/, `${hash('sha1', copy)}.ts`);
      copies.set(path, copy);
      const name = `edited$${imports.length}`;
      imports.push(`import * as ${name} from ${JSON.stringify(path)};`);
      return name;
    }
    const { program, errors } = parseSync(file, code);
    // The bundler reports a syntax error itself, with its place.
    if (errors.length > 0) return null;
    const edits = nodesIn(program as unknown as AnyNode)
      .flatMap(editOf)
      .map((node) => {
        const place = `${file}:${code.slice(0, node.start).split('\n').length}`;
        const names = editedCopies(node, lesson.solution, place).map(imported);
        return { start: node.start, end: node.end, text: `edit: [${names}]` };
      });
    return `${applyEdits(code, edits)}\n${imports.join('\n')}`;
  }

  return {
    name: 'mistake-edits',
    transform: { order: 'pre', filter: { id: /\.ts$/, code: /\bedit\s*:/ }, handler },
    resolveId: { order: 'pre', handler: (source) => (copies.has(source) ? source : null) },
    load: (id) => copies.get(id) ?? null,
  };
}
