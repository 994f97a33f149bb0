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

/** Each reference solution as minified CommonJS, by lesson id. */
declare module 'virtual:stand-ins' {
  const code: Record<string, string>;
  export default code;
}

/** This package ships no types, and the published ones are for an older Marked. */
declare module 'marked-terminal' {
  export function markedTerminal(options: object): import('marked').MarkedExtension;
}
