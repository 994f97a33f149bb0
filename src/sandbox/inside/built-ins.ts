// The test runs after student code, so it keeps to what it took before, and to counted loops.
const { getOwnPropertyDescriptor, getPrototypeOf, isExtensible, ownKeys } = Reflect;
const { is } = Object;

/** Their prototypes have no global name. */
const UNNAMED: object[] = [
  [].values(),
  new Map().values(),
  new Set().values(),
  ''[Symbol.iterator](),
  ''.matchAll(/./g),
  function* (): Generator {},
];

/** The global object, and the constructors, prototypes and namespaces that it leads to. */
function builtIns(): object[] {
  // Descriptors inherit from `Object.prototype`, so a change to that must be seen first.
  const found = new Set<object>([Object.prototype, globalThis, ...UNNAMED]);
  for (const object of found) {
    const values = ownKeys(object).map((key) => getOwnPropertyDescriptor(object, key)!.value);
    for (const value of [getPrototypeOf(object), ...values]) {
      const isMethod = typeof value === 'function' && !value.prototype;
      if (Object(value) === value && !isMethod) found.add(value);
    }
  }
  return [...found.add(Function.prototype)];
}

/** Gives each fact about the objects to `note`, always in the same order, until it says no. */
function everyFact(objects: readonly object[], note: (fact: unknown) => unknown): boolean {
  for (let i = 0; i < objects.length; i++) {
    const object = objects[i];
    const keys = ownKeys(object);
    if (!(note(keys.length) && note(getPrototypeOf(object)) && note(isExtensible(object)))) {
      return false;
    }
    for (let k = 0; k < keys.length; k++) {
      const { value, get, writable } = getOwnPropertyDescriptor(object, keys[k])!;
      if (!(note(keys[k]) && note(get ?? value) && note(writable))) return false;
    }
  }
  return true;
}

/** Gives a test of whether the built-ins are still as they are now. */
export function rememberBuiltIns(): () => boolean {
  const objects = builtIns();
  const facts: unknown[] = [];
  everyFact(objects, (fact) => facts.push(fact));
  return () => {
    let next = 0;
    return everyFact(objects, (fact) => is(fact, facts[next++]));
  };
}
