import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SCRATCH, type Teaching, type SiteLesson } from '../content';
import { inGrader } from '../grader/client';
import { Switch } from '../shell/parts';
import { fetchAsset } from '../site';
import { replaceOpenly } from '../storage/saved';
import { focusEditor } from './editor';
import { Reading } from './reading';
import { usePlace } from './use-place';
import { Workbench } from './workbench';

const SIDES = [
  ['read', 'Read'],
  ['code', 'Code'],
] as const;

type Side = (typeof SIDES)[number][0];

function LessonPage({ lesson, text }: { lesson: SiteLesson; text: Teaching }): JSX.Element {
  /** Which half a narrow screen shows. A wide one shows both, or the code alone. */
  const [side, setSide] = useState<Side>('read');
  const [file, setFile] = useState(`${lesson.id}.ts`);

  usePlace(`${lesson.id} ${side}`);

  function openScript(script: string): void {
    replaceOpenly(SCRATCH, script, 'before a challenge was opened', 'now holds the challenge');
    setFile(SCRATCH);
    if (matchMedia('(width < 60rem)').matches) setSide('code');
    // Once it shows that file.
    setTimeout(() => focusEditor());
  }

  return (
    <div class="lesson-page" data-side={side}>
      <Switch class="segments" label="Show" options={SIDES} value={side} onChange={setSide} />
      {side === 'code' && <h1 class="unseen">{lesson.title}</h1>}
      <Reading lesson={lesson} text={text} onScript={openScript} />
      <Workbench lesson={lesson} hints={text.hints} file={file} onFile={setFile}>
        <button
          class="button quiet text-toggle"
          onClick={() => setSide(side === 'read' ? 'code' : 'read')}
        >
          {side === 'read' ? 'Hide text' : 'Show text'}
        </button>
      </Workbench>
    </div>
  );
}

export async function lessonPage(lesson: SiteLesson): Promise<JSX.Element> {
  // The grader starts while the text loads. If it cannot, the first check says so.
  inGrader((jobs) => jobs.ping()).catch(() => {});
  const text = (await (await fetchAsset(`lessons/${lesson.id}.json`)).json()) as Teaching;
  return <LessonPage lesson={lesson} text={text} />;
}
