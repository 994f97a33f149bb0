/** @jsxImportSource preact */
// The desk's page: one question, and one answer to it at a time.
import { render, type VNode } from 'preact';
import { Answer, Figures } from './answer';
import { onKey } from './keys';
import { Marking } from './marking';
import { setup } from './requests';
import { drop, insist, keepSending, load, trouble, unsaved } from './saving';
import {
  entry,
  nextUnmarked,
  openQuestion,
  place,
  question,
  reading,
  sheet,
  showsNames,
  visit,
} from './state';

const indexOf = (id: string | undefined): number =>
  Math.max(
    0,
    setup.questions.findIndex((each) => each.id === id),
  );

function Header(): VNode {
  const entries = sheet.value?.entries ?? [];
  const marked = entries.filter(({ state }) => state === 'marked').length;
  const waiting = Object.keys(unsaved.value).length;
  return (
    <header>
      <nav aria-label="Questions">
        {setup.questions.map((each, i) => (
          <button
            key={each.id}
            aria-current={each === question.value}
            onClick={() => openQuestion(i)}
          >
            {each.id}
          </button>
        ))}
      </nav>
      <label>
        <progress value={marked} max={entries.length || 1} /> {marked} of {entries.length} marked
      </label>
      <p id="saved" role="status" class={waiting > 0 ? 'waiting' : 'muted'}>
        {waiting > 0 ? `Not saved yet: ${waiting}` : `All saved as ${setup.marker}`}
      </p>
    </header>
  );
}

function Troubles(): VNode {
  const refused = Object.entries(unsaved.value).filter(([, { refusal }]) => refusal);
  const waits = Object.keys(unsaved.value).length > 0;
  return (
    <div role="alert">
      {trouble.value && (
        <p class="advice">
          {trouble.value}{' '}
          {waits && 'This browser keeps what is not saved, and sends it when it can.'}
        </p>
      )}
      {refused.map(([key, edit]) => (
        <p class="advice" key={key}>
          <strong>A mark on {edit.question} is not saved.</strong> {edit.refusal}{' '}
          <button onClick={() => openQuestion(indexOf(edit.question), edit.student)}>
            Show mine
          </button>
          <button onClick={() => insist(key)}>Save mine</button>
          <button onClick={() => drop(key)}>Drop mine</button>
        </p>
      ))}
    </div>
  );
}

function Steps(): VNode {
  const isDone = sheet.value.entries.every(({ state }) => state === 'marked');
  return (
    <div class="steps">
      <h2 aria-live="polite">
        Answer {place.value + 1} of {sheet.value.entries.length}
        {showsNames.value && <bdi>: {entry.value!.name}</bdi>}
      </h2>
      <button onClick={() => (showsNames.value = !showsNames.value)}>
        <kbd>n</kbd> {showsNames.value ? 'Hide' : 'Show'} names
      </button>
      <button onClick={() => visit(place.value - 1)}>
        <kbd>←</kbd> Back
      </button>
      <button onClick={() => visit(place.value + 1)}>
        <kbd>→</kbd> Next
      </button>
      <button onClick={nextUnmarked} disabled={isDone}>
        <kbd>Enter</kbd> {isDone ? 'All are marked' : 'Next unmarked'}
      </button>
    </div>
  );
}

function Desk(): VNode {
  const read = entry.value && reading.value;
  return (
    <>
      <Header />
      <main tabIndex={-1}>
        <Troubles />
        <h1>{question.value.title}</h1>
        {entry.value && <Steps />}
        {sheet.value?.entries.length === 0 && <p>Nobody has handed in anything.</p>}
        {read && (
          <div class="columns" key={`${question.value.id} ${entry.value!.student}`}>
            <div>
              <section aria-label="Answer">
                <Answer {...read} />
              </section>
              <section aria-label="Mark">
                <Marking />
              </section>
            </div>
            <Figures {...read} />
          </div>
        )}
      </main>
      <footer class="muted">
        <kbd>0</kbd> gives no points. <kbd>[</kbd> and <kbd>]</kbd> change the question.{' '}
        <kbd>Esc</kbd> leaves a field. Run <code>grade</code> again for the totals.
      </footer>
    </>
  );
}

render(<Desk />, document.querySelector('#desk')!);
addEventListener('keydown', onKey);
// Another tab, or a spreadsheet, may have been at work meanwhile.
addEventListener('focus', () => load(question.value.id));
addEventListener('beforeunload', (event) => {
  if (Object.keys(unsaved.value).length > 0) event.preventDefault();
});
void keepSending();
void openQuestion(indexOf(history.state?.question), history.state?.student);
