import { listed } from '../../common/listed';
import { counted } from '../../figures/format';
import type { Result } from './analyse';
import { restsOn, shareOf } from './codes';
import { linesNamed, MOST_LISTED } from './describe';
import { isTiny } from './far-rows';

const FEW_ROWS = 30;

export function describeEvidence({ evidence, rows, codes }: Result): string[] {
  if (!evidence) return [];
  const { gap, gapOfOne, beatsNoise, isReal, stability, isStable } = evidence;
  const gaps = `(gap ${gap.toFixed(2)}, against ${gapOfOne.toFixed(2)} for one cluster)`;
  const agreement = `(agreement ${stability.toFixed(2)}, where 1 is the most)`;
  const but = restsOn(codes) ? 'codes always do' : 'are not clearly apart';
  const doubt = beatsNoise
    ? `Unsure. They beat evenly scattered points ${gaps}, but ${but}.`
    : `No sign of it. They do not clearly beat evenly scattered points ${gaps}.`;
  return [
    `Real? ${isReal ? `Yes. They are tighter than those of evenly scattered points ${gaps}.` : doubt}`,
    `Stable? ${isStable ? 'Yes. Resampled rows give much the same' : 'No. Resampled rows give other'} clusters ${agreement}.`,
    ...(evidence.rows < rows ? [`Both tests used ${counted(evidence.rows, 'row')}.`] : []),
  ];
}

/** Reasons to doubt the clusters. */
export const cautions = (result: Result): string[] => [
  ...aboutCodes(result),
  ...aboutFarRows(result),
  ...aboutShape(result),
];

function aboutCodes({ codes }: Result): string[] {
  if (codes.length === 0) return [];
  const names = listed(
    codes.map(({ column }) => column),
    MOST_LISTED,
  );
  const share = Math.round(100 * shareOf(codes));
  const [look, explain] = codes.length === 1 ? ['looks', 'It explains'] : ['look', 'They explain'];
  return [
    `${names} ${look} like codes: a few whole numbers, over and over. ${explain} ${share}% of the split.`,
    'k-means takes such numbers for amounts. If they name categories, choose other --columns.',
  ];
}

function aboutFarRows({ farLines }: Result): string[] {
  if (farLines.length === 0) return [];
  const [lie, them] = farLines.length === 1 ? ['lies', 'it'] : ['lie', 'them'];
  return [
    `${counted(farLines.length, 'row')} ${lie} far from all the others: ${linesNamed(farLines)}.`,
    `Far rows can hide the clusters of the rest. Look for a typing error, or try the table without ${them}.`,
  ];
}

function aboutShape({ hasClearClusters, farLines, sizes, rows, k }: Result): string[] {
  // Far rows that took clusters for themselves are the cause, and they are named already.
  if (farLines.length > 0 && isTiny(sizes[k - 1], rows)) return [];
  const notes: string[] = [];
  const isLopsided = k > 1 && sizes[0] > 0.95 * rows;
  if (!hasClearClusters) {
    notes.push('This data has no clear clusters. Other --columns may show more.');
    if (rows < FEW_ROWS) notes.push('With so few rows, gaps like these can come about by chance.');
    else if (!isLopsided)
      notes.push('k-means cuts any cloud of points into pieces, and these run into each other.');
  }
  if (isLopsided)
    notes.push('Nearly all rows are in one cluster. The others may be outliers or typing errors.');
  return notes;
}
