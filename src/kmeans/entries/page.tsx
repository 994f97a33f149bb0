import { render } from 'preact';
import { App } from '../../web/shell/app';
// The site's page.
import { site } from '../../web/site';
import { additions } from '../site/additions';

const root = document.getElementById('app')!;
root.replaceChildren();
render(<App additions={site.isBasedOnOurs ? additions : {}} />, root);
