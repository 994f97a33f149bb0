import type { JSX } from 'preact';
import { Icon } from '../../web/shell/icon';
import { leftOut } from '../../web/site';
import type { Exhibit } from './exhibits';
import { linkTo } from './setup';

interface Props {
  title: string;
  exhibits: readonly Exhibit[];
}

/** A browser ignores a link to the address that it shows. Here that link starts afresh. */
function reopen({ currentTarget }: MouseEvent): void {
  if ((currentTarget as HTMLAnchorElement).hash === location.hash)
    dispatchEvent(new HashChangeEvent('hashchange'));
}

export function ExhibitLinks({ title, exhibits }: Props): JSX.Element {
  const possible = exhibits.filter(({ setup }) => !(setup.code && leftOut.includes('lloyd')));
  return (
    <section class="exhibits">
      <h2>{title}</h2>
      {possible.map((exhibit) => (
        <a key={exhibit.title} class="card exhibit" href={linkTo(exhibit.setup)} onClick={reopen}>
          <Icon name="play" />
          <strong>{exhibit.title}</strong>
          <span>{exhibit.point}</span>
        </a>
      ))}
    </section>
  );
}
