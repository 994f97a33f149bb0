// A page on file:// may not fetch, but it may load a script again and again.

import { Html, scriptValue } from './html';

/** The dot keeps it from being taken for one of the student's own source files. */
export const REFRESH_FILE = '.refresh.js';

/** Runs in the page, as source text: it can use nothing from outside its own body. */
function keepFresh(file: string, first: string[]): void {
  let shown = first;

  async function show(parts: string[]): Promise<void> {
    const main = document.querySelector('main') as HTMLElement;
    const old = [...main.children];
    const next = parts.map((part, i) => {
      if (part === shown[i]) return old[i];
      const holder = document.createElement('div');
      holder.innerHTML = part;
      return holder.children[0];
    });
    if (next.length === old.length && next.every((part, i) => part === old[i])) return;

    const fresh = next.filter((part) => !old.includes(part));
    const images = fresh.flatMap((part) => [...part.querySelectorAll('img')]);
    await Promise.allSettled(images.map((image) => image.decode()));
    const { scrollX, scrollY } = window;
    next.forEach((part, i) =>
      old[i] ? part === old[i] || old[i].replaceWith(part) : main.append(part),
    );
    for (const part of old.slice(next.length)) part.remove();
    window.scrollTo(scrollX, scrollY);
    shown = parts;
  }

  function poll(): void {
    const script = document.createElement('script');
    script.src = `${file}?${Date.now()}`;
    script.onload = script.onerror = async () => {
      script.remove();
      await show((window as { reportParts?: string[] }).reportParts ?? shown);
      setTimeout(poll, 300);
    };
    document.head.append(script);
  }
  poll();
}

const markupOf = (parts: readonly Html[]): Html => scriptValue(parts.map(String));

/** For a page whose `<main>` holds `parts`, one element each. Swaps in those that change. */
export function pollerHtml(parts: readonly Html[]): Html {
  const call = `(${keepFresh})(${scriptValue(REFRESH_FILE)}, ${markupOf(parts)})`;
  return new Html(`<script>${call}</script>`);
}

/** What `REFRESH_FILE` holds. */
export const refreshScript = (parts: readonly Html[]): string =>
  `window.reportParts = ${markupOf(parts)};\n`;
