import { describe, expect, test } from 'vitest';
import { lessonLines } from '../../src/cli/text/terminal';
import { coreLessons } from '../../src/course/course';
import { textOf } from '../../src/course/lesson-files';
import { builtIn } from '../../src/kmeans/course';
import { blocksIn, runScript } from './scripts';

describe.each(coreLessons(builtIn))('the worked answer of $id', (lesson) => {
  const [, answer] = /## Challenge[^]*<details>([^]*)<\/details>\n$/.exec(textOf(lesson))!;
  const [script] = blocksIn(answer, 'ts');

  test('prints what the text says, or else draws', () => {
    const { printed, plots } = runScript(script);
    expect(printed).toEqual(blocksIn(answer, 'text').flatMap((block) => block.split('\n')));
    expect(printed.length + plots).toBeGreaterThan(0);
  });

  test('is not given away in a terminal', () => {
    const lines = lessonLines(lesson, 80);
    expect(lines.at(-1)).toMatch(/^A worked answer: /);
    expect(lines.join('\n')).not.toContain('With the reference solutions');
  });
});
