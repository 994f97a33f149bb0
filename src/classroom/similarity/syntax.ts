// Parses text that may be made to stall a parser, in a time that its length bounds.
import { Parser, type Program } from 'acorn';
import { transform } from 'sucrase';
import { linesIn } from '../../common/lines';

/** Far more than ordinary code needs. */
const READS_PER_CHARACTER = 100;

export class TooComplex extends Error {}

/**
 * Sucrase goes back and tries again at each `(`, which doubles its work at each level of some nests.
 * It reads only through `charCodeAt`, so this text can count the work and end it.
 */
function metered(text: string): string {
  let reads = READS_PER_CHARACTER * (text.length + 1);
  const charCodeAt = (at: number): number => {
    if (--reads < 0) throw new TooComplex();
    return text.charCodeAt(at);
  };
  return Object.assign(Object(text), { charCodeAt });
}

/** Acorn would compare each declared name, and each named group, with all before it. */
class LenientParser extends Parser {
  declareName(): void {}
  validateRegExpPattern(): void {}
}

/** TypeScript or JavaScript, as a module or as CommonJS. `code` has no types, but the same lines. */
export function syntaxOf(text: string): { code: string; program: Program } {
  const { code } = transform(metered(linesIn(text).join('\n')), {
    transforms: ['typescript'],
    disableESTransforms: true,
    keepUnusedImports: true,
  });
  const program = LenientParser.parse(code, {
    ecmaVersion: 'latest',
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
  });
  return { code, program };
}
