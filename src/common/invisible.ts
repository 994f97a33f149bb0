/** Those that come along when code is copied from a page, a PDF or a chat. */
const NAMES: Record<string, string> = {
  '00AD': 'a soft hyphen',
  '200B': 'a zero-width space',
  '200C': 'a zero-width non-joiner',
  '200D': 'a zero-width joiner',
  '200E': 'a left-to-right mark',
  '200F': 'a right-to-left mark',
  '2060': 'a word joiner',
};

/** The first character of a line that takes no room and is no white space. Columns count from 1. */
export function invisibleIn(line: string): { name: string; column: number } | undefined {
  const found = /(?!\s)[\p{Cc}\p{Default_Ignorable_Code_Point}]/u.exec(line);
  if (!found) return undefined;
  const code = found[0].codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  return { name: `${NAMES[code] ?? 'a control character'} (U+${code})`, column: found.index + 1 };
}
