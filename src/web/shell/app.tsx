import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { lessons, site } from '../site';
import { notice, store } from '../storage/saved';
import { totalScore } from '../storage/standing';
import { Home } from './home';
import { Icon } from './icon';
import { Loaded } from './parts';
import { route } from './route';
import { isDark, toggleTheme } from './theme';
import { WorkPage } from './work';

const SAVE_PROBLEMS = {
  refused: 'This browser’s storage is full or switched off.',
  newer: 'A newer version of this site has saved work here, and only that version may change it.',
};

function pageAt(path: string): { section: string; title?: string; page: JSX.Element } {
  const lesson = lessons.find(({ id }) => path === `lesson/${id}`);
  if (lesson) {
    const page = (
      <Loaded key={path} load={async () => (await import('../lesson/page')).lessonPage(lesson)}>
        {(loaded) => loaded}
      </Loaded>
    );
    return { section: '', title: lesson.title, page };
  }
  if (path === 'playground') {
    const page = (
      <Loaded key={path} load={() => import('../playground/page')}>
        {({ Playground }) => <Playground />}
      </Loaded>
    );
    return { section: path, title: 'Playground', page };
  }
  if (path === 'work') return { section: path, title: 'Your work', page: <WorkPage /> };
  return { section: '', page: <Home /> };
}

function Banners(): JSX.Element {
  const problem = store.problem.value;
  return (
    <div class="banners" role="alert">
      {problem && (
        <p class="banner bad">
          <span>
            <strong>Your changes are not being saved.</strong> {SAVE_PROBLEMS[problem]}{' '}
            <a href="#/work">Download your work</a> before you close or reload this page.
          </span>
        </p>
      )}
      {notice.value && (
        <p class="banner">
          <span>{notice.value}</span>
          <button class="button quiet" onClick={() => (notice.value = undefined)}>
            Dismiss
          </button>
        </p>
      )}
    </div>
  );
}

const SECTIONS = { '': 'Lessons', playground: 'Playground', work: 'Your work' };

function Total(): JSX.Element {
  const score = totalScore();
  return (
    <span class="total">
      <progress value={score} max={site.total} aria-label="Points earned" />
      {score} / {site.total}
    </span>
  );
}

export function App(): JSX.Element {
  const { path } = route.value;
  const { section, title, page } = pageAt(path);
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);
  useEffect(() => {
    document.title = title ? `${title} · ${site.title}` : site.title;
    if (shownPath.current === path) return;
    // As after any link, a reader starts at the top of the new page.
    shownPath.current = path;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [path]);

  return (
    <>
      <header class="top">
        <a class="brand" href="#/" aria-label={site.title}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <circle cx="7" cy="8" r="5" fill="#2f8fd0" />
            <circle cx="18" cy="9" r="4" fill="#e69f00" />
            <circle cx="12" cy="18" r="4.5" fill="#009e73" />
          </svg>
          <span>{site.title}</span>
        </a>
        <nav aria-label="Site">
          {Object.entries(SECTIONS).map(([to, name]) => (
            <a key={to} href={`#/${to}`} aria-current={to === section ? 'true' : undefined}>
              {name}
            </a>
          ))}
        </nav>
        <Total />
        <button
          class="button quiet square"
          aria-label="Dark colours"
          aria-pressed={isDark.value}
          onClick={toggleTheme}
        >
          <Icon name="theme" />
        </button>
      </header>
      <Banners />
      <main ref={main} tabIndex={-1}>
        {page}
      </main>
    </>
  );
}
