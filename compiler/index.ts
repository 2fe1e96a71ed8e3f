export * from '../engine/index.ts';
export { type Compilation, compileFiles } from './core/compile.ts';
export type { Code } from './core/diagnostics/codes.ts';
export type { Diagnostic } from './core/diagnostics/diagnostics.ts';
export type { BookFiles } from './core/source/layout.ts';
export type { BookSymbol } from './core/workspace/symbol-index.ts';
export { Workspace } from './core/workspace/workspace.ts';
export { compileBook } from './host/compile-folder.ts';
