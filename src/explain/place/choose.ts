import type { Where } from '../../grading/report';
import type { SmallEdit } from '../edits/edit';
import type { Repairs } from './repairs';
import { rarityOf } from './sieve';
import type { Candidate } from './trials';

const MAX_LINES = 3;
/** The share of the repairs' likelihood that the lines must hold. */
const SURE = 0.6;
const SURE_OF_A_PART = 0.7;
/** A line is added for a repair that has at least this share. */
const WORTH_A_LINE = 0.1;

const likelihoodOf = (candidate: Candidate): number => Math.exp(-1.5 * rarityOf(candidate));

/** The lines that most repairs change, and the likeliest edit there. Nothing if they disagree. */
export function choosePlace({
  candidates,
  areWhole,
}: Repairs): { where: Where; edit: SmallEdit } | undefined {
  const sum = (some: readonly Candidate[]): number =>
    some.reduce((all, one) => all + likelihoodOf(one), 0);
  const total = sum(candidates);
  const isIn = ({ file, line, endLine }: Where, edit: SmallEdit): boolean =>
    edit.code.file === file && line <= edit.line && edit.endLine <= endLine;
  const shareOf = (where: Where): number =>
    sum(candidates.filter((one) => one.some((edit) => isIn(where, edit)))) / total;

  const edits = candidates.toSorted((a, b) => rarityOf(a) - rarityOf(b)).flat();
  const places = edits.map((edit) => {
    let where: Where = { file: edit.code.file, line: edit.line, endLine: edit.endLine };
    for (const other of edits.filter(({ code }) => code === edit.code)) {
      const wider = {
        ...where,
        line: Math.min(where.line, other.line),
        endLine: Math.max(where.endLine, other.endLine),
      };
      const isWorthIt = shareOf(wider) >= shareOf(where) + WORTH_A_LINE;
      if (wider.endLine - wider.line < MAX_LINES && isWorthIt) where = wider;
    }
    return { where, edit, share: shareOf(where) };
  });
  const [best] = places.sort((a, b) => b.share - a.share);
  return best?.share >= (areWhole ? SURE : SURE_OF_A_PART) ? best : undefined;
}
