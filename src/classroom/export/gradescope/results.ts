import type { Config } from '../../../assignment/config';
import { latenessOf, type HandIn } from '../../../assignment/lateness';
// Gradescope's formats: what it says about a submission, and what it wants back.
import { plainText } from '../../../common/plain-text';
import { counted } from '../../../figures/format';
import type { Feedback } from '../feedback';

interface Dated {
  assignment?: { due_date?: string };
}

/** The part of submission_metadata.json that we read. */
export interface Metadata extends Dated {
  created_at?: string;
  users?: (Dated & { name?: string; email?: string; sid?: string | null })[];
}

export function handInOf({ created_at, users = [] }: Metadata): HandIn {
  const names = users.flatMap(({ name, email, sid }) => [name, email, sid]);
  return { time: created_at, names: names.flatMap((name) => (name ? String(name) : [])) };
}

/** An extension may be granted in the config or in Gradescope. The kindest due date counts. */
export function withOwnDueDate(config: Config, metadata: Metadata): Config {
  if (!config.due) return config;
  const handIn = handInOf(metadata);
  const granted = (metadata.users ?? [])
    .flatMap(({ assignment }) => assignment?.due_date ?? [])
    .filter((due) => due !== metadata.assignment?.due_date)
    .map((due): Config => ({ ...config, due, extensions: {} }));
  const daysLate = (each: Config): number => latenessOf(each, handIn).days ?? 0;
  return [config, ...granted].sort((a, b) => daysLate(a) - daysLate(b))[0];
}

/** results.json, with a test for each lesson. */
export function resultsOf({ score, penalty, lateness, lessons, notes }: Feedback): object {
  const late = `Late by ${counted(lateness.days ?? 0, 'day')}: ${lateness.percent}% (${penalty} points) is taken off the lessons’ sum.`;
  return {
    score,
    output: plainText([...(penalty > 0 ? [late] : []), ...notes].join('\n')),
    output_format: 'text',
    visibility: 'visible',
    stdout_visibility: 'hidden',
    tests: lessons.map((lesson) => ({
      name: lesson.title,
      score: lesson.score,
      max_score: lesson.maxScore,
      status: lesson.score === lesson.maxScore ? 'passed' : 'failed',
      output: lesson.text,
      output_format: 'text',
    })),
  };
}
