import type { SectionCache } from '../cache/section-cache.ts';
import { type Compilation, compilationOf, lower, type Unchecked } from '../compile.ts';
import { Diagnostics } from '../diagnostics/diagnostics.ts';
import type { LoweredBook } from '../lower/lowered.ts';
import { attachmentsIn } from './attachments.ts';
import { readBookFiles } from './book-files.ts';

/** @internal */
export function lowerFolder(folder: string, cache?: SectionCache): Unchecked {
  const diagnostics = new Diagnostics();
  return lower(readBookFiles(folder, diagnostics), { diagnostics, attachments: attachmentsIn(folder), cache });
}

/** @internal */
export const analyseBook = (folder: string, cache?: SectionCache): LoweredBook => lowerFolder(folder, cache).finish();

export const compileBook = (folder: string): Compilation => compilationOf(analyseBook(folder));
