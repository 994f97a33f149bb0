import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { openStore } from '../../src/web/storage/store';

function fakeStorage(items = new Map<string, string>()) {
  return {
    items,
    room: Infinity,
    get length() {
      return items.size;
    },
    key: (i) => [...items.keys()][i],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if ([...new Map(items).set(key, value).values()].join('').length > this.room)
        throw new Error('full');
      items.set(key, value);
    },
  };
}

/** As the page does, a tab saves the loser of a clash as a copy. */
function tabOn(storage) {
  const store = openStore(
    () => storage,
    'site#',
    (_, loser) => store.set(`copy/${loser}`, loser),
  );
  return store;
}

test('however two tabs take turns, the last text that each typed is kept', async () => {
  const move = fc.tuple(fc.constantFrom(0, 1), fc.constantFrom('type', 'type', 'hear'));
  await fc.assert(
    fc.property(fc.array(move, { maxLength: 12 }), (moves) => {
      const storage = fakeStorage();
      const tabs = [tabOn(storage), tabOn(storage)];
      const typed = new Map();
      moves.forEach(([tab, kind], i) => {
        if (kind === 'hear') return tabs[tab].refresh();
        tabs[tab].set('file', `text ${i}`);
        typed.set(tab, `text ${i}`);
      });
      for (const tab of [...tabs, ...tabs]) tab.refresh();
      expect([...storage.items.values()]).toEqual(expect.arrayContaining([...typed.values()]));
      expect(tabs[0].values.value).toEqual(tabs[1].values.value);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a file is not replaced in a full storage until its copy fits', () => {
  const storage = fakeStorage();
  const store = tabOn(storage);
  store.set('old copy', 'x'.repeat(20));
  store.set('file', 'a long text');
  storage.room = 35;
  store.set('copy', 'a long text');
  store.set('file', 'stub');
  expect([store.problem.value, store.hasUnsaved()]).toEqual(['refused', true]);
  expect(storage.getItem('site#file')).toBe('a long text');

  store.set('old copy', undefined);
  expect([store.problem.value, store.hasUnsaved()]).toEqual([undefined, false]);
  expect([storage.getItem('site#copy'), storage.getItem('site#file')]).toEqual([
    'a long text',
    'stub',
  ]);
});

test('a newer format is neither read nor written', () => {
  const newer = { 'site#format': '2', 'site#file': 'newer' };
  const storage = fakeStorage(new Map(Object.entries(newer)));
  const store = tabOn(storage);
  expect([store.problem.value, store.values.value.size]).toEqual(['newer', 0]);
  store.set('file', 'older');
  store.set('file', undefined);
  expect(Object.fromEntries(storage.items)).toEqual(newer);
});

test('a storage that was cleared under an open page is filled again', () => {
  const storage = fakeStorage();
  const store = tabOn(storage);
  store.set('a', '1');
  storage.items.clear();
  store.refresh();
  store.set('b', '2');
  expect(Object.fromEntries(tabOn(storage).values.value)).toEqual({ a: '1', b: '2' });
});
