export interface Watch {
  /** Starts the count again. */
  heard(): void;
  end(): void;
}

/**
 * Calls `onSilence` when nothing was heard for `seconds`. It counts the turns of a timer and never
 * reads a clock, so that the time which a hidden tab, a closed laptop or a suspended job sleeps
 * does not count.
 * If `ping` is given, each answer to it is something heard.
 */
export function watchForSilence(
  seconds: number,
  onSilence: () => void,
  ping?: () => Promise<unknown>,
): Watch {
  let silent = 0;
  const heard = (): void => void (silent = 0);
  const end = (): void => clearInterval(timer);
  const timer = setInterval(() => {
    if (++silent <= seconds) return void ping?.().then(heard);
    end();
    onSilence();
  }, 1000);
  return { heard, end };
}
