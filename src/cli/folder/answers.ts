import { readdirSync } from 'node:fs';

/** The names of the answers.md in a student's folder. Notepad adds `.txt` unasked. */
export const answersFilesIn = (folder: string): string[] =>
  readdirSync(folder).filter((name) => /^answers\.(md|md\.txt|txt)$/i.test(name));
