import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { keepOffline } from '../offline/register';
import { lessons, site } from '../site';
import { keepStandingsFresh } from '../storage/standing';
import { AdditionsContext, type Additions } from './additions';
import { Banners } from './banners';
import { Header } from './header';
import { Home } from './home';
import { Loaded } from './parts';
import { route } from './route';
import { WorkPage } from './work';

/** Whoever goes straight on to a lesson gets its first verdict before the rest of the site loads. */
const LINGER_MS = 3000;

function pageAt(
  path: string,
  added: Additions['section'],
): { section: string; title?: string; page: JSX.Element } {
  const lesson = lessons.find(({ id }) => path === `lesson/${id}`);
  if (lesson) {
    const page = (
      <Loaded key={path} load={async () => (await import('../lesson/page')).lessonPage(lesson)}>
        {(loaded) => loaded}
      </Loaded>
    );
    return { section: '', title: lesson.title, page };
  }
  if (path === added?.path) return { section: path, title: added.title, page: <added.Page /> };
  if (path === 'work') return { section: path, title: 'Your work', page: <WorkPage /> };
  return { section: '', page: <Home /> };
}

export function App({ additions }: { additions: Additions }): JSX.Element {
  const { path } = route.value;
  const { section, title, page } = pageAt(path, additions.section);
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
  useEffect(keepStandingsFresh, []);
  useEffect(() => {
    if (path.startsWith('lesson/')) return;
    const timer = setTimeout(keepOffline, LINGER_MS);
    return () => clearTimeout(timer);
  }, [path]);

  return (
    <AdditionsContext.Provider value={additions}>
      <Header section={section} />
      <Banners />
      <main ref={main} tabIndex={-1}>
        {page}
      </main>
    </AdditionsContext.Provider>
  );
}
