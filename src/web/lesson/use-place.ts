import { useLayoutEffect } from 'preact/hooks';
import { fromSession, toSession } from '../storage/session';

/** Brings a reader back to where they were in the view called `name`, after a reload too. */
export function usePlace(name: string): void {
  useLayoutEffect(() => {
    const key = `place/${name}`;
    // On a narrow screen the window scrolls, and on a wide one the text does.
    const scrollers = [document.documentElement, document.querySelector('.reading')!];
    const tops = fromSession(key)?.split(' ');
    scrollers.forEach((each, i) => (each.scrollTop = Number(tops?.[i] ?? 0)));
    const note = (): void => toSession(key, scrollers.map(({ scrollTop }) => scrollTop).join(' '));
    addEventListener('scroll', note, true);
    return () => removeEventListener('scroll', note, true);
  }, [name]);
}
