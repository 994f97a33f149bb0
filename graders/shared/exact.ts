import { check, probe, type Call, type Check, type Probe, type Source } from 'kmeans-kit';
import { equals } from './judges';

export type Heading = Pick<Check, 'id' | 'title' | 'points'>;

export interface Exact<Input> {
  /** Passes when every result equals the reference's, but for rounding. */
  check(heading: Heading, ...given: Source<Input>[]): Check;
  /** Observes the results as they are. */
  probe(...given: Source<Input>[]): Probe;
}

/** Makes the checks and probes of a function that has one right answer for each input. */
export function exact<Input, Result>(
  reference: (...args: never[]) => Result,
  call: (input: Input) => Call<Result>,
): Exact<Input> {
  const judge = (result: unknown, input: Input): ReturnType<typeof equals> =>
    equals(result, reference(...(call(input).args as never[])));
  return {
    check: (heading, ...given) => check({ ...heading, given, call, judge }),
    probe: (...given) => probe({ given, call }),
  };
}
