import type { JSX } from 'preact';
import type { Additions } from '../../web/shell/additions';
import { Loaded } from '../../web/shell/parts';
import { site } from '../../web/site';
import { ExhibitLinks } from '../playground/exhibit-links';
import { EXHIBITS } from '../playground/exhibits';
import { Emblem } from './emblem';
import { useLiveFigure } from './use-live-figure';

/** The playground runs the reference, up to its ways of picking a start. */
const hasPlayground = site.held.some(({ id }) => id === 'seeding');

const Playground = (): JSX.Element => (
  <Loaded load={() => import('../playground/page')}>{(page) => <page.Playground />}</Loaded>
);

const NoPlayground = (): JSX.Element => (
  <div class="sheet">
    <h1>Playground</h1>
    <p>The playground needs the lesson on seeding, which is not part of this assignment.</p>
  </div>
);

function AfterTheory({ lesson }: { lesson: string }): JSX.Element | null {
  useLiveFigure(lesson, hasPlayground);
  const exhibits = EXHIBITS.filter(({ lessons }) => lessons.includes(lesson));
  return hasPlayground && exhibits.length > 0 ? (
    <ExhibitLinks title="See it in the playground" exhibits={exhibits} />
  ) : null;
}

export const additions: Additions = {
  hero: {
    headline: 'Learn k\u2060-\u2060means by writing it',
    lead: 'Build the algorithm one small function at a time.',
    Picture: Emblem,
  },
  section: {
    path: 'playground',
    title: 'Playground',
    ...(hasPlayground
      ? { invitation: 'Open the playground', Page: Playground }
      : { Page: NoPlayground }),
  },
  AfterTheory,
};
