import { Corpus, indexOf, type Prints } from './corpus';
import { assignedPart, kitCode, type Code, type KitCode } from './given';
import { byLikeness, isNotable, OverlapSum, type Likeness } from './likeness';
import { hashesIn, parseFile } from './passages';

/** How many likely neighbours of each student are compared in full. */
const CANDIDATES = 6;
/** A fingerprint is telling if no more than this many students, or this share of them, have it. */
const FEW = { students: 4, share: 0.02 };

export interface Author<Who> extends Prints {
  who: Who;
  names: string[];
  /** The files that are not valid code, and so were left out. */
  unread: string[];
  reference: Likeness;
}

/** How much of `a`'s code is in `b`'s. */
export interface Pair<Who> extends Likeness {
  a: Author<Who>;
  b: Author<Who>;
}

export interface Evidence<Who> {
  authors: Author<Who>[];
  /** For each author who shares anything with another, the closest one. */
  nearest: Map<Author<Who>, Pair<Who>>;
  /** The notable ones among those, each once, closest first. */
  pairs: Pair<Who>[];
  /** Whether a fingerprint counts between two students. */
  counts(hash: number): boolean;
}

/** Takes a class a student at a time, and keeps only their fingerprints. */
export class Comparison<Who> {
  readonly kit: KitCode;
  private readonly authors: Author<Who>[] = [];

  constructor(readonly lessonIds: readonly string[]) {
    this.kit = kitCode(lessonIds);
  }

  add(who: Who, code: Code): void {
    const { given, inReference } = this.kit;
    const texts = Object.entries(assignedPart(code, this.lessonIds));
    const names = texts.map(([name]) => name);
    const unread: string[] = [];
    const fileOf = new Map<number, number>();
    const reference = new OverlapSum(names);
    texts.forEach(([name, text], file) => {
      const parsed = parseFile(text);
      if (!parsed) unread.push(name);
      for (const hash of new Set(parsed && hashesIn(parsed))) {
        if (given.has(hash)) continue;
        reference.add(file, 1, inReference.has(hash), true);
        // Two who follow the reference have that in common, and not each other.
        if (!inReference.has(hash) && !fileOf.has(hash)) fileOf.set(hash, file);
      }
    });
    const hashes = Int32Array.from(fileOf.keys()).sort();
    const files = Uint16Array.from(hashes, (hash) => fileOf.get(hash)!);
    this.authors.push({ who, names, unread, hashes, files, reference: reference.likeness() });
  }

  evidence(): Evidence<Who> {
    const { authors } = this;
    const corpus = new Corpus(authors);
    const few = Math.max(FEW.students, FEW.share * authors.length);
    const nearest = new Map<Author<Who>, Pair<Who>>();
    authors.forEach((a, student) => {
      const counts = a.hashes.map((hash) => corpus.countOf(hash));
      const weights = Array.from(counts, (count) => corpus.weightOf(count));
      const pairs = corpus.neighboursOf(student, CANDIDATES).map((other): Pair<Who> => {
        const [b, sum] = [authors[other], new OverlapSum(a.names)];
        a.hashes.forEach((hash, i) => {
          sum.add(a.files[i], weights[i], indexOf(b.hashes, hash) >= 0, counts[i] <= few);
        });
        return { a, b, ...sum.likeness() };
      });
      if (pairs.length > 0) nearest.set(a, pairs.sort(byLikeness)[0]);
    });

    const listed = new Set<Pair<Who>>();
    for (const pair of [...nearest.values()].filter(isNotable).sort(byLikeness)) {
      const back = nearest.get(pair.b);
      if (!(back?.b === pair.a && listed.has(back))) listed.add(pair);
    }
    const counts = (hash: number): boolean => corpus.weightOf(corpus.countOf(hash)) > 0;
    return { authors, nearest, pairs: [...listed], counts };
  }
}
