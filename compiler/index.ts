export * from '../engine/index.ts';
export { type Compilation, compileFiles } from './compile.ts';
export type { Code } from './diagnostics/codes.ts';
export type { Diagnostic } from './diagnostics/diagnostics.ts';
export { compileBook } from './read/compile-folder.ts';
export type { BookFiles } from './read/layout.ts';
