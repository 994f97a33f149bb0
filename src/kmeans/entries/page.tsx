import { render } from 'preact';
import { App } from '../../web/shell/app';

const root = document.getElementById('app')!;
root.replaceChildren();
render(<App />, root);
