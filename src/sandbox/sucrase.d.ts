/** Sucrase ships types for its inner modules, but not beside them. */
declare module 'sucrase/dist/esm/parser/tokenizer/state.js' {
  export { default } from 'sucrase/dist/types/parser/tokenizer/state';
}
