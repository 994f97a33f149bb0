/** The lines of a text, as an editor on any system numbers them. */
export const linesIn = (text: string): string[] => text.split(/\r\n?|\n/);
