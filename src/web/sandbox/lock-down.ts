/** The language's own globals and `structuredClone`, as in the command line's sandbox. */
const LANGUAGE = `globalThis undefined NaN Infinity Object Function Array Number Boolean String
  Symbol BigInt Math JSON Date RegExp Promise Proxy Reflect Intl Iterator Map Set WeakMap WeakSet
  WeakRef ArrayBuffer DataView parseInt parseFloat isNaN isFinite escape unescape decodeURI
  decodeURIComponent encodeURI encodeURIComponent Error AggregateError EvalError RangeError
  ReferenceError SyntaxError TypeError URIError SuppressedError DisposableStack
  AsyncDisposableStack Temporal structuredClone`.split(/\s+/);

const isLanguage = (name: string): boolean => LANGUAGE.includes(name) || /\d.*Array$/.test(name);

/** Removes all that a worker has beyond the language, and every way to make code from text. */
export function lockDown(): void {
  const { getOwnPropertyNames, getPrototypeOf, defineProperty } = Object;
  for (let scope = globalThis; scope !== Object.prototype; scope = getPrototypeOf(scope)) {
    for (const name of getOwnPropertyNames(scope)) {
      if (!isLanguage(name)) Reflect.deleteProperty(scope, name);
    }
  }

  function refuse(): never {
    throw new EvalError('Code generation from strings disallowed for this context');
  }
  // oxlint-disable-next-line require-yield
  for (const kind of [() => {}, async () => {}, function* () {}, async function* () {}]) {
    const prototype = getPrototypeOf(kind);
    const value = Object.assign(refuse.bind(undefined), { prototype });
    defineProperty(prototype, 'constructor', { value });
  }
  // A bound function would answer `instanceof` for the one that it is bound to.
  refuse.prototype = Function.prototype;
  Object.assign(globalThis, { eval: refuse, Function: Function.prototype.constructor });
}
