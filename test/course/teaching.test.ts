import { describe, expect, test } from 'vitest';
import { functionsIn, lessons } from './course';

describe.each(lessons)('$id', async ({ folder, id }) => {
  const { hints } = await import(`../../lessons/${folder}/hints.ts`);
  const { quiz } = await import(`../../lessons/${folder}/quiz.ts`);
  const names = functionsIn(`starter/${id}.ts`).map(({ name }) => name);

  test('each function has three different hints, in the order of the stub', () => {
    expect(Object.keys(hints)).toEqual(names);
    for (const name of names) expect(new Set(hints[name]).size).toBe(3);
  });

  test('each question has one right option, and each option its own explanation', () => {
    for (const { options } of [quiz.prediction, ...quiz.review]) {
      expect(options.length).toBeGreaterThanOrEqual(3);
      expect(options.filter((option) => option.correct)).toHaveLength(1);
      expect(new Set(options.map((option) => option.explanation)).size).toBe(options.length);
    }
  });

  test('the right option is not always in the same place', () => {
    const places = quiz.review.map(({ options }) => options.findIndex((option) => option.correct));
    expect(new Set(places).size).toBeGreaterThan(1);
  });
});
