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

/** The course that is being built with. Only src/kmeans imports it. */
declare module 'virtual:course' {
  const source: import('../course/source').CourseSource;
  export default source;
}

/** This package ships no types, and the published ones are for an older Marked. */
declare module 'marked-terminal' {
  export function markedTerminal(options: object): import('marked').MarkedExtension;
}
