// What markers changed in the config's rubrics: marks/<marker>.rubric.json.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Config } from '../../assignment/config';
import { jsonText } from '../../common/json-text';
import { UsageError } from '../../common/usage-error';
import { sourceText } from '../../sandbox/source-text';
import { filesOfMarkers, MARKS, writeMarkersFile } from './folder';
import type { RubricItem } from './rubric';

export const RUBRIC_ENDING = '.rubric.json';

const changeShape = v.object({
  question: v.string(),
  comment: v.string(),
  points: v.number(),
  /** The config's points at the time. Missing for an item that the config did not have. */
  was: v.optional(v.number()),
  time: v.string(),
});
const fileShape = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ formatVersion: v.literal(1), changes: v.array(changeShape) }),
);

type Change = v.InferOutput<typeof changeShape>;

function changesIn(out: string, name: string): Change[] {
  const path = join(out, MARKS, name);
  if (!existsSync(path)) return [];
  const { success, output } = v.safeParse(fileShape, sourceText(readFileSync(path)));
  if (success) return output.changes;
  throw new UsageError(
    `${path} is damaged, or from a newer kmeans-kit. Copy it again, or remove it to drop that marker's changes to the rubrics.`,
  );
}

const inConfig = ({ questions }: Config, id: string, comment: string): number | undefined =>
  questions?.find((each) => each.id === id)?.rubric?.find((item) => item.comment === comment)
    ?.points;

/** Each question's rubric. The last change to an item counts, until the config's own points change. */
export function rubricsIn(out: string, config: Config): Map<string, RubricItem[]> {
  const changes = filesOfMarkers(out)
    .filter((name) => name.endsWith(RUBRIC_ENDING))
    .flatMap((name) => changesIn(out, name))
    .filter(({ question, comment, was }) => was === inConfig(config, question, comment))
    .sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
  return new Map(
    config.questions?.map(({ id, rubric = [] }) => {
      const all = [...rubric, ...changes.filter(({ question }) => question === id)];
      const last = new Map(all.map(({ comment, points }) => [comment, { points, comment }]));
      return [id, [...last.values()]];
    }),
  );
}

/** Gives an item other points, or adds it. */
export function changeRubric(
  out: string,
  config: Config,
  marker: string,
  change: RubricItem & { question: string },
): void {
  const name = marker + RUBRIC_ENDING;
  const was = inConfig(config, change.question, change.comment);
  const changes = [...changesIn(out, name), { ...change, was, time: new Date().toISOString() }];
  writeMarkersFile(out, name, jsonText({ formatVersion: 1, changes }));
}
