import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { downloadWork } from '../storage/download';
import { copies, replaceFile, store } from '../storage/saved';
import { Icon } from './icon';

function Copies({ say }: { say(lines: string[]): void }): JSX.Element {
  function restore(file: string, text: string): void {
    const kept = replaceFile(file, text, 'before a copy was restored');
    say([`Restored ${file}.${kept ? ' What it replaced is in the list too.' : ''}`]);
  }
  if (copies.value.length === 0) return <p class="missing">None so far.</p>;
  return (
    <ul class="card copies">
      {copies.value.map(({ key, file, text, reason, time }) => (
        <li key={key}>
          <details>
            <summary>
              <code>{file}</code> {reason} <small>{new Date(time).toLocaleString()}</small>
            </summary>
            <pre tabIndex={0}>{text}</pre>
            <p class="actions">
              <button class="button" onClick={() => restore(file, text)}>
                Restore
              </button>
              <button
                class="button quiet"
                onClick={() =>
                  confirm(`Delete this copy of ${file} for good?`) && store.set(key, undefined)
                }
              >
                Delete
              </button>
            </p>
          </details>
        </li>
      ))}
    </ul>
  );
}

export function WorkPage(): JSX.Element {
  const [lines, say] = useState<string[]>([]);
  const picker = useRef<HTMLInputElement>(null);
  const failed = (): void => say(['That did not work. Check your connection, and try again.']);

  function upload(): void {
    const chosen = [...(picker.current!.files ?? [])];
    // Or choosing the same file again would not count as a change.
    picker.current!.value = '';
    if (chosen.length === 0) return;
    import('../storage/upload').then(({ uploadWork }) => uploadWork(chosen)).then(say, failed);
  }

  return (
    <div class="sheet narrow">
      <h1>Your work</h1>
      <p class="lead">
        It is saved as you type, in this browser only. Clearing the browser’s data removes it, and
        so may a shared computer, so download it now and then.
      </p>
      <div class="pair">
        <section class="card">
          <h2>Download</h2>
          <p>
            One zip with your files, quiz answers and hints: to hand in, to keep, or to take to
            another computer.
          </p>
          <button class="button primary" onClick={() => downloadWork().catch(failed)}>
            <Icon name="download" /> Download the zip
          </button>
        </section>
        <section class="card">
          <h2>Upload</h2>
          <p>Go on from a zip, or from loose files. A copy is kept of whatever they replace.</p>
          <button class="button" onClick={() => picker.current!.click()}>
            <Icon name="upload" /> Choose files
          </button>
          <input ref={picker} type="file" multiple hidden onChange={upload} />
        </section>
      </div>
      <div role="status">
        {lines.map((line) => (
          <p key={line} class="advice">
            {line}
          </p>
        ))}
      </div>
      <h2>Earlier copies</h2>
      <p class="lead">
        When an upload, a reset or another tab replaces a file, its old text comes here.
      </p>
      <Copies say={say} />
    </div>
  );
}
