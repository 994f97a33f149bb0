import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { DrillQuestion, Option } from '../../course/course';
import { freshSeed } from '../../course/drill';
import { drawingHtml } from '../../report/lesson';
import { inGrader } from '../grader/client';
import { Charted } from '../shell/charted';
import { Choices } from './quiz';

/** One made-up question after another. No answer is kept. */
export function Drills({ lesson }: { lesson: string }): JSX.Element {
  const [seed, setSeed] = useState(freshSeed);
  const [question, setQuestion] = useState<DrillQuestion>();
  const [chosen, setChosen] = useState<Option>();
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    setProblem(undefined);
    inGrader((jobs) => jobs.drill(lesson, seed)).then(setQuestion, ({ message }: Error) =>
      setProblem(message),
    );
  }, [lesson, seed]);

  return (
    <div class="drills">
      {question && question.plots.length > 0 && (
        <Charted
          from={[question]}
          build={(canvasFor) =>
            drawingHtml(
              { id: 'drill', title: '', plots: [...question.plots], reference: [] },
              canvasFor,
            )
          }
        />
      )}
      {question && (
        <Choices
          question={question}
          chosen={question.options.find((option) => option === chosen)}
          onChoose={setChosen}
        />
      )}
      {problem && <p role="alert">{problem}</p>}
      <p>
        <button class="button" onClick={() => setSeed(seed + 1)}>
          Another question
        </button>
      </p>
    </div>
  );
}
