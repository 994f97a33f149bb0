/** @jsxImportSource preact */
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { showPlot } from '../../../figures/mount';
import type { Plot } from '../../../figures/plot';
import { dark, light } from '../../../figures/theme';
import type { Reading } from '../messages';
import { addressOf, setup } from './requests';
import { entry, question } from './state';

const isPicture = (type: string): boolean => /^\.(png|jpe?g|gif|webp)$/.test(type);

export function Answer({ text, whole, documents }: Reading): VNode {
  if (question.value.written === false) {
    return <p class="muted">This question has no written answer. Enter its points.</p>;
  }
  const query = { question: question.value.id, student: entry.value!.student };
  const note =
    text === undefined
      ? 'It is unclear which part answers this question, so here is all of answers.md.'
      : `Nothing is written ${whole ? 'under this question’s heading. Here is all of' : 'in'} answers.md.`;
  return (
    <>
      {!text && <p class="advice">{note}</p>}
      {(text || whole) && (
        <pre class="answer" dir="auto">
          {text || whole}
        </pre>
      )}
      {text && (
        <details>
          <summary>All of answers.md</summary>
          <pre class="answer" dir="auto">
            {whole}
          </pre>
        </details>
      )}
      {documents.map((type, i) => {
        const address = addressOf('document', { ...query, index: String(i) });
        return (
          <p key={address}>
            <a href={address} target="_blank">
              Attached file {i + 1} ({type})
            </a>
            {!text && isPicture(type) && <img src={address} alt={`Attached picture ${i + 1}`} />}
          </p>
        );
      })}
    </>
  );
}

function Panel({ plot }: { plot: Plot }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const theme = matchMedia('(prefers-color-scheme: dark)').matches ? dark : light;
    const chart = showPlot(canvas.current!, plot, theme);
    return () => chart.destroy();
  }, [plot]);
  return (
    <div class="panel">
      <canvas ref={canvas} />
    </div>
  );
}

/** The marker's choice of figures, by question. */
const chosen = signal<Record<string, string>>({});

/** Without a `figure` in the config, those of a lesson that the question names. */
function figureOfQuestion(): string {
  const { id, title, figure } = question.value;
  const words = `${id} ${title}`.toLowerCase();
  return figure ?? setup.lessons.find((lesson) => words.includes(lesson)) ?? '';
}

export function Figures({ drawings }: Reading): VNode {
  const { id } = question.value;
  const name = chosen.value[id] ?? figureOfQuestion();
  const [lesson, figure] = name.split('/');
  const shown = (drawings[lesson] ?? []).filter(
    (each) => !each.check && each.id === (figure ?? each.id),
  );
  return (
    <section aria-label="Figures">
      <label class="muted">
        Drawn by this student’s code:{' '}
        <select
          value={name}
          onChange={({ currentTarget }) =>
            (chosen.value = { ...chosen.value, [id]: currentTarget.value })
          }
        >
          {[...new Set([figureOfQuestion(), ...setup.lessons, ''])].map((each) => (
            <option key={each} value={each}>
              {each || 'no figure'}
            </option>
          ))}
        </select>
      </label>
      {name && shown.length === 0 && <p class="missing">Their code drew nothing here.</p>}
      {shown.map(({ title, message, plots }) => (
        <figure class="drawing" key={title}>
          <figcaption>{title}</figcaption>
          {message && <p class="missing">{message}</p>}
          <div class="panels">
            {plots.map((plot, i) => (
              <Panel key={i} plot={plot} />
            ))}
          </div>
        </figure>
      ))}
    </section>
  );
}
