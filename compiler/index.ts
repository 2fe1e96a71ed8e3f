export * from '../engine/index.ts';
export { type Compilation, compileBook, compileFiles } from './compile.ts';
export type { Code } from './diagnostics/codes.ts';
export type { Diagnostic } from './diagnostics/diagnostics.ts';
export type { BookFiles } from './read/book-files.ts';
