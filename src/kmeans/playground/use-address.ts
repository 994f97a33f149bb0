import { useLayoutEffect, useRef } from 'preact/hooks';

/** Safari limits how often the address may change. */
const WAIT_MS = 120;

/** Keeps `link` in the address bar, where a copy, a reload and Back find it. */
export function useAddress(link: string): void {
  const written = useRef(location.hash);
  useLayoutEffect(() => {
    function write(): void {
      // Any other address is that of a page which is about to open.
      if (location.hash !== written.current || link === written.current) return;
      history.replaceState(history.state, '', link);
      written.current = location.hash;
    }
    const timer = setTimeout(write, WAIT_MS);
    // A click may be on a link that leaves.
    addEventListener('click', write, true);
    return () => {
      clearTimeout(timer);
      removeEventListener('click', write, true);
    };
  }, [link]);
}
