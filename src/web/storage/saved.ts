// All that the page remembers, by key:
//   file/PATH   the text of a file that the student has changed
//   copy/ID     a `Copy`
//   and, as JSON, standing/LESSON, hints/LESSON/FUNCTION, quiz/LESSON/N, drawn and theme.
import { computed, signal } from '@preact/signals';
import type { StudentFiles } from '../../sandbox/sandbox';
import { site, siteKey } from '../site';
import { openStore } from './store';

/** A file's text from before something replaced it. */
export interface Copy {
  file: string;
  text: string;
  /** Follows the file's name: "before an upload". */
  reason: string;
  time: number;
}

/** Something that happened to the student's work. It shows until it is dismissed or no longer holds. */
export const notice = signal<{ text: string; holds?(): boolean }>();

export const store = openStore(
  () => localStorage,
  siteKey,
  (key, text) => {
    if (!key.startsWith('file/')) return;
    const file = key.slice('file/'.length);
    keepCopy(file, text, 'when two tabs had changed it');
    notice.value = {
      text: `${file} was also changed in another tab. You see the later version, and the earlier one is kept under Your work.`,
    };
  },
);

addEventListener('storage', store.refresh);
addEventListener('pageshow', store.refresh);
addEventListener('beforeunload', (event) => store.hasUnsaved() && event.preventDefault());

/** The keys that start with `prefix`, without it, and their values. */
export const under = (prefix: string): [string, string][] =>
  [...store.values.value]
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, value]) => [key.slice(prefix.length), value]);

export function recall<T>(key: string): T | undefined {
  try {
    return JSON.parse(store.values.value.get(key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export const remember = (key: string, value: unknown): void =>
  store.set(key, JSON.stringify(value));

let lastFiles: StudentFiles = new Map();

/** The student's folder. It stays the same object until a file changes. */
export const files = computed(() => {
  const all = new Map([...Object.entries(site.starter), ...under('file/')]);
  const isSame = [...all].every(([path, text]) => lastFiles.get(path) === text);
  return isSame && all.size === lastFiles.size ? lastFiles : (lastFiles = all);
});

export const isStarted = (file: string): boolean => files.value.get(file) !== site.starter[file];

export const saveFile = (file: string, text: string): void => store.set(`file/${file}`, text);

function keepCopy(file: string, text: string, reason: string): void {
  const copy: Copy = { file, text, reason, time: Date.now() };
  remember(`copy/${copy.time}-${Math.random().toString(36).slice(2)}`, copy);
}

/** Replaces a file, and keeps what the student had written in it. Says whether a copy was made. */
export function replaceFile(file: string, text: string, reason: string): boolean {
  store.refresh();
  const old = files.peek().get(file);
  if (old === text) return false;
  const isWorthKeeping = old !== undefined && old !== site.starter[file];
  if (isWorthKeeping) keepCopy(file, old, reason);
  saveFile(file, text);
  return isWorthKeeping;
}

/** Like `replaceFile`, but says so until the file changes again. `what` follows the file's name. */
export function replaceOpenly(file: string, text: string, reason: string, what: string): void {
  if (!replaceFile(file, text, reason)) return;
  notice.value = {
    text: `${file} ${what}. What you had written is kept under Your work.`,
    holds: () => files.value.get(file) === text,
  };
}

/** Newest first. */
export const copies = computed(() =>
  under('copy/')
    .map(([id]) => ({ key: `copy/${id}`, ...recall<Copy>(`copy/${id}`)! }))
    .filter(({ text }) => typeof text === 'string')
    .sort((a, b) => b.time - a.time),
);
