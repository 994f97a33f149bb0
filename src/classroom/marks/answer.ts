import type { Config } from '../../assignment/config';
import { findAnswers } from '../../assignment/find-answers';
import type { Work } from '../../intake/find-work';
import { sha256 } from '../run/records';

/** What a marker has to read for one question. */
export interface Answer {
  /** The part of answers.md under the question's heading. Missing if that is unclear. */
  text?: string;
  /** All of answers.md, unless nothing is written in it. */
  whole?: string;
  /** The copies of the other files that may hold answers. */
  documents: string[];
  /** Changes with what there is to read, but not with its spacing or another question's answer. */
  version: string;
}

/** Starts with a letter, or a spreadsheet would take some for numbers. */
export const VERSION = /^v[\da-f]{8}$/;

/** By question, for the written ones. */
export function answersIn({ questions }: Config, work: Work | undefined): Map<string, Answer> {
  const found = findAnswers(questions, work?.answers);
  const whole = found.values().every((text) => text === '') ? undefined : work?.answers;
  const documents = (work?.received ?? []).flatMap(({ copy, reason, isAnswers }) =>
    copy && !reason && !isAnswers ? copy : [],
  );
  // A copy's name ends in the hash of its contents.
  const hashes = [...new Set(documents.map((copy) => copy.slice(copy.lastIndexOf('-'))))].sort();
  return new Map(
    found.entries().map(([id, text]) => {
      const words = (text || whole || '').normalize().trim().split(/\s+/);
      const version = `v${sha256(JSON.stringify([words, hashes])).slice(0, 8)}`;
      return [id, { text, whole, documents, version }];
    }),
  );
}
