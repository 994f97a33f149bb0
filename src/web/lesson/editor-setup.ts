import { autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { localCompletionSource, typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

/** Colours are in lesson.css. CodeMirror's own styles can only be overridden from here. */
const looks = EditorView.theme({
  '&': { height: '100%', fontSize: '0.8rem' },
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

export function editorSetup(file: string): Extension {
  return [
    looks,
    lineNumbers(),
    highlightActiveLineGutter(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    syntaxHighlighting(classHighlighter),
    file.endsWith('.md')
      ? []
      : [typescriptLanguage, autocompletion({ override: [localCompletionSource] })],
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': file, tabindex: '0' }),
    keymap.of([
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
      indentWithTab,
      // It is saved already, and the browser would offer to save the page.
      { key: 'Mod-s', run: () => true },
    ]),
  ];
}
