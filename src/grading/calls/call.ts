/** Stands for a `random` argument, which becomes a fresh generator where the call is made. */
export interface Seeded {
  $seed: number;
}

/** A call that is described but not made. `Result` exists only for the type checker. */
export interface Call<Result = unknown> {
  fn: string;
  args: readonly unknown[];
  readonly result?: Result;
}

export type AnyFunction = (...args: never[]) => unknown;

type Sendable<Args> = { [I in keyof Args]: Args[I] extends () => number ? Seeded : Args[I] };

export type Described<Module> = {
  [Name in keyof Module]: Module[Name] extends (...args: infer Args) => infer Result
    ? (...args: Sendable<Args>) => Call<Result>
    : never;
};

/** A look-alike of a solution module whose functions describe their calls instead of running. */
export function describeCalls<Module extends object>(solution: Module): Described<Module> {
  const describers = Object.keys(solution).map((fn) => [
    fn,
    (...args: unknown[]): Call => ({ fn, args }),
  ]);
  return Object.fromEntries(describers) as Described<Module>;
}

export const seeded = (seed: number): Seeded => ({ $seed: seed });

/** A call's arguments as JSON. A number stands for the call before it, with this seed instead. */
export type EncodedCall = string | number;

/** `before` is the call ahead of this one in its batch. Tests of chance repeat one by the hundred. */
export function encodeCall({ args }: Call, before?: Call): EncodedCall {
  const [random, ...more] = args.filter(isSeeded);
  const isRepeat =
    before?.args.length === args.length &&
    args.every((arg, i) => (arg === random ? isSeeded(before.args[i]) : arg === before.args[i]));
  return random && more.length === 0 && isRepeat ? random.$seed : JSON.stringify(args);
}

export const isSeeded = (value: unknown): value is Seeded =>
  typeof (value as Partial<Seeded> | null)?.$seed === 'number';
