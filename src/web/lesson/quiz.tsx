import type { JSX } from 'preact';
import type { Option, Question } from '../../course/course';
import { Prose } from '../shell/parts';
import { recall, remember } from '../storage/saved';

/** An answer is kept by its words, so that it outlives a new order of the options. */
export function QuizQuestion({ id, question }: { id: string; question: Question }): JSX.Element {
  const answer = recall<string>(`quiz/${id}`);
  const chosen = question.options.find(({ text }) => text === answer);
  return (
    <Choices
      question={question}
      chosen={chosen}
      onChoose={({ text }) => remember(`quiz/${id}`, text)}
    />
  );
}

interface Props {
  question: Question;
  chosen?: Option;
  onChoose(option: Option): void;
}

export function Choices({ question, chosen, onChoose }: Props): JSX.Element {
  return (
    <fieldset class="question">
      <legend>
        <Prose text={question.prompt} />
      </legend>
      {question.options.map((option) => (
        <button
          key={option.text}
          class={option === chosen ? (option.correct ? 'right' : 'wrong') : undefined}
          aria-pressed={option === chosen}
          onClick={() => onChoose(option)}
        >
          <Prose text={option.text} />
        </button>
      ))}
      <div role="status">
        {chosen && (
          <p>
            <strong class={chosen.correct ? 'right' : 'wrong'}>
              {chosen.correct ? 'Right.' : 'Not quite.'}
            </strong>{' '}
            <Prose text={chosen.explanation} />
          </p>
        )}
      </div>
    </fieldset>
  );
}
