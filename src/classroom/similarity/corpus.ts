// A whole class's fingerprints, in a few typed arrays a student and no text.

/** One student's distinct fingerprints in rising order, and the file that each is from. */
export interface Prints {
  hashes: Int32Array;
  files: Uint16Array;
}

/** How many entries of the index are read to find one student's neighbours. */
const SEARCH_BUDGET = 20_000;
/** Below this, "most of the class" could be one group that worked together. */
const SMALLEST_CROWD = 5;
/** As if a small class had some more students, so that what all of two share still weighs. */
const UNSEEN_STUDENTS = 10;

/** What most of a class writes is the natural way to write it, and says nothing. */
export const isUsual = (holders: number, classSize: number): boolean =>
  holders > classSize / 2 && holders >= SMALLEST_CROWD;

export function indexOf(sorted: Int32Array, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === value ? low : -1;
}

/** Who holds each fingerprint. */
export class Corpus {
  private readonly hashes: Int32Array;
  /** The holders of `hashes[i]` are those from `starts[i]` up to `starts[i + 1]`. */
  private readonly starts: Int32Array;
  private readonly holders: Int32Array;

  constructor(private readonly students: readonly Pick<Prints, 'hashes'>[]) {
    const all = new Int32Array(students.reduce((sum, { hashes }) => sum + hashes.length, 0));
    let filled = 0;
    for (const { hashes } of students) all.set(hashes, (filled += hashes.length) - hashes.length);
    all.sort();
    const starts: number[] = [];
    for (let i = 0; i < all.length; i++) if (all[i] !== all[i - 1]) starts.push(i);
    this.hashes = Int32Array.from(starts, (start) => all[start]);
    this.starts = Int32Array.from([...starts, all.length]);
    this.holders = all;
    students.forEach(({ hashes }, student) => {
      for (const hash of hashes) this.holders[starts[indexOf(this.hashes, hash)]++] = student;
    });
  }

  private holdersOf(hash: number): Int32Array {
    const i = indexOf(this.hashes, hash);
    return this.holders.subarray(this.starts[i] ?? 0, this.starts[i + 1]);
  }

  countOf(hash: number): number {
    const i = indexOf(this.hashes, hash);
    return i < 0 ? 0 : this.starts[i + 1] - this.starts[i];
  }

  /** The fewer hold a fingerprint, the more it says. */
  weightOf(count: number): number {
    const size = this.students.length;
    return count === 0 || isUsual(count, size) ? 0 : Math.log((size + UNSEEN_STUDENTS) / count);
  }

  /** Those who share most of a student's rarest fingerprints. The work is the same in any class. */
  neighboursOf(student: number, most: number): number[] {
    const lists = Array.from(this.students[student].hashes, (hash) => this.holdersOf(hash));
    const votes = new Float32Array(this.students.length);
    const met: number[] = [];
    let budget = SEARCH_BUDGET;
    for (const holders of lists.sort((a, b) => a.length - b.length)) {
      if (budget < 0 || this.weightOf(holders.length) === 0) break;
      budget -= holders.length;
      for (const other of holders) {
        if (other === student) continue;
        if (votes[other] === 0) met.push(other);
        votes[other] += 1 / holders.length;
      }
    }
    const nearest: number[] = [];
    for (const other of met) {
      if (nearest.length === most && votes[other] <= votes[nearest[most - 1]]) continue;
      nearest.push(other);
      nearest.sort((a, b) => votes[b] - votes[a]).splice(most);
    }
    return nearest;
  }
}
