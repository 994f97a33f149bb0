import { Html, html, type Content } from './html';
import stylesheet from './report.css?raw';

/** Tells our pages from a file of the user's that has the same name. */
export const GENERATOR = '<meta name="generator" content="kmeans-kit">';

/** A whole document, which needs no other file for its looks. */
export function pageHtml(title: string, body: Content, head?: Content): Html {
  // prettier-ignore
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${new Html(GENERATOR)}
<title>${title}</title>
<style>${new Html(stylesheet)}</style>
${head}
</head>
<body class="page">${body}</body>
</html>
`;
}
