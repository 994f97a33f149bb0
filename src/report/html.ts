/** Markup that is safe to put in a page as it stands. */
export class Html {
  constructor(readonly markup: string) {}

  toString(): string {
    return this.markup;
  }
}

/** Lists are joined, and `undefined`, `null` and `false` leave nothing. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(markupOf).join('');
  if (content === undefined || content === null || content === false) return '';
  return String(content).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

/** A template that escapes whatever is put into it, unless that is `Html` already. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(parts.reduce((markup, part, i) => markup + markupOf(contents[i - 1]) + part));
}

/** Text in which `backticks` mark code. */
export function prose(text: string): Html {
  const pieces = text.split(/`([^`]+)`/);
  return html`${pieces.map((piece, i) => (i % 2 === 1 ? html`<code>${piece}</code>` : piece))}`;
}

/** A value as source code that cannot end the `<script>` that holds it. */
export function scriptValue(value: unknown): Html {
  return new Html(JSON.stringify(value).replaceAll('<', '\\u003c'));
}
