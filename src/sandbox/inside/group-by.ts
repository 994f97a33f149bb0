// Grouping points by label is the natural way to write an update, and browsers and Node 22 have it
// built in. Node 20 does not, and a grade must not depend on where it is worked out.

function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item, index: number) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  let index = 0;
  for (const item of items) {
    const key = keyOf(item, index++);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}

function groupIntoObject<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item, index: number) => unknown,
): Record<string, Item[]> {
  const groups = groupBy(items, (item, index) => String(keyOf(item, index)));
  return Object.setPrototypeOf(Object.fromEntries(groups), null);
}

export function provideGroupBy(): void {
  if (!('groupBy' in Map)) Object.assign(Map, { groupBy });
  if (!('groupBy' in Object)) Object.assign(Object, { groupBy: groupIntoObject });
}
