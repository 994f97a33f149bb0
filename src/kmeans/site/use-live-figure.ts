import { useEffect } from 'preact/hooks';
import { findPicture } from '../live/picture';

/** Loads a lesson's live figure once its picture is in sight. If that fails, the picture stays. */
export function useLiveFigure(lesson: string, hasPlayground: boolean): void {
  useEffect(() => {
    const picture = findPicture();
    if (!picture) return;
    let takeDown: (() => void) | undefined;
    const watching = new IntersectionObserver(async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watching.disconnect();
      const live = await import('../live/on-site').catch(() => undefined);
      if (picture.isConnected) takeDown = live?.enliven(picture, lesson, hasPlayground);
    });
    watching.observe(picture);
    return () => {
      watching.disconnect();
      takeDown?.();
    };
  }, [lesson]);
}
