import type { Graph } from '../../schema/graph.ts';
import { type Diagnostic, Diagnostics } from './diagnostics/diagnostics.ts';
import { applyIgnores } from './diagnostics/ignore.ts';
import { followFlow } from './flow/index.ts';
import { lowerBook } from './lower/book.ts';
import type { LoweredBook } from './lower/lowered.ts';
import type { Attachments } from './semantics/names/attachments.ts';
import { resolveBook } from './semantics/names/book.ts';
import type { BookFiles } from './source/layout.ts';
import { sortSources } from './source/sources.ts';

export interface Compilation {
  /** Missing if the book has errors. */
  graph: Graph | undefined;
  diagnostics: Diagnostic[];
  /** How many the book has. */
  sections: number;
  tables: number;
}

/**
 * A book whose graph is whole. `finish` runs the flow checks, which add diagnostics and change nothing else.
 * @internal
 */
export interface Unchecked {
  book: LoweredBook;
  finish(): LoweredBook;
}

/** @internal */
export interface CompileOptions {
  /** With whatever was found in reading the files. */
  diagnostics?: Diagnostics;
  attachments?: Attachments;
}

/** @internal */
export function lower(files: BookFiles, { diagnostics = new Diagnostics(), attachments }: CompileOptions): Unchecked {
  const sources = sortSources(files, diagnostics);
  const resolved = resolveBook(sources, diagnostics, attachments);
  const book = lowerBook(resolved);
  const checkFlow = followFlow(book);
  const finish = (): LoweredBook => {
    checkFlow();
    applyIgnores(sources, resolved.file, diagnostics);
    return book;
  };
  return { book, finish };
}

/**
 * Runs every stage. Each reports what it finds and carries on, so the result is whole even if the book has errors.
 * @internal
 */
export const analyse = (files: BookFiles, options: CompileOptions = {}): LoweredBook => lower(files, options).finish();

/** @internal */
export function compilationOf({ graph, diagnostics }: LoweredBook): Compilation {
  const { all } = diagnostics;
  const sound = all.every(({ severity }) => severity !== 'error');
  return {
    graph: sound ? graph : undefined,
    diagnostics: all,
    sections: graph.sections.length,
    tables: graph.tables.length,
  };
}

/** Compiles a book that is held in memory. */
export const compileFiles = (files: BookFiles): Compilation => compilationOf(analyse(files));
