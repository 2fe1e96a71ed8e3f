import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Diagnostic } from '../core/diagnostics/diagnostics.ts';
import { counted, pretty, withoutControls } from '../core/diagnostics/pretty.ts';
import { spanAt, textOf } from '../core/diagnostics/source.ts';
import { isSource } from '../core/source/layout.ts';
import { Workspace } from '../core/workspace/workspace.ts';
import { readFolder } from '../host/compile-folder.ts';
import { Failure } from '../host/failure.ts';
import { replaceFiles } from '../host/write/replace-files.ts';
import { applyEdits, encodedLike } from './rename/edits.ts';

/** One fault may hide another in the same directive. */
const MOST_ROUNDS = 8;

/** Applies each certain edit to the book's own files, in memory, and says what each did. */
function applyCertain(workspace: Workspace): string[] {
  const edits = workspace.diagnostics().flatMap(({ edit }) => {
    const saved = edit && isSource(edit.file) && workspace.sources.saved(edit.file);
    return saved ? [{ span: spanAt(saved, edit), text: edit.text, place: `${edit.file}:${edit.line}` }] : [];
  });
  workspace.setFiles(applyEdits(workspace.sources.texts, edits));
  return edits.map(({ span, text, place }) =>
    text.trim() ? `${place}  ${textOf(span)} → ${text}` : `${place}  removed "${textOf(span)}"`,
  );
}

const errorsIn = (workspace: Workspace): Diagnostic[] =>
  workspace.diagnostics().filter(({ severity }) => severity === 'error');

/** Gives what to tell the author. Every file changes, or none does. */
export function fixBook(folder: string): string {
  const workspace = readFolder(folder, new Workspace());
  const before = workspace.sources.texts;
  const errors = errorsIn(workspace);
  const done: string[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) done.push(...applyCertain(workspace));
  if (done.length === 0) return 'Nothing has a certain fix.\n';
  // Mending an error may bring to light what it hid. A book that had none must still have none.
  const made = errors.length === 0 ? errorsIn(workspace) : [];
  if (made.length > 0)
    throw new Failure(
      [
        ...made.slice(0, 3).map(pretty),
        'The fixes would give the book these errors, so nothing has been changed.',
      ].join('\n\n'),
    );
  const changed = Object.entries(workspace.sources.texts).filter(([file, text]) => text !== before[file]);
  replaceFiles(
    changed.map(([file, text]) => [join(folder, file), encodedLike(readFileSync(join(folder, file)), text)]),
  );
  return withoutControls(
    [...done, `Mended ${counted(done.length, 'fault')} in ${counted(changed.length, 'file')}.\n`].join('\n'),
  );
}
