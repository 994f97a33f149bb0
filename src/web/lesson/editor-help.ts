// What the editor offers while typing, and under the pointer. It loads after the first verdict.
import {
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  type CompletionSource,
} from '@codemirror/autocomplete';
import { localCompletionSource } from '@codemirror/lang-javascript';
import { Prec, type Extension } from '@codemirror/state';
import { hoverTooltip, keymap } from '@codemirror/view';
import { files } from '../storage/saved';
import { types } from '../types/client';
import { faultsAt } from './faults';

const completions =
  (file: string): CompletionSource =>
  async (context) => {
    if (!types.value) return localCompletionSource(context);
    const word = context.matchBefore(/[\w$]*/)!;
    const isAsked = context.explicit || context.matchBefore(/(?<![\w$])[a-z_$][\w$]*\.?|[\])]\./i);
    if (!isAsked) return null;
    const options = await types.value.completions(files.value, file, context.pos);
    return { from: word.from, options, validFor: /^[\w$]*$/ };
  };

const hovering = (file: string): Extension =>
  hoverTooltip(async (view, pos) => {
    const texts = faultsAt(view, pos);
    const about = (await types.value?.describe(files.value, file, pos)) ?? [];
    // What TypeScript does not know, it calls `any`.
    texts.push(...about.filter((text) => text !== 'any'));
    if (texts.length === 0) return null;
    const dom = Object.assign(document.createElement('div'), { className: 'about' });
    for (const text of texts) dom.appendChild(document.createElement('p')).textContent = text;
    return { pos, create: () => ({ dom }) };
  });

export const editorHelp = (file: string): Extension => [
  // Nothing is chosen until an arrow key chooses it, so Enter still begins a new line.
  autocompletion({ override: [completions(file)], selectOnOpen: false }),
  hovering(file),
  closeBrackets(),
  Prec.high(keymap.of(closeBracketsKeymap)),
];
