import type { JSX } from 'preact';
import { hiddenText } from '../../assignment/hidden';
import type { SiteLesson } from '../content';
import { site } from '../site';
import { isStarted } from '../storage/saved';
import { shownLessons, standingOf, worthHere } from '../storage/standing';
import { useAdditions } from './additions';
import { Icon } from './icon';
import { lessonLink } from './route';

function Card({ lesson }: { lesson: SiteLesson }): JSX.Element {
  const { score, finished, state } = standingOf(lesson);
  const worth = worthHere(lesson.assigned);
  const word = {
    checked: finished ? 'Finished' : isStarted(`${lesson.id}.ts`) ? 'In progress' : '',
    checking: 'Checking…',
    unchecked: 'Not checked: open it to see why',
  }[state];
  const earned = state === 'checked' ? score : '…';
  return (
    <a class={`card lesson-card ${finished ? 'finished' : ''}`} href={lessonLink(lesson)}>
      <span class="number">{finished ? '✓' : lesson.number}</span>
      <strong>{lesson.title}</strong>
      <code>{Object.keys(lesson.functions).join(', ')}</code>
      <small>
        <span>{word}</span>
        {worth > 0 ? `${earned} / ${worth}` : lesson.isExtra ? 'optional' : 'no points'}
      </small>
    </a>
  );
}

export function Home(): JSX.Element {
  const { hero, section } = useAdditions();
  const lessons = shownLessons();
  const terms = `${site.due} ${hiddenText(lessons.map(({ assigned }) => assigned))}`.trim();
  const next = lessons.find((lesson) => !standingOf(lesson).finished);
  const hasBegun = lessons.some(({ id }) => isStarted(`${id}.ts`));
  return (
    <div class="sheet">
      <section class="hero">
        <div>
          <h1>{hero?.headline ?? site.title}</h1>
          <p>
            {hero?.lead} Your code is checked as you type, and when it is wrong you get a tiny
            example and the name of the mistake.
          </p>
          <p class="actions">
            <a class="button primary" href={next ? lessonLink(next) : '#/work'}>
              {!next
                ? 'All done: download your work'
                : `${hasBegun ? 'Go on' : 'Start'}: ${next.title}`}
              <Icon name="forward" />
            </a>
            {section?.invitation && (
              <a class="button" href={`#/${section.path}`}>
                {section.invitation}
              </a>
            )}
          </p>
          <small>No account and nothing to install. Your work stays in this browser.</small>
        </div>
        {hero && <hero.Picture />}
      </section>
      <h2>Lessons</h2>
      {terms && <p class="lead">{terms}</p>}
      <ol class="lesson-cards">
        {lessons.map((lesson) => (
          <li key={lesson.id}>
            <Card lesson={lesson} />
          </li>
        ))}
      </ol>
      {site.handout && (
        <section
          class="card reading handout"
          aria-label="The handout"
          dangerouslySetInnerHTML={{ __html: site.handout }}
        />
      )}
    </div>
  );
}
