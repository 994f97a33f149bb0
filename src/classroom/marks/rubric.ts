// The desk's page uses this too, so it needs no Node.
import { sumOf } from '../../assignment/points';

/** Its comment is also its name, so a rubric can be put in another order. */
export interface RubricItem {
  points: number;
  comment: string;
}

/** The items that an answer is given add up, within what the question is worth. */
export const pointsOf = (items: readonly RubricItem[], most: number): number =>
  Math.min(most, Math.max(0, sumOf(items.map(({ points }) => points))));

/** The items as `rubric` has them now. One that has left it stays as it was given. */
export const updated = (
  items: readonly RubricItem[],
  rubric: readonly RubricItem[],
): RubricItem[] =>
  items.map((item) => rubric.find(({ comment }) => comment === item.comment) ?? item);

/**
 * Gives an item or takes it back. One that does not fit beside the others takes their place, so a
 * rubric of levels needs one key, as does a rubric of parts.
 */
export function toggled(
  items: readonly RubricItem[],
  item: RubricItem,
  most: number,
): RubricItem[] {
  const others = items.filter(({ comment }) => comment !== item.comment);
  if (others.length < items.length) return others;
  const gains = [...others, item].map(({ points }) => Math.max(0, points));
  const isLevel = [...others, item].some(({ points }) => points === 0);
  return sumOf(gains) > most || isLevel ? [item] : [...others, item];
}
