import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const COMMAND = resolve('bin/turnto.js');

export function writeInto(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** A folder that lasts as long as the test. Its name has a space in it, as people's folders do. */
export function folderOf(
  files: Record<string, string | Uint8Array> = {},
  whenDone: (tidy: () => void) => void = onTestFinished,
) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'my book ')));
  whenDone(() => rmSync(folder, { recursive: true, force: true }));
  writeInto(folder, files);
  return folder;
}

export const contentsOf = (folder: string): Record<string, string> =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name))
      .map((path) => [relative(folder, path).replaceAll('\\', '/'), readFileSync(path, 'latin1')]),
  );

/** Runs the built command in a folder. */
export const turnto = (cwd: string, ...args: string[]) =>
  spawnSync(process.execPath, [COMMAND, ...args], { cwd, encoding: 'utf8', env: { ...process.env, NO_COLOR: '1' } });
