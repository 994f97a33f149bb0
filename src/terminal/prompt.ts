import { createInterface } from 'node:readline';

/** Gives the next line that is typed, trimmed, or undefined once there are no more. */
export type Ask = (question: string) => Promise<string | undefined>;

export async function withPrompt<T>(use: (ask: Ask) => Promise<T>): Promise<T> {
  const reader = createInterface({ input: process.stdin, output: process.stdout });
  // Unlike `question`, the iterator keeps lines that were piped in ahead of their turn.
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  reader.on('close', () => (isOpen = false));
  try {
    return await use(async (question) => {
      reader.setPrompt(question);
      if (isOpen) reader.prompt();
      const { value } = (await lines.next()) as { value?: string };
      if (value === undefined || !process.stdin.isTTY) console.log();
      return value?.trim();
    });
  } finally {
    reader.close();
  }
}
