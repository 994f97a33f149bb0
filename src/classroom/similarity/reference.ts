// How much of the published reference each student has, beyond what is usual in their class.
import { isUsual } from './corpus';
import type { KitCode } from './given';
import { isVerbatim, OverlapSum, type Likeness } from './likeness';
import { everyHash, hashesIn, type ParsedFile } from './passages';

/** For each of the reference's fingerprints, 1 if a student has it. */
export type Held = Uint8Array;

/**
 * Shares are of the reference, and not of the student's code. So neither the file that a copy is
 * in, nor what a compiler or its author put around it, changes them.
 */
export class Reference {
  private readonly names: string[];
  private readonly prints: { hash: number; file: number }[];

  constructor({ reference, given }: KitCode) {
    this.names = reference.map(({ name }) => name);
    const all = reference.flatMap((each, file) => hashesIn(each).map((hash) => ({ hash, file })));
    const distinct = new Map(all.toReversed().map((print) => [print.hash, print]));
    this.prints = [...distinct.values()].filter(({ hash }) => !given.has(hash));
  }

  heldIn(files: readonly ParsedFile[]): Held {
    const hashes = everyHash(files);
    return Uint8Array.from(this.prints, ({ hash }) => Number(hashes.has(hash)));
  }

  private likeness(held: Held, usual: ReadonlySet<number> = new Set()): Likeness {
    const sum = new OverlapSum(this.names);
    this.prints.forEach(({ hash, file }, i) => {
      sum.add(file, Number(!usual.has(hash)), held[i] === 1, true);
    });
    return sum.likeness();
  }

  /** The fingerprints that most of the class has. However many copy it all, that makes none usual. */
  usualAmong(everyone: readonly Held[]): Set<number> {
    const crowd = everyone.filter((held) => !isVerbatim(this.likeness(held)));
    const holders = (i: number): number => crowd.reduce((sum, held) => sum + held[i], 0);
    const usual = this.prints.filter((_, i) => isUsual(holders(i), crowd.length));
    return new Set(usual.map(({ hash }) => hash));
  }

  likenessOf(held: Held, usual: ReadonlySet<number>): Likeness {
    const plain = this.likeness(held);
    return isVerbatim(plain) ? plain : this.likeness(held, usual);
  }
}
