// A lesson's hints, quiz and figures load with no type check, so their form is checked here.
import * as v from 'valibot';
import { CourseError } from './course-error';

const text = v.pipe(v.string('must be text'), v.nonEmpty('must not be empty'));

const listOf = <Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> =>
  v.pipe(v.array(item, 'must be a list'), v.nonEmpty('must not be empty'));

const record = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> =>
  v.strictObject(entries, ({ expected, path }) => {
    const fields = `{ ${Object.keys(entries).join(', ')} }`;
    if (!path) return `must be ${fields}`;
    return `${expected === 'never' ? 'does not belong in' : 'is missing from'} ${fields}`;
  });

const question = record({
  prompt: text,
  options: v.pipe(
    listOf(record({ text, explanation: text, correct: v.optional(v.boolean()) })),
    // An answer is one key.
    v.maxLength(9, 'must have at most 9 entries'),
    v.check(
      (options) => options.filter(({ correct }) => correct).length === 1,
      'must have exactly one with `correct: true`',
    ),
  ),
});

export const quizForm = v.optional(record({ prediction: question, review: listOf(question) }));

export const hintsForm = (functions: string[]): v.GenericSchema =>
  v.record(
    v.picklist(functions, `must be a function of the stub: ${functions.join(', ')}`),
    listOf(text),
    'must have a list of hints for each function',
  );

export const figuresForm = v.pipe(
  v.array(
    record({
      id: v.pipe(text, v.regex(/^[\w-]+$/, 'must have only letters, digits and hyphens')),
      title: text,
      draw: v.function('must be a function'),
    }),
    'must be exported as a list',
  ),
  v.check(
    (figures) => new Set(figures.map(({ id }) => id)).size === figures.length,
    'must each have an id of their own',
  ),
);

/** `value` is what `file` exports as `name`. */
export function refuseBadForm(
  form: v.GenericSchema,
  value: unknown,
  name: string,
  file?: string,
): void {
  const [issue] = v.safeParse(form, value).issues ?? [];
  if (!issue) return;
  const steps = (issue.path ?? []).map(({ key }) =>
    typeof key === 'number' ? `[${key}]` : `.${key}`,
  );
  throw new CourseError(`${file}: \`${name}${steps.join('')}\` ${issue.message}.`);
}
