import { setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { Annotation, EditorState, type Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Trouble } from '../../grading/trouble';
import { files, saveFile } from '../storage/saved';
import { editorSetup } from './editor-setup';

/** Marks a change that came from the store, and so need not go back there. */
const fromStore = Annotation.define<true>();

/** By file, so that undo still works after a look at another. */
const states = new Map<string, EditorState>();

function stateOf(file: string): EditorState {
  const saving = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
    const isTyped = docChanged && !transactions.some((each) => each.annotation(fromStore));
    if (isTyped) saveFile(file, state.doc.toString());
  });
  const doc = files.peek().get(file);
  return states.get(file) ?? EditorState.create({ doc, extensions: [editorSetup(file), saving] });
}

export type Fault = Pick<Trouble, 'message' | 'place'>;

function underlines(faults: readonly Fault[], file: string, doc: Text): Diagnostic[] {
  const here = faults.filter(({ place }) => place?.file === file);
  return [...new Map(here.map(({ place, message }) => [place!.line, message]))].map(
    ([line, message]) => {
      const { from, to, text } = doc.line(Math.min(line, doc.lines));
      return { from: from + Math.max(0, text.search(/\S/)), to, severity: 'error', message };
    },
  );
}

/** Edits a file of the store. Give it the file as its `key`, and `faults` only when they are fresh. */
export function Editor({ file, faults }: { file: string; faults?: readonly Fault[] }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);

  useLayoutEffect(() => {
    const state = stateOf(file);
    // A file opens where the work is: at the last edit, or else at the first TODO.
    const todo = state.doc.toString().indexOf("throw new Error('TODO')");
    const scrollTo = EditorView.scrollIntoView(state.selection.main.head || Math.max(0, todo), {
      yMargin: 60,
    });
    const editor = (view.current = new EditorView({ state, parent: holder.current!, scrollTo }));
    const unfollow = files.subscribe((all) => {
      const insert = editor.state.toText(all.get(file) ?? '');
      if (insert.eq(editor.state.doc)) return;
      const changes = { from: 0, to: editor.state.doc.length, insert };
      editor.dispatch({ changes, annotations: fromStore.of(true) });
    });
    return () => {
      unfollow();
      states.set(file, editor.state);
      editor.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    const { state } = view.current!;
    if (faults) view.current!.dispatch(setDiagnostics(state, underlines(faults, file, state.doc)));
  }, [faults]);

  return (
    <div class="editor">
      <div ref={holder} />
      <small class="keys">Esc, then Tab leaves the editor</small>
    </div>
  );
}
