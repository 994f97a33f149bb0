// Small pieces that several pages use.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { prose } from '../../report/html';

/** Text in which `backticks` mark code. */
export function Prose({ text }: { text: string }): JSX.Element {
  return <span dangerouslySetInnerHTML={{ __html: prose(text).markup }} />;
}

/** For a button that its click removes: the keyboard stays in that part of the page. */
export function keepFocus({ target }: Event): void {
  (target as Element).closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
}

interface SwitchProps<T> {
  label: string;
  class: 'tabs' | 'segments';
  options: readonly (readonly [T, ComponentChildren])[];
  value: T;
  onChange(value: NoInfer<T>): void;
}

/** A row of buttons, of which one is pressed. */
export function Switch<T extends string>(props: SwitchProps<T>): JSX.Element {
  return (
    <div class={props.class} role="group" aria-label={props.label}>
      {props.options.map(([value, name]) => (
        <button
          key={value}
          aria-pressed={value === props.value}
          onClick={() => props.onChange(value)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

/** Shows what `load` fetches, once it is there. Give it a `key` that changes with `load`. */
export function Loaded<T>(props: {
  load(): Promise<T>;
  children(loaded: T): JSX.Element;
}): JSX.Element {
  const [result, setResult] = useState<{ value: T } | 'failed'>();
  useEffect(() => {
    props.load().then(
      (value) => setResult({ value }),
      () => setResult('failed'),
    );
  }, []);
  if (!result) return <p class="loading">Loading…</p>;
  if (result !== 'failed') return props.children(result.value);
  return (
    <p class="unloaded" role="alert">
      This could not be loaded. You may be offline, or the site may have been updated.{' '}
      <button class="button" onClick={() => location.reload()}>
        Reload
      </button>
    </p>
  );
}
