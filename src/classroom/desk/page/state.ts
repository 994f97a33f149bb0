// Which answer is on the desk, and what a marker can do with it.
import { batch, computed, signal } from '@preact/signals';
import { pointsOf, toggled, updated, type RubricItem } from '../../marks/rubric';
import type { Draft, Entry, Reading } from '../messages';
import { addressOf, ask, setup, type Refusal } from './requests';
import { keyOf, load, save, sheets, trouble, unsaved } from './saving';

export const question = signal(setup.questions[0]);
export const sheet = computed(() => sheets.value[question.value.id]);
const student = signal<string>();
export const entry = computed(() =>
  sheet.value?.entries.find((each) => each.student === student.value),
);
export const place = computed(() => (entry.value ? sheet.value.entries.indexOf(entry.value) : -1));
export const reading = signal<Reading>();
export const showsNames = signal(false);

/** With the edit that is on its way, if there is one. */
function draftOf({ student: id, draft: onDisk }: Entry): Draft {
  const latest = unsaved.value[keyOf(question.value.id, id)]?.draft ?? onDisk;
  return { ...latest, items: updated(latest.items, sheet.value.rubric) };
}

export const draft = computed(() => entry.value && draftOf(entry.value));

export const pointsIn = ({ typed, items }: Draft): number | undefined =>
  typed ?? (items.length > 0 ? pointsOf(items, question.value.points) : undefined);

let visits = 0;

export async function visit(index: number): Promise<void> {
  const { entries } = sheet.value;
  if (entries.length === 0) return;
  const query = {
    question: question.value.id,
    student: entries.at(index % entries.length)!.student,
  };
  const turn = ++visits;
  batch(() => {
    student.value = query.student;
    reading.value = undefined;
  });
  // A reload comes back to this answer.
  history.replaceState(query, '');
  document.querySelector<HTMLElement>('main')?.focus();
  try {
    const read = await ask<Reading>(addressOf('reading', query));
    if (turn === visits) reading.value = read;
  } catch (error) {
    trouble.value = (error as Refusal).message;
  }
}

function isOpen(each: Entry): boolean {
  const isEdited = keyOf(question.value.id, each.student) in unsaved.value;
  return isEdited ? pointsIn(draftOf(each)) === undefined : each.state !== 'marked';
}

/** Those without a mark come before those whose markers disagree. Stays here if there is none. */
export function nextUnmarked(): Promise<void> {
  const { entries } = sheet.value;
  const onward = [...entries.slice(place.value + 1), ...entries.slice(0, place.value + 1)].filter(
    isOpen,
  );
  const next = onward.find(({ state }) => state !== 'disputed') ?? onward[0];
  return visit(next ? entries.indexOf(next) : Math.max(0, place.value));
}

export async function openQuestion(index: number, at?: string): Promise<void> {
  const asked = setup.questions.at(index % setup.questions.length)!;
  visits++;
  batch(() => {
    question.value = asked;
    student.value = reading.value = undefined;
  });
  if (!(await load(asked.id)) || question.value !== asked) return;
  const known = sheet.value.entries.findIndex((each) => each.student === at);
  await (known >= 0 ? visit(known) : nextUnmarked());
}

/** Nothing is marked unseen: a key that comes before the answer does nothing. */
export function change(part: Partial<Draft>): void {
  if (!entry.value || !reading.value) return;
  save({
    question: question.value.id,
    student: entry.value.student,
    draft: { ...draft.value!, ...part, seen: reading.value.version },
    before: entry.value.revision,
  });
}

export const toggleItem = (item: RubricItem): void =>
  change({ items: toggled(draft.value!.items, item, question.value.points), typed: undefined });

export function toggleComment(comment: string): void {
  const lines = draft.value!.comment.split('\n').filter(Boolean);
  const others = lines.filter((line) => line !== comment);
  change({ comment: (others.length < lines.length ? others : [...lines, comment]).join('\n') });
}
