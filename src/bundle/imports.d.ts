/** A file's text. */
declare module '*?raw' {
  const text: string;
  export default text;
}

/** A module and all that it imports, as the text of one minified CommonJS script. */
declare module '*?script' {
  const code: string;
  export default code;
}

declare module 'virtual:stand-ins' {
  /** Each reference solution as a minified ES module, by lesson id. */
  export const modules: Record<string, string>;
  /** The same as CommonJS. */
  const code: Record<string, string>;
  export default code;
}

/** This package ships no types, and the published ones are for an older Marked. */
declare module 'marked-terminal' {
  export function markedTerminal(options: object): import('marked').MarkedExtension;
}
