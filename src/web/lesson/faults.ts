import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';

/** Something to underline: `range`, or else the whole of `line` and those up to `endLine`. */
export interface Fault {
  kind: 'error' | 'place' | 'type';
  message: string;
  file: string;
  line: number;
  endLine?: number;
  range?: readonly [from: number, to: number];
}

const replace = StateEffect.define<DecorationSet>();

/** The wavy lines under faults. They are about one text, and so go with its first change. */
export const underlining = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged }) =>
    effects.find((effect) => effect.is(replace))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

/** Every fault must be in the file that `view` shows. */
export function showFaults(view: EditorView, faults: readonly Fault[]): void {
  const { doc } = view.state;
  function rangesOf({ line, endLine = line, range }: Fault): (readonly [number, number])[] {
    if (range) return [[range[0], Math.min(range[1], doc.length)]];
    return Array.from({ length: endLine - line + 1 }, (_, i) => {
      const { to, text } = doc.line(Math.min(line + i, doc.lines));
      return [to - text.trimStart().length, to];
    });
  }
  // The checks of one function often share a fault.
  const distinct = new Map(faults.map((each) => [`${each.kind} ${each.range ?? each.line}`, each]));
  const marks = [...distinct.values()].flatMap((fault) => {
    const mark = Decoration.mark({ class: `fault ${fault.kind}`, message: fault.message });
    return rangesOf(fault).flatMap(([from, to]) => (from < to ? mark.range(from, to) : []));
  });
  view.dispatch({ effects: replace.of(Decoration.set(marks, true)) });
}

/** What is said of the faults at a position. */
export function faultsAt(view: EditorView, position: number): string[] {
  const messages: string[] = [];
  view.state.field(underlining).between(position, position, (_from, _to, { spec }) => {
    messages.push(spec.message);
  });
  return messages;
}
