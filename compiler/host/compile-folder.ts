import { type Compilation, compilationOf } from '../core/compile.ts';
import { Diagnostics } from '../core/diagnostics/diagnostics.ts';
import type { LoweredBook } from '../core/lower/lowered.ts';
import { Workspace } from '../core/workspace/workspace.ts';
import { attachmentsIn } from './attachments.ts';
import { readBookFiles } from './book-files.ts';

/**
 * Brings the workspace up to date with the folder. With none, makes one that serves only once.
 * @internal
 */
export function readFolder(folder: string, workspace = new Workspace({}, { once: true })): Workspace {
  const diagnostics = new Diagnostics();
  workspace.setFiles(readBookFiles(folder, diagnostics));
  workspace.setDisk({ attachments: attachmentsIn(folder), faults: diagnostics.all });
  return workspace;
}

/** @internal */
export const analyseBook = (folder: string): LoweredBook => readFolder(folder).book();

export const compileBook = (folder: string): Compilation => compilationOf(analyseBook(folder));
