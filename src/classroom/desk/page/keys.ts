import { setup } from './requests';
import {
  change,
  entry,
  nextUnmarked,
  openQuestion,
  place,
  question,
  sheet,
  showsNames,
  toggleComment,
  toggleItem,
  visit,
} from './state';

/** In the order of the comments. */
export const COMMENT_KEYS = [...'qwertyuio'];

const focus = (id: string): void => document.getElementById(id)?.focus();
const questionAt = (step: number): Promise<void> =>
  openQuestion(setup.questions.indexOf(question.value) + step);

const ACTIONS: Record<string, () => unknown> = {
  Enter: nextUnmarked,
  ArrowRight: () => visit(place.value + 1),
  ArrowLeft: () => visit(place.value - 1),
  ']': () => questionAt(1),
  '[': () => questionAt(-1),
  '0': () => change({ items: [], typed: 0 }),
  p: () => focus('points'),
  c: () => focus('comment'),
  n: () => (showsNames.value = !showsNames.value),
};

function actionOf(key: string): (() => unknown) | undefined {
  const item = sheet.value.rubric[Number(key) - 1];
  const comment = sheet.value.comments[COMMENT_KEYS.indexOf(key)];
  if (item) return () => toggleItem(item);
  return comment ? () => toggleComment(comment) : ACTIONS[key];
}

/** Whether the key is for the control that has the focus. */
function isTaken({ key, shiftKey, target }: KeyboardEvent): boolean {
  const control = target as HTMLElement;
  if (key !== 'Enter') return control.matches('textarea, select, input:not([type=checkbox])');
  return shiftKey || control.matches('a, button, summary, select, form input, :invalid');
}

export function onKey(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey, isComposing, repeat } = event;
  if (key === 'Escape' && !isComposing) return document.querySelector('main')?.focus();
  // Some keyboards need AltGr, or Option, for a bracket.
  const isShortcut = metaKey || ((ctrlKey || altKey) && !'[]'.includes(key));
  if (!entry.value || isShortcut || isComposing || isTaken(event)) return;
  const action = actionOf(key);
  if (!action) return;
  event.preventDefault();
  if (!repeat || key.startsWith('Arrow')) action();
}
