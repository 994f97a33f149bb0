import { isAlike, seeded, slow, words, type Call, type Seeded } from 'kmeans-kit';
import { withSeeds } from '../shared/chance';
import { DEFAULT_RESTARTS } from '../shared/odds';
import { part, type Part } from '../shared/parts';

/** A call that runs `kMeans` once on the points, and on each of `others` further sets of rows. */
type Calling = (random: Seeded, others: number, restarts: number) => Call;

/**
 * More restarts take more draws, in proportion to the calls of `kMeans` that get them. From 1 other
 * set of rows to 3, those calls double. They stay the same if only the points get `restarts`, and
 * treble if only the others do. Code with a generator of its own shows no pattern in its draws,
 * so give inputs on which more restarts change the result.
 */
export const passesRestartsOn = (call: Calling): Part =>
  part({
    given: [slow(2000, withSeeds({}))],
    call: ({ seed }) =>
      [1, 3].flatMap((others) => [1, 11].map((restarts) => call(seeded(seed), others, restarts))),
    judge(results, _, effects) {
      const [a, b, c, d] = effects.map(({ draws = 0 }) => draws);
      const [few, many] = [b - a, d - c];
      const isIgnored =
        few === 0 && many === 0 && a >= DEFAULT_RESTARTS && isAlike(results[2], results[3]);
      const isUneven = few > 0 && (many === few || many === 3 * few);
      if (!isIgnored && !isUneven) return undefined;
      return {
        message:
          'Going by the calls to random(), `restarts` does not reach every call of `kMeans`, or the points are clustered more than once.',
        expected: words('one `kMeans` for each set of rows, each with `restarts`'),
        actual: words(`${c} calls to random() with 1 restart, and ${d} with 11`),
        call: 3,
      };
    },
  });
