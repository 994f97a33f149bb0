import type { Course } from '../../course/course';
import { usedPart, type Scope } from './assigned';
import { Corpus, indexOf, type Prints } from './corpus';
import { kitCode, type KitCode } from './given';
import { byLikeness, isNotable, OverlapSum, type Likeness } from './likeness';
import { hashesIn, parseCode, type Code, type ParsedFile, type Unread } from './passages';
import { Reference, type Held } from './reference';

/** How many likely neighbours of each student are compared in full. */
const CANDIDATES = 6;
/** A fingerprint is telling if no more than this many students, or this share of them, have it. */
const FEW = { students: 4, share: 0.02 };

interface Entry<Who> extends Prints {
  who: Who;

  names: string[];
  /** The files that were left out. */
  unread: Unread[];
  held: Held;
}

export interface Author<Who> extends Entry<Who> {
  /** How much of the reference is in their code. */
  reference: Likeness;
}

/** How much of `a`'s code is in `b`'s. */
export interface Pair<Who> extends Likeness {
  a: Author<Who>;
  b: Author<Who>;
}

export interface Evidence<Who> {
  authors: Author<Who>[];
  /** For each author who shares anything  with another, the closest one. */
  nearest: Map<Author<Who>, Pair<Who>>;
  /** The notable ones among those, each once, closest first. */
  pairs: Pair<Who>[];
  /** Those who are notably close to the reference, closest first. */
  followers: Author<Who>[];
  /** Whether a fingerprint counts between two students. */
  counts(hash: number): boolean;
}

function nearestOf<Who>(authors: readonly Author<Who>[], corpus: Corpus): Evidence<Who>['nearest'] {
  const few = Math.max(FEW.students, FEW.share * authors.length);
  const nearest = new Map<Author<Who>, Pair<Who>>();
  authors.forEach((a, author) => {
    const candidates = corpus.neighboursOf(author, CANDIDATES).map((other) => authors[other]);
    const counts = a.hashes.map((hash) => corpus.countOf(hash));
    const weights = Array.from(counts, (count) => corpus.weightOf(count));
    const pairs = candidates.map((b): Pair<Who> => {
      const sum = new OverlapSum(a.names);
      a.hashes.forEach((hash, i) => {
        sum.add(a.files[i], weights[i], indexOf(b.hashes, hash) >= 0, counts[i] <= few);
      });
      return { a, b, ...sum.likeness() };
    });
    if (pairs.length > 0) nearest.set(a, pairs.sort(byLikeness)[0]);
  });
  return nearest;
}

function notablePairs<Who>(nearest: Evidence<Who>['nearest']): Pair<Who>[] {
  const listed = new Set<Pair<Who>>();
  for (const pair of [...nearest.values()].filter(isNotable).sort(byLikeness)) {
    const back = nearest.get(pair.b);
    if (!(back?.b === pair.a && listed.has(back))) listed.add(pair);
  }
  return [...listed];
}

/** Takes a class a student at a time, and keeps only their fingerprints. */
export class Comparison<Who> {
  readonly kit: KitCode;
  private readonly scope: Scope;
  private readonly reference: Reference;
  private readonly entries: Entry<Who>[] = [];
  private known?: Evidence<Who>;

  constructor(course: Course, assigned: readonly string[]) {
    const others = course.lessons.map(({ id }) => id).filter((id) => !assigned.includes(id));
    this.scope = { assigned, others };
    this.kit = kitCode(course, this.scope);
    this.reference = new Reference(this.kit);
  }

  /** The part of a student's code that is compared. */
  parse(code: Code): { files: ParsedFile[]; unread: Unread[] } {
    return parseCode(usedPart(code, this.scope));
  }

  add(who: Who, code: Code): void {
    const { given, published, groundwork } = this.kit;
    const { files: parsed, unread } = this.parse(code);
    const own = parsed.filter(({ name }) => !groundwork.includes(name));
    const fileOf = new Map<number, number>();
    own.forEach((each, file) => {
      for (const hash of hashesIn(each)) {
        // Two who follow the reference have that in common, and not each other.
        if (!given.has(hash) && !published.has(hash) && !fileOf.has(hash)) fileOf.set(hash, file);
      }
    });
    const hashes = Int32Array.from(fileOf.keys()).sort();
    const files = Uint16Array.from(hashes, (hash) => fileOf.get(hash)!);
    const [names, held] = [own.map(({ name }) => name), this.reference.heldIn(parsed)];
    this.entries.push({ who, names, unread, hashes, files, held });
    this.known = undefined;
  }

  evidence(): Evidence<Who> {
    return (this.known ??= this.compare());
  }

  private compare(): Evidence<Who> {
    const usual = this.reference.usualAmong(this.entries.map(({ held }) => held));
    const authors = this.entries.map((entry): Author<Who> => {
      return { ...entry, reference: this.reference.likenessOf(entry.held, usual) };
    });

    const corpus = new Corpus(authors);
    const nearest = nearestOf(authors, corpus);
    return {
      authors,
      nearest,
      pairs: notablePairs(nearest),
      followers: authors
        .filter(({ reference }) => isNotable(reference))
        .sort((a, b) => byLikeness(a.reference, b.reference)),
      counts: (hash) => corpus.weightOf(corpus.countOf(hash)) > 0,
    };
  }
}
