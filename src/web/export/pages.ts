import { Html, html, scriptValue } from '../../report/html';
import { GENERATOR } from '../../report/page';
import reportStyles from '../../report/report.css?raw';
import type { SiteContent } from '../content';
import { LOGO } from '../logo';
import baseStyles from '../styles/base.css?raw';
import homeStyles from '../styles/home.css?raw';
import lessonStyles from '../styles/lesson.css?raw';
import playgroundStyles from '../styles/playground.css?raw';
import textStyles from '../styles/text.css?raw';

export const FONT_WEIGHTS = [400, 600];

/** The browser itself holds the page to its own host. */
const PAGE_POLICY = "default-src 'self'; style-src 'unsafe-inline'; img-src 'self' data:";
const SANDBOX_POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/** `assets` is the folder, beside this page, that holds all else. */
export function indexHtml(content: SiteContent, assets: string): string {
  const fonts = FONT_WEIGHTS.map(
    (weight) =>
      `@font-face { font-family: Inter; font-weight: ${weight}; font-display: swap; src: url(${assets}/inter-${weight}.woff2); }`,
  );
  const styles = [reportStyles, baseStyles, homeStyles, lessonStyles, textStyles, playgroundStyles];
  // prettier-ignore
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}">
${new Html(GENERATOR)}
<title>${content.title}</title>
<link rel="icon" href="${LOGO}">
<style>${new Html([...fonts, ...styles].join('\n'))}</style>
<script type="application/json" id="content">${scriptValue(content)}</script>
<script type="module" src="${assets}/page.js"></script>
</head>
<body>
<div id="app"><p class="loading">This course needs JavaScript and a web server: it cannot be opened as a file. If it has both, reload the page.</p></div>
</body>
</html>
`.markup;
}

/**
 * A frame with no origin is beyond a service worker's reach, and could not load offline. So it stands
 * as text in this page, whose policy it inherits.
 */
export function sandboxHtml(frameScript: string): string {
  const frame = `<!doctype html><script>${frameScript}</script>`;
  // prettier-ignore
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${SANDBOX_POLICY}">
<title>Sandbox</title>
<iframe title="Runs your code" sandbox="allow-scripts" srcdoc="${frame}"></iframe>
`.markup;
}
