import type { Graph } from '../schema/graph.ts';
import type { SectionCache } from './cache/section-cache.ts';
import { type Diagnostic, Diagnostics } from './diagnostics/diagnostics.ts';
import { applyIgnores } from './diagnostics/ignore.ts';
import { followFlow } from './flow/index.ts';
import { lowerBook } from './lower/book.ts';
import type { LoweredBook } from './lower/lowered.ts';
import { attachmentsIn } from './read/attachments.ts';
import { type BookFiles, readBookFiles } from './read/book-files.ts';
import { sortSources } from './read/sources.ts';
import { resolveBook } from './resolve/book.ts';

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
interface Unchecked {
  book: LoweredBook;
  finish(): LoweredBook;
}

function lower(
  files: BookFiles,
  folder: string | undefined,
  diagnostics: Diagnostics,
  cache?: SectionCache,
): Unchecked {
  const sources = sortSources(files, diagnostics);
  const resolved = resolveBook(sources, diagnostics, folder === undefined ? undefined : attachmentsIn(folder));
  const book = lowerBook(resolved, cache?.lowererFor(sources, resolved));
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
export const analyse = (
  files: BookFiles,
  folder?: string,
  diagnostics = new Diagnostics(),
  cache?: SectionCache,
): LoweredBook => lower(files, folder, diagnostics, cache).finish();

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

/** @internal */
export function lowerFolder(folder: string, cache?: SectionCache): Unchecked {
  const diagnostics = new Diagnostics();
  return lower(readBookFiles(folder, diagnostics), folder, diagnostics, cache);
}

/** @internal */
export const analyseBook = (folder: string, cache?: SectionCache): LoweredBook => lowerFolder(folder, cache).finish();

export const compileBook = (folder: string): Compilation => compilationOf(analyseBook(folder));
