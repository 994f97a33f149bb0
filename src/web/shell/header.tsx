import type { JSX } from 'preact';
import { LOGO } from '../logo';
import { site } from '../site';
import { outOfDate, totalScore } from '../storage/standing';
import { useAdditions } from './additions';
import { Icon } from './icon';
import { isDark, toggleTheme } from './theme';

function Total(): JSX.Element {
  const score = totalScore();
  const isChecking = outOfDate.value !== undefined;
  return (
    <span class="total" aria-busy={isChecking}>
      <progress value={score} max={site.total} aria-label="Points earned" />
      {isChecking ? 'Checking…' : `${score} / ${site.total}`}
    </span>
  );
}

export function Header({ section }: { section: string }): JSX.Element {
  const added = useAdditions().section;
  const sections = {
    '': 'Lessons',
    ...(added?.invitation && { [added.path]: added.title }),
    work: 'Your work',
  };
  return (
    <header class="top">
      <a class="brand" href="#/" aria-label={site.title}>
        <img src={LOGO} alt="" />
        <span>{site.title}</span>
      </a>
      <nav aria-label="Site">
        {Object.entries(sections).map(([to, name]) => (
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
  );
}
