import { type Compilation, compilationOf, lower, type Unchecked } from '../core/compile.ts';
import { Diagnostics } from '../core/diagnostics/diagnostics.ts';
import type { LoweredBook } from '../core/lower/lowered.ts';
import { attachmentsIn } from './attachments.ts';
import { readBookFiles } from './book-files.ts';

/** @internal */
export function lowerFolder(folder: string): Unchecked {
  const diagnostics = new Diagnostics();
  return lower(readBookFiles(folder, diagnostics), { diagnostics, attachments: attachmentsIn(folder) });
}

/** @internal */
export const analyseBook = (folder: string): LoweredBook => lowerFolder(folder).finish();

export const compileBook = (folder: string): Compilation => compilationOf(analyseBook(folder));
