import { chmodSync, lstatSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** The new file is written in full before it takes the old one's place, so a failure leaves the old one. */
export function replaceFile(file: string, content: string | Uint8Array): void {
  const old = lstatSync(file, { throwIfNoEntry: false });
  if (old && !old.isFile()) {
    // A link, a pipe or a device is written to. Moving a file onto /dev/stdout would destroy it for every program.
    writeFileSync(file, content);
    return;
  }
  const draft = `${file}.${process.pid}.part`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(draft, content);
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
