import { Annotation, Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { files, saveFile } from '../storage/saved';
import { editorSetup } from './editor-setup';
import { showFaults, underlining, type Fault } from './faults';

/** Marks a change that came from the store, and so need not go back there. */
const fromStore = Annotation.define<true>();

/** By file, so that undo still works after a look at another. */
const states = new Map<string, EditorState>();

const help = signal<(file: string) => Extension>();
const helpSlot = new Compartment();

/** Adds completion, hover and closing brackets to every editor. */
export function loadEditorHelp(): void {
  import('./editor-help').then(
    ({ editorHelp }) => (help.value = editorHelp),
    () => {},
  );
}

function stateOf(file: string): EditorState {
  const saving = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
    const isTyped = docChanged && !transactions.some((each) => each.annotation(fromStore));
    if (isTyped) saveFile(file, state.doc.toString());
  });
  const doc = files.peek().get(file) ?? '';
  // A file opens where the work is: at the last edit, or else at the first TODO.
  const selection = { anchor: Math.max(0, doc.indexOf("throw new Error('TODO')")) };
  return (
    states.get(file) ??
    EditorState.create({
      doc,
      selection,
      extensions: [editorSetup(file), helpSlot.of([]), underlining, saving],
    })
  );
}

/** Gives the keyboard to the editor on the page, at the end of `line` if there is one. */
export function focusEditor(line?: number): void {
  const view = EditorView.findFromDOM(document.querySelector<HTMLElement>('.editor')!)!;
  const { doc } = view.state;
  if (line) {
    const selection = { anchor: doc.line(Math.min(line, doc.lines)).to };
    view.dispatch({ selection, scrollIntoView: true });
  }
  view.focus();
}

/** Edits a file of the store. Give it the file as its `key`, and the `faults` of its present text. */
export function Editor({ file, faults }: { file: string; faults: readonly Fault[] }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);

  useLayoutEffect(() => {
    const state = stateOf(file);
    const scrollTo = EditorView.scrollIntoView(state.selection.main.head, { yMargin: 60 });
    const editor = (view.current = new EditorView({ state, parent: holder.current!, scrollTo }));
    const unfollow = files.subscribe((all) => {
      const insert = editor.state.toText(all.get(file) ?? '');
      if (insert.eq(editor.state.doc)) return;
      const changes = { from: 0, to: editor.state.doc.length, insert };
      editor.dispatch({ changes, annotations: fromStore.of(true) });
    });
    const unhelp = help.subscribe((helpFor) => {
      if (helpFor && !file.endsWith('.md'))
        editor.dispatch({ effects: helpSlot.reconfigure(helpFor(file)) });
    });
    return () => {
      unhelp();
      unfollow();
      states.set(file, editor.state);
      editor.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    showFaults(
      view.current!,
      faults.filter((fault) => fault.file === file),
    );
  }, [faults]);

  return (
    <div class="editor">
      <div ref={holder} />
      <small class="keys">Esc, then Tab leaves the editor</small>
    </div>
  );
}
