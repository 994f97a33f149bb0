/** Text that stays text in Markdown, on one line. */
export const markdownText = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|&~#$@!]/g, '\\$&');

/** A block that nothing in `text` can end. */
export function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}

/** The last column holds numbers. */
export function table(head: readonly string[], rows: readonly string[][]): string {
  const rule = head.map((_, i) => (i === head.length - 1 ? '--:' : '---'));
  return [head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
