import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Diagnostics } from '../../core/diagnostics/diagnostics.ts';
import { counted, pretty, withoutControls } from '../../core/diagnostics/pretty.ts';
import { readBookFiles } from '../../host/book-files.ts';
import { Failure } from '../../host/failure.ts';
import { replaceFiles } from '../../host/write/replace-files.ts';
import { encodedLike } from './edits.ts';
import { planRename } from './plan.ts';

/** Lines that were changed and still show the old id, as `[Knock 12 times](#12)` would. */
function leftovers(file: string, before: string, after: string, ids: string[]): string[] {
  const old = new Set(before.split('\n'));
  const showsId = (line: string): boolean =>
    line
      .toLowerCase()
      .split(/[^\p{L}\p{N}_-]+/u)
      .some((word) => ids.includes(word));
  return after
    .split('\n')
    .flatMap((line, index) =>
      !old.has(line) && /\]\(|\[\[.*(\||->|<-)|to=/.test(line) && showsId(line) ? [`${file}:${index + 1}`] : [],
    );
}

/** Gives what to tell the author. Every file changes, or none does. */
export function renameSection(folder: string, old: string, typed: string, dryRun = false): string {
  const unread = new Diagnostics();
  const before = readBookFiles(folder, unread);
  if (unread.hasErrors) throw new Failure(unread.all.map(pretty).join('\n\n'));
  const { renames, files, places, reworded } = planRename(before, old, typed.normalize('NFC'));
  const changes = Object.entries(files)
    .filter(([file, text]) => text !== before[file])
    .map(([file, text]) => {
      const path = join(folder, file);
      const bytes = encodedLike(readFileSync(path), text);
      return {
        file,
        path,
        bytes,
        left: leftovers(file, before[file] as string, text, [...renames.keys()]),
      };
    });
  if (!dryRun) replaceFiles(changes.map(({ path, bytes }) => [path, bytes]));
  const left = changes.flatMap((change) => change.left);
  const lines = [
    ...[...renames].map(([from, to]) => `${from} → ${to}`),
    `${dryRun ? 'This would change' : 'Changed'} ${counted(places, 'reference')}, in ${changes
      .map(({ file }) => file)
      .sort()
      .join(', ')}.`,
    ...(reworded.length > 0
      ? [`The link itself showed the old id, which changes too, at ${reworded.join(', ')}.`]
      : []),
    ...(left.length > 0 ? [`The old id may still stand in the words of a link, at ${left.join(', ')}.`] : []),
  ];
  return withoutControls(lines.join('\n'));
}
