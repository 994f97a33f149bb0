import { readdirSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { folderOf } from '../../src/course/course';
import { drawLesson } from '../../src/figures/draw';
import { flawIn } from '../../src/figures/flaw';
import { summaryOf } from '../../src/figures/summary';
import type { AnyFunction } from '../../src/grading/calls/call';
import { directSession } from '../../src/grading/calls/direct';
import type { Task } from '../../src/grading/checks/grader';
import type { Status } from '../../src/grading/report';
import { builtIn } from '../../src/kmeans/course';

/** Draws a lesson as if grading had found these statuses. Functions not named are right. */
async function draw(
  id: string,
  statuses: Record<string, Status> = {},
  code: Record<string, AnyFunction> = {},
) {
  const lesson = builtIn.lessons.find((each) => each.id === id)!;
  const grader = await lesson.grader();
  const checks = grader.map(({ name }) => ({
    id: name,
    function: name,
    title: '',
    score: 0,
    maxScore: 1,
    message: '',
    status: statuses[name] ?? 'passed',
  }));
  const report = { id, score: 0, maxScore: 0, standIns: [], checks };
  const references = Object.fromEntries(grader.map((task) => [task.name, task.reference]));
  const session = directSession({ ...references, ...code });
  return drawLesson(
    lesson,
    report,
    { open: async () => session, imports: () => [] },
    await builtIn.datasets(),
  );
}

const all = (tasks: readonly Task[], status: Status) =>
  Object.fromEntries(tasks.map(({ name }) => [name, status]));

/** Damage that keeps a result's type: what `ask` lets through. */
function damaged(value: unknown, choose: () => number): unknown {
  if (typeof value === 'number')
    return [value, value, value, value + 1, -value, 0.5, 1e300][choose() % 7];
  if (Array.isArray(value)) {
    const items = [value, value, [], value.slice(1), [...value, ...value]][choose() % 5];
    return choose() % 2 ? items : items.map((item) => damaged(item, choose));
  }
  if (typeof value !== 'object') return value;
  return Object.fromEntries(
    Object.entries(value!).map(([name, part]) => [name, damaged(part, choose)]),
  );
}

describe.each(builtIn.lessons)('$id', (lesson) => {
  test('right work is drawn alone, and each figure has its committed picture', async () => {
    const drawings = await draw(lesson.id);
    for (const { plots, message, reference } of drawings) {
      expect([message, reference]).toEqual([undefined, []]);
      expect(plots).not.toEqual([]);
    }
    const files = readdirSync(`lessons/${folderOf(lesson)}`).filter(
      (file) => file.endsWith('.png') && file !== 'play.png',
    );
    expect(files.sort()).toEqual(drawings.map(({ id }) => `${id}.png`).sort());
  });

  test.skipIf(lesson.number === 0)('no figure waits for a stepping stone', async () => {
    const stones = (await lesson.grader()).filter((task) => task.steppingStone);
    for (const { message } of await draw(lesson.id, all(stones, 'todo')))
      expect(message).toBeUndefined();
  });

  test('damaged answers are drawn, or get a sentence', async () => {
    const grader = await lesson.grader();
    const choices = fc.array(fc.nat(69), { minLength: 11, maxLength: 11 });
    const answers = new Map<string, unknown>();
    const property = fc.asyncProperty(choices, async (picks) => {
      let next = 0;
      const code = grader.map(({ name, reference }) => [
        name,
        (...args: never[]) => {
          const key = name + JSON.stringify(args);
          if (!answers.has(key)) answers.set(key, reference(...args));
          return damaged(answers.get(key), () => picks[next++ % picks.length]);
        },
      ]);
      for (const { plots, message } of await draw(
        lesson.id,
        all(grader, 'failed'),
        Object.fromEntries(code),
      )) {
        expect(plots.length > 0).toBe(message === undefined);
        expect(message ?? '').not.toMatch(/undefined|does not fit the data/);
        for (const plot of plots) {
          expect(flawIn(plot)).toBeUndefined();
          expect(summaryOf(plot)).not.toMatch(/undefined/);
        }
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 12 });
  });
});

test('iris shows its elbow at 3, and clusters of accuracy 0.96', async () => {
  const [, , elbow, clusters] = await draw('iris');
  expect(elbow.plots[0]).toMatchObject({ marked: { x: 3 } });
  expect(clusters.plots[0].note).toBe('accuracy 0.96, adjusted Rand index 0.886');
});

test('each part of the iris lesson ends in a picture', async () => {
  const drawn = async (statuses) =>
    (await draw('iris', statuses)).filter(({ plots }) => plots.length > 0).map(({ id }) => id);
  expect(await drawn({ adjustedRandIndex: 'todo', clusterIris: 'todo' })).toEqual(['confusion']);
  expect(await drawn({ clusterIris: 'todo' })).toEqual(['confusion', 'luck']);
});

test('the held-out tumours are 135 of 143 right', async () => {
  expect((await draw('cancer'))[2].plots[0].note).toContain('135 of 143');
});

test('a figure appears as soon as its function works', async () => {
  const [assigned, steps] = await draw('lloyd', { updateCentroids: 'todo', lloyd: 'todo' });
  expect(assigned).toMatchObject({ plots: [{ kind: 'scatter' }], reference: [] });
  expect(steps).toMatchObject({
    plots: [],
    reference: [],
    message: expect.stringContaining('`lloyd`'),
  });
});

test('only the figures of a failing function are put beside the reference', async () => {
  const [assigned, steps] = await draw('lloyd', { assign: 'failed' }, { assign: () => [1, 1] });
  expect(assigned.plots[0]).toMatchObject({ labels: [1, 1], note: '2 labels for 90 points' });
  expect([assigned.reference.length, steps.reference.length]).toEqual([1, 0]);
});

test('a figure that a mistake does not change is not drawn twice', async () => {
  const [assigned] = await draw('lloyd', { assign: 'failed' }, {});
  expect([assigned.plots.length, assigned.reference.length]).toEqual([1, 0]);
});

test('a broken extra does not take the whole figure with it', async () => {
  const [curve] = await draw('elbow', { findElbow: 'failed' }, { findElbow: () => NaN });
  expect(curve.plots[0]).toMatchObject({ kind: 'line', marked: undefined });
  expect(curve.reference[0]).toMatchObject({ marked: { x: 3 } });
});
