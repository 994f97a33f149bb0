import type { JSX } from 'preact';
import { blobs } from '../../../datasets/shapes';
import { column, mean } from '../../../solutions/warmup';
import { colourOf } from '../../figures/theme';
import { hasPlayground, lessons, site, type SiteLesson } from '../site';
import { isStarted } from '../storage/saved';
import { standingOf } from '../storage/standing';
import { Icon } from './icon';
import { lessonLink } from './route';
import { chartTheme } from './theme';

const { points, classes: labels } = blobs({ count: 105, spread: 1.55, seed: 4 });
const centroids = [...Map.groupBy(points, (_, i) => labels[i]).values()].map((group) =>
  [0, 1].map((j) => mean(column(group, j))),
);

function Emblem(): JSX.Element {
  return (
    <svg class="emblem" viewBox="-11 -10.5 22 21" aria-hidden="true">
      {points.map(([x, y], i) => (
        <g key={i} style={{ color: colourOf(chartTheme.value, labels[i]) }}>
          <path d={`M${x} ${y}L${centroids[labels[i]]}`} />
          <circle cx={x} cy={y} r="0.24" />
        </g>
      ))}
      {centroids.map(([x, y], c) => (
        <circle key={c} class="centre" cx={x} cy={y} r="0.5" />
      ))}
    </svg>
  );
}

function Card({ lesson }: { lesson: SiteLesson }): JSX.Element {
  const { score, finished } = standingOf(lesson);
  const { worth } = lesson.assigned;
  const state = finished ? 'Finished' : isStarted(`${lesson.id}.ts`) ? 'In progress' : '';
  return (
    <a class={`card lesson-card ${finished ? 'finished' : ''}`} href={lessonLink(lesson)}>
      <span class="number">{finished ? '✓' : lesson.number}</span>
      <strong>{lesson.title}</strong>
      <code>{Object.keys(lesson.hints).join(', ')}</code>
      <small>
        <span>{state}</span>
        {worth > 0 ? `${score} / ${worth}` : 'no points'}
      </small>
    </a>
  );
}

export function Home(): JSX.Element {
  const next = lessons.find((lesson) => !standingOf(lesson).finished);
  const hasBegun = lessons.some(({ id }) => isStarted(`${id}.ts`));
  return (
    <div class="sheet">
      <section class="hero">
        <div>
          <h1>Learn k&#8288;-&#8288;means by writing it</h1>
          <p>
            Build the algorithm one small function at a time. Your code is checked as you type, and
            when it is wrong you get a tiny example and the name of the mistake.
          </p>
          <p class="actions">
            <a class="button primary" href={next ? lessonLink(next) : '#/work'}>
              {!next
                ? 'All done: download your work'
                : `${hasBegun ? 'Go on' : 'Start'}: ${next.title}`}
              <Icon name="forward" />
            </a>
            {hasPlayground && (
              <a class="button" href="#/playground">
                Open the playground
              </a>
            )}
          </p>
          <small>No account and nothing to install. Your work stays in this browser.</small>
        </div>
        <Emblem />
      </section>
      <h2>Lessons</h2>
      {site.due && <p class="lead">{site.due}</p>}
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
