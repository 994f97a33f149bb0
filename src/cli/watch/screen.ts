import { emitKeypressEvents, type Interface, type Key } from 'node:readline';

// The alternate screen, with no cursor, and with long lines cut so that they push nothing down.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const HOME = '\x1b[H';
const CLEAR_LINE = '\x1b[2K';

/** Node waits half a second by default, to tell Esc from the start of an arrow key. */
const KEY_TIMING = { escapeCodeTimeout: 50 } as unknown as Interface;

export const screenHeight = (): number => process.stdout.rows || 24;

export interface Screen {
  show(lines: readonly string[]): void;
  /** Leaves the terminal as it was found. */
  close(): void;
}

/** Takes over the terminal. Keys come by name, such as `h`, `up` and `ctrl-c`. */
export function openScreen(onKey: (key: string) => void, onResize: () => void): Screen {
  const { stdin, stdout } = process;
  let isOpen = true;
  emitKeypressEvents(stdin, KEY_TIMING);
  stdin.setRawMode(true).on('keypress', (_text, { name, sequence, ctrl }: Key) => {
    onKey((ctrl ? 'ctrl-' : '') + (name ?? sequence));
  });
  stdout.on('resize', onResize).write(ENTER);
  return {
    show(lines) {
      if (isOpen) stdout.write(HOME + lines.map((line) => CLEAR_LINE + line).join('\r\n'));
    },
    close() {
      if (!isOpen) return;
      isOpen = false;
      stdout.write(LEAVE);
      stdin.setRawMode(false).pause();
    },
  };
}
