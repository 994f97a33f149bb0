import { render } from 'preact';
import { App } from './shell/app';

const root = document.getElementById('app')!;
root.replaceChildren();
render(<App />, root);
