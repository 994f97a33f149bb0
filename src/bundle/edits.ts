// A mistake may be an edit of the solution. Edits are made here, so that no bundle holds its text.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, normalize, sep } from 'node:path';
import type { AnyNode, Property } from 'acorn';
import type { Plugin } from 'rolldown';
import { parseAst } from 'rolldown/parseAst';
import { CourseError } from '../course/course-error.ts';
import type { CourseFiles } from '../course/folder.ts';
import { applyEdits, nodesIn } from '../sandbox/syntax-tree.ts';

const isEdit = (node: AnyNode): node is Property =>
  node.type === 'Property' && 'name' in node.key && node.key.name === 'edit';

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
  return replacements.map((replacement) => text.replace(pattern, () => replacement!));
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
    const tree = parseAst(code, { lang: 'ts' }, file) as unknown as AnyNode;
    const edits = nodesIn(tree)
      .filter(isEdit)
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
