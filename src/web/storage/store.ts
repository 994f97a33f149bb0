import { signal, type ReadonlySignal } from '@preact/signals';

const STORAGE_FORMAT = 1;

/** Why changes are held in memory only: the browser refuses them, or a newer site owns the data. */
export type SaveProblem = 'refused' | 'newer';

export interface Store {
  values: ReadonlySignal<ReadonlyMap<string, string>>;
  problem: ReadonlySignal<SaveProblem | undefined>;
  /** Saves at once. Undefined removes the key. */
  set(key: string, value: string | undefined): void;
  hasUnsaved(): boolean;
  /** Takes in what other tabs have saved. */
  refresh(): void;
}

/** Two tabs have changed one key, and `loser` is the value that gives way. */
export type OnClash = (key: string, loser: string) => void;

/** Strings under `prefix` in a browser's storage, which even to name may throw. */
export function openStore(storage: () => Storage, prefix: string, onClash: OnClash): Store {
  const values = signal(new Map<string, string>());
  const problem = signal<SaveProblem>();
  /** What the storage held when this tab last looked. */
  const seen = new Map<string, string>();
  /** Written in order, so that nothing is replaced before its copy is safe. */
  const unsaved = new Map<string, string | undefined>();
  const writtenHere = new Set<string>();
  const formatKey = `${prefix}format`;

  function show(key: string, value: string | undefined): void {
    const next = new Map(values.peek());
    if (value === undefined) next.delete(key);
    else next.set(key, value);
    values.value = next;
  }

  function withStorage(use: (from: Storage) => void): void {
    try {
      const from = storage();
      if (Number(from.getItem(formatKey)) > STORAGE_FORMAT) problem.value = 'newer';
      else use(from);
    } catch {
      problem.value = 'refused';
    }
  }

  function flush(to: Storage): void {
    if (to.getItem(formatKey) === null) {
      // Either this is the first save, or the storage was cleared under an open page.
      for (const [key, value] of values.peek()) if (!unsaved.has(key)) unsaved.set(key, value);
      to.setItem(formatKey, String(STORAGE_FORMAT));
    }
    for (const [key, value] of unsaved) {
      const there = to.getItem(prefix + key);
      if (there !== null && there !== seen.get(key) && there !== value) {
        seen.set(key, there);
        // Whatever `onClash` saves must go first.
        unsaved.delete(key);
        onClash(key, there);
        unsaved.set(key, value);
        return flush(to);
      }
      if (value === undefined) to.removeItem(prefix + key);
      else to.setItem(prefix + key, value);
      if (value === undefined) seen.delete(key);
      else seen.set(key, value);
      unsaved.delete(key);
    }
    problem.value = undefined;
  }

  function takeIn(from: Storage): void {
    if (from.getItem(formatKey) === null) return;
    const stored = Array.from({ length: from.length }, (_, i) => from.key(i) ?? '')
      .filter((key) => key.startsWith(prefix) && key !== formatKey)
      .map((key) => key.slice(prefix.length));
    for (const key of new Set([...stored, ...seen.keys()])) {
      const [mine, theirs] = [seen.get(key), from.getItem(prefix + key) ?? undefined];
      if (theirs === mine || unsaved.has(key)) continue;
      if (theirs === undefined) seen.delete(key);
      else seen.set(key, theirs);
      show(key, theirs);
      if (writtenHere.delete(key) && mine !== undefined) onClash(key, mine);
    }
  }

  withStorage(takeIn);
  return {
    values,
    problem,
    set(key, value) {
      if (values.peek().get(key) === value) return;
      show(key, value);
      writtenHere.add(key);
      // A removal waits for nothing, since it may be what makes room.
      if (value === undefined) withStorage((from) => from.removeItem(prefix + key));
      unsaved.delete(key);
      unsaved.set(key, value);
      withStorage(flush);
    },
    hasUnsaved: () => unsaved.size > 0,
    refresh: () => withStorage(takeIn),
  };
}
