import type { TokenizerAndRendererExtension } from 'marked';
import temml from 'temml';

/** A node of the MathML that Temml builds from TeX. */
interface MathNode {
  type?: string;
  text?: string;
  children?: MathNode[];
}

/** Each pair holds plain characters, and their small forms in the same order. */
const RAISED = ['0123456789', '⁰¹²³⁴⁵⁶⁷⁸⁹'] as const;
const LOWERED = ['0123456789ij', '₀₁₂₃₄₅₆₇₈₉ᵢⱼ'] as const;

const grouped = (text: string): string => (/^[^ ]+$/.test(text) ? text : `(${text})`);

function script(text: string, [plain, small]: readonly [string, string], mark: string): string {
  const letters = Array.from(text, (letter) => small[plain.indexOf(letter)]);
  return letters.includes(undefined!) ? mark + grouped(text) : letters.join('');
}

function flatten({ type, text, children = [] }: MathNode): string {
  if (text !== undefined) return text.replace(/[\u2061-\u2064]/g, '').replaceAll('\u00A0', ' ');
  const parts = children.map(flatten);
  const [base, first, second] = parts.map((part) => part.replace(/ +/g, ' ').trim());
  switch (type) {
    case 'mo':
      return /^[=+−×≤≥<>/≈·]$/.test(base) ? ` ${base} ` : /^[,∑]$/.test(base) ? `${base} ` : base;
    case 'mfrac':
      return ` ${grouped(base)} / ${grouped(first)} `;
    case 'msqrt':
      return `√(${parts.join('').trim()})`;
    case 'msup':
      return base + script(first, RAISED, '^');
    case 'msub':
      return base + script(first, LOWERED, '_');
    case 'msubsup':
    case 'munderover':
      if (base === '∑') return ` ∑[${first} to ${second}] `;
      return base + script(first, LOWERED, '_') + script(second, RAISED, '^');
    default:
      return parts.join('');
  }
}

/** A formula on one line, such as `mean = 1 / n × Σ[i = 1 to n] xᵢ`. */
export function mathsText(tex: string): string {
  const { __renderToMathMLTree: treeOf } = temml as unknown as {
    __renderToMathMLTree: (tex: string, options: object) => MathNode;
  };
  return flatten(treeOf(tex, { displayMode: true }))
    .replaceAll('∑', 'Σ')
    .replace(/ +/g, ' ')
    .replace(/(\w \/ \w) Σ/g, '$1 × Σ')
    .replaceAll('( ', '(')
    .replaceAll(' )', ')')
    .trim();
}

export const mathsHtml = (tex: string): string =>
  temml.renderToString(tex, { displayMode: true, throwOnError: true });

/** Teaches Marked the `$$ … $$` blocks that GitHub typesets. */
export function mathsBlocks(render: (tex: string) => string): TokenizerAndRendererExtension {
  return {
    name: 'maths',
    level: 'block',
    tokenizer(source) {
      const match = /^\$\$([^$]+)\$\$/.exec(source);
      return match ? { type: 'maths', raw: match[0], tex: match[1] } : undefined;
    },
    renderer: ({ tex }) => render(tex),
  };
}
