import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { Prec, type Extension } from '@codemirror/state';
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

/** Colours are in lesson.css. CodeMirror's own styles can only be overridden from here. */
const looks = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--editor-text)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6' },
  '.cm-content': { padding: '0.7rem 0', caretColor: 'var(--ink)' },
  // A line that wraps goes on further in than its code is likely to be indented.
  '.cm-line': { paddingLeft: '9ch', textIndent: '-8ch' },
  '.cm-gutters': { border: 'none', background: 'var(--paper)', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { padding: '0 0.6rem 0 0.9rem' },
  '.cm-activeLineGutter': { background: 'none', color: 'var(--ink)', fontWeight: '600' },
  '.cm-tooltip': {
    border: '1px solid var(--rule)',
    borderRadius: '0.4rem',
    background: 'var(--inset)',
  },
});

/** CodeMirror lets Tab out only after an Esc that did nothing else, such as close a list. */
const leavingByKeyboard = Prec.highest(
  keymap.of([{ key: 'Escape', run: (view) => (view.setTabFocusMode(2000), false) }]),
);

export function editorSetup(file: string): Extension {
  return [
    looks,
    leavingByKeyboard,
    lineNumbers(),
    highlightActiveLineGutter(),
    history(),
    indentOnInput(),
    bracketMatching(),
    syntaxHighlighting(classHighlighter),
    file.endsWith('.md') ? [] : typescriptLanguage,
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': file, tabindex: '0' }),
    keymap.of([
      ...defaultKeymap,
      ...historyKeymap,
      indentWithTab,
      // It is saved already, and the browser would offer to save the page.
      { key: 'Mod-s', run: () => true },
    ]),
  ];
}
