type Constructor = new (...args: unknown[]) => { byteLength: number };
type Method = (this: { byteLength: number }, ...args: unknown[]) => unknown;

const { apply, construct } = Reflect;

const CHECK_EVERY_BYTES = 16 * 2 ** 20;

/**
 * A heap limit does not count typed arrays. This calls `beforeAllocating` after every 16 MB asked
 * for, so that the host can look at what is really held: a running total would fail correct code.
 */
export function meterBuffers(beforeAllocating: (bytes: number) => void): void {
  let unchecked = 0;

  function charge(bytes: number): void {
    if (!(bytes > 0) || (unchecked += bytes) < CHECK_EVERY_BYTES) return;
    unchecked = 0;
    try {
      beforeAllocating(bytes);
    } catch {
      // At the end of the stack the host's function throws an error of the host's. Drop it.
      throw new RangeError('Maximum call stack size exceeded');
    }
  }

  const globals = globalThis as unknown as Record<string, Constructor>;
  const TypedArray = Object.getPrototypeOf(Uint8Array) as Constructor;
  const names = Object.getOwnPropertyNames(globalThis).filter((name) => /\d.*Array$/.test(name));

  for (const name of [...names, 'ArrayBuffer']) {
    const original = globals[name];
    const width = (original as { BYTES_PER_ELEMENT?: number }).BYTES_PER_ELEMENT ?? 1;
    const metered: Constructor = new Proxy(original, {
      construct(_, args: unknown[], target) {
        // A list is copied at once, so it is charged first. Memory asked for by size is untouched.
        const source = args[0] as { length?: number } | undefined;
        const copied = typeof source === 'object' ? (source?.length ?? 0) * width : 0;
        charge(copied);
        const made = construct(original, args, target === metered ? original : target);
        charge(made.byteLength - copied);
        return made;
      },
    });
    globals[name] = original.prototype.constructor = metered;
  }

  const allocating: [object, string[]][] = [
    [TypedArray.prototype, ['slice', 'map', 'filter', 'toReversed', 'toSorted', 'with']],
    [ArrayBuffer.prototype, ['slice', 'resize', 'transfer', 'transferToFixedLength']],
    [Uint8Array, ['fromBase64', 'fromHex']],
  ];
  for (const [owner, methods] of allocating as [Record<string, Method>, string[]][]) {
    for (const name of methods.filter((method) => method in owner)) {
      const allocate = owner[name];
      owner[name] = function (...args) {
        const result = apply(allocate, this, args) as { byteLength: number } | undefined;
        // `resize` returns nothing.
        charge((result ?? this).byteLength);
        return result;
      };
    }
  }
}
