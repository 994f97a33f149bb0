import { check, probe, type Calls, type Check, type Probe, type Source } from 'kmeans-kit';
import type { Heading } from './exact';

/** One way to try a function: a check without its heading. */
export type Part<Input = unknown, Made extends Calls = Calls> = Omit<
  Check<Input, Made>,
  keyof Heading
>;

export function part<Input, const Made extends Calls>(definition: Part<Input, Made>): Part {
  return definition as unknown as Part;
}

function ownedBy(owner: Part, source: Source<unknown>): Source<{ owner: Part; input: unknown }> {
  return {
    ...source,
    arbitraries: source.arbitraries.map((inputs) => inputs.map((input) => ({ owner, input }))),
    simpler: source.simpler && ownedBy(owner, source.simpler),
  };
}

/** One check whose parts each have their own inputs, calls and judge. They are tried in order. */
export function checkInParts(heading: Heading, ...parts: Part[]): Check {
  const sourcesOf = (owner: Part): Source<{ owner: Part; input: unknown }>[] =>
    owner.given.map((source) => ownedBy(owner, source));
  return check({
    ...heading,
    given: parts.flatMap(sourcesOf),
    call: ({ owner, input }) => owner.call(input),
    judge: (results, { owner, input }, effects) => owner.judge(results, input, effects),
  });
}

/** For diagnosis: notes only whether a part is passed. */
export function probeOf({ given, call, judge }: Part): Probe {
  return probe({ given, call, observe: (...seen) => !judge(...seen), ifBroken: false });
}
