import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Teaching, SiteLesson } from '../content';
import { useAdditions } from '../shell/additions';
import { Icon } from '../shell/icon';
import { Loaded } from '../shell/parts';
import { lessonLink } from '../shell/route';
import { shownLessons } from '../storage/standing';
import { focusEditor } from './editor';
import { QuizQuestion } from './quiz';

/** The markup is the kit's own, rendered when the site was exported. */
const Part = ({ markup }: { markup: string }): JSX.Element => (
  <div dangerouslySetInnerHTML={{ __html: markup }} />
);

/** Nothing of the drills is fetched before this is first opened. */
function Practice({ lesson }: { lesson: string }): JSX.Element {
  const [isWanted, setWanted] = useState(false);
  return (
    <details class="card prediction" onToggle={() => setWanted(true)}>
      <summary>Practise on made-up questions, without end</summary>
      {isWanted && (
        <Loaded load={() => import('./drills')}>
          {({ Drills }) => <Drills lesson={lesson} />}
        </Loaded>
      )}
    </details>
  );
}

function Neighbours({ lesson }: { lesson: SiteLesson }): JSX.Element {
  const lessons = shownLessons();
  const at = lessons.indexOf(lesson);
  const [before, after] = [lessons[at - 1], lessons[at + 1]];
  return (
    <nav class="neighbours" aria-label="Lessons">
      <a class="button" href={before ? lessonLink(before) : '#/'}>
        <Icon name="back" /> {before?.title ?? 'All lessons'}
      </a>
      <a class="button" href={after ? lessonLink(after) : '#/work'}>
        {after?.title ?? 'Download your work'} <Icon name="forward" />
      </a>
    </nav>
  );
}

interface Props {
  lesson: SiteLesson;
  text: Teaching;
  onScript(script: string): void;
}

export function Reading({ lesson, text, onScript }: Props): JSX.Element {
  const { id, number, title } = lesson;
  const { AfterTheory } = useAdditions();
  const { theory, practice, challenge, script, quiz } = text;
  return (
    <article class="reading">
      <p class="eyebrow">Lesson {number}</p>
      <h1>{title}</h1>
      <button class="button skip unseen" onClick={() => focusEditor()}>
        Skip to the editor
      </button>
      {quiz && (
        <details class="card prediction">
          <summary>Before you read: make a guess</summary>
          <QuizQuestion id={`${id}/0`} question={quiz.prediction} />
        </details>
      )}
      <Part markup={theory} />
      {AfterTheory && <AfterTheory lesson={id} />}
      <Part markup={practice} />
      {quiz && <h2>Check your understanding</h2>}
      {quiz?.review.map((question, i) => (
        <div key={i} class="card">
          <QuizQuestion id={`${id}/${i + 1}`} question={question} />
        </div>
      ))}
      {text.hasDrills && <Practice key={id} lesson={id} />}
      <Part markup={challenge} />
      {script && (
        <button class="button" onClick={() => onScript(script)}>
          Put the challenge in scratch.ts
        </button>
      )}
      <Neighbours lesson={lesson} />
    </article>
  );
}
