import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import type { Trouble } from '../../grading/trouble';

export type Fault = Pick<Trouble, 'message' | 'place'>;

const replace = StateEffect.define<DecorationSet>();

/** The wavy lines under faults. They move with the text until the next verdict replaces them. */
export const underlining = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(replace))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Every fault must have a place in the file that `view` shows. */
export function showFaults(view: EditorView, faults: readonly Fault[]): void {
  const { doc } = view.state;
  const byLine = new Map(faults.map(({ place, message }) => [place!.line, message]));
  const marks = [...byLine].flatMap(([line, title]) => {
    const { from, to, text } = doc.line(Math.min(line, doc.lines));
    const indent = text.search(/\S/);
    const mark = Decoration.mark({ class: 'fault', attributes: { title } });
    return indent < 0 ? [] : mark.range(from + indent, to);
  });
  view.dispatch({ effects: replace.of(Decoration.set(marks, true)) });
}
