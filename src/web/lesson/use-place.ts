import { useLayoutEffect } from 'preact/hooks';

const places = new Map<string, number[]>();

/** Brings a reader back to where they were in the view called `name`, as after a visit to the playground. */
export function usePlace(name: string): void {
  useLayoutEffect(() => {
    // On a narrow screen the window scrolls, and on a wide one the text does.
    const scrollers = [document.documentElement, document.querySelector('.reading')!];
    scrollers.forEach((each, i) => (each.scrollTop = places.get(name)?.[i] ?? 0));
    const note = (): unknown =>
      places.set(
        name,
        scrollers.map(({ scrollTop }) => scrollTop),
      );
    addEventListener('scroll', note, true);
    return () => removeEventListener('scroll', note, true);
  }, [name]);
}
