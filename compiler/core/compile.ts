import type { Graph } from '../../schema/graph.ts';
import type { Diagnostic } from './diagnostics/diagnostics.ts';
import type { LoweredBook } from './lower/lowered.ts';
import type { BookFiles } from './source/layout.ts';
import { countsOf, type Disk, Workspace } from './workspace/workspace.ts';

export interface Compilation {
  /** Missing if the book has errors. */
  graph: Graph | undefined;
  diagnostics: Diagnostic[];
  /** How many the book has. */
  sections: number;
  tables: number;
}

/**
 * Compiles a book once, and gives all that is known of it, even if it has errors.
 * @internal
 */
export function analyse(files: BookFiles, disk: Disk = {}): LoweredBook {
  const workspace = new Workspace(files, { once: true });
  workspace.setDisk(disk);
  return workspace.book();
}

/** @internal */
export function compilationOf(book: LoweredBook): Compilation {
  const { graph, diagnostics } = book;
  const { all } = diagnostics;
  const sound = all.every(({ severity }) => severity !== 'error');
  return {
    graph: sound ? graph : undefined,
    diagnostics: all,
    ...countsOf(book),
  };
}

/** Compiles a book that is held in memory. */
export const compileFiles = (files: BookFiles): Compilation => compilationOf(analyse(files));
