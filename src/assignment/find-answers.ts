// Tells which part of a student's answers.md belongs to which question.
import { linesIn } from '../common/lines';
import { headingOf, isPreface, writtenQuestions, type Question } from './answers';

/** A line on which an answer starts. */
interface Start {
  line: number;
  /** Among the written questions, from 0. */
  question: number;
  /** How sure a sign the line is: 1 to 6 for a heading's level, and then the two below. */
  rank: number;
  /** What follows the number and the name on that line. */
  rest: string;
}

/** Such as "Q2:", "**2.**" or "Scaling:". */
const LABEL = 7;
/** Such as "2.", which could as well be a list within an answer. */
const BARE_NUMBER = 8;
/** Before the first answer there is room for a name and a date. More may be an answer. */
const LONGEST_PREFACE = 150;
/** A heading is looked for only in this much of a line. */
const REACH = 2000;

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const NUMBER =
  /^(?:(q|a|no|question|answer|ans|task|problem|exercise|part)\.?\s*#?|\()?(\d{1,3})(?![\p{L}\p{N}]|[.,]\d)/iu;
const ENDS_LABEL = /^(?:\s*$|\s*[:：)\]–—*_]|[.?](?:[\s*_]|$)|\s+-\s|\s*\(\d[\d.]* p)/;
const AFTER_LABEL = /^[\s.?:：)\]–—*_]*(?:-\s)?(?:\([\d.]+ points?\)[\s.:*_#]*)?/;

function wordsIn(text: string): { word: string; end: number }[] {
  const words = [...text.slice(0, REACH).matchAll(WORD)].map(({ 0: word, index }) => ({
    word: word.normalize('NFKC').toLowerCase(),
    end: index + word.length,
  }));
  return words.slice(words[0]?.word === 'the' ? 1 : 0);
}

/** Each question's id, title and the title's first phrase, as words, the longest first. */
function namesOf(questions: readonly Question[]): { question: number; words: string[] }[] {
  const names = questions.flatMap(({ id, title }, question) =>
    [id, title, title.split(/[.:?] /)[0]].map((name) => ({
      question,
      words: wordsIn(name).map(({ word }) => word),
    })),
  );
  const owners = Map.groupBy(names, ({ words }) => words.join());
  return names
    .filter(({ words }) => /\p{L}/u.test(words.join()))
    .filter(({ words, question }) =>
      owners.get(words.join())!.every((n) => n.question === question),
    )
    .sort((a, b) => b.words.length - a.words.length);
}

function startsIn(lines: readonly string[], questions: readonly Question[]): Start[] {
  const names = namesOf(questions);
  const numbered = (typed: string): number => {
    const byId = questions.findIndex(({ id }) => id === typed);
    return byId >= 0 ? byId : Number(typed) - 1;
  };
  /** A sentence may start with a name too, so something must set the name off. */
  function named(text: string): Pick<Start, 'question' | 'rest'> | undefined {
    const typed = wordsIn(text);
    const restAfter = ({ length }: string[]): string => text.slice(typed[length - 1].end);
    const name = names.find(
      ({ words }) =>
        words.every((word, i) => typed[i]?.word === word) && ENDS_LABEL.test(restAfter(words)),
    );
    return (
      name && { question: name.question, rest: restAfter(name.words).replace(AFTER_LABEL, '') }
    );
  }

  const headings = questions.map(headingOf);
  let isCode = false;
  return lines.flatMap((whole, line): Start[] => {
    if (/^\s*(```|~~~)[^`]*$/.test(whole)) isCode = !isCode;
    // Our own heading counts even after a block of code that was never closed.
    const own = headings.indexOf(whole.trim());
    if (own >= 0) isCode = false;
    if (own >= 0) return [{ line, rank: 1, question: own, rest: '' }];
    if (isCode) return [];
    const [lead, hashes, bold] = /^\s*(?:(#{1,6})\s*|[-*>]\s+)?(\*\*|__)?/.exec(whole)!;
    const text = whole.slice(lead.length);
    const [label = '', keyword, number] = NUMBER.exec(text) ?? [];
    const isNumbered = number && (hashes || keyword || ENDS_LABEL.test(text.slice(label.length)));
    const rest = text.slice(label.length).replace(AFTER_LABEL, '');
    // A name goes before a number, which may be the lesson's.
    const byName = (isNumbered && named(rest)) || named(text);
    const rank = hashes?.length ?? (byName || keyword || bold ? LABEL : BARE_NUMBER);
    if (byName) return [{ line, rank, ...byName }];
    const question = isNumbered ? numbered(number) : -1;
    return questions[question] ? [{ line, rank, question, rest }] : [];
  });
}

/** Those that divide the text, or none if they contradict each other. */
function dividing(all: readonly Start[]): Start[] {
  const sure = all.filter(({ rank }) => rank < BARE_NUMBER);
  if (sure.length === 0) {
    return all.every(({ question }, i) => i === 0 || question > all[i - 1].question)
      ? [...all]
      : [];
  }
  const best = new Map<number, number>();
  for (const { question, rank } of sure)
    best.set(question, Math.min(rank, best.get(question) ?? rank));
  const starts = sure.filter(({ question, rank }) => rank === best.get(question));
  return starts.length === best.size ? starts : [];
}

/**
 * The answer to each written question, by its id. It is '' where nothing was written, and undefined
 * where the text does not show which part is meant.
 */
export function findAnswers(all?: readonly Question[], text = ''): Map<string, string | undefined> {
  const questions = writtenQuestions(all);
  const lines = linesIn(text);
  const starts = dividing(startsIn(lines, questions));
  const preface = lines.slice(0, starts[0]?.line).filter((line) => !isPreface(line));
  const parts = starts.map(({ line, rest }, i) =>
    [rest, ...lines.slice(line + 1, starts[i + 1]?.line)]
      .join('\n')
      .replace(/^\s*[-=]{3,}$/m, '')
      .trim(),
  );
  const isBlank = preface.length === 0 && parts.every((part) => part === '');
  const isClear = preface.join('').length <= LONGEST_PREFACE;
  return new Map(
    questions.map(({ id }, i) => {
      const own = parts[starts.findIndex(({ question }) => question === i)];
      return [id, isBlank ? '' : isClear ? own : undefined];
    }),
  );
}
