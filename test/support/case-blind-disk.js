// Loaded with `node --import`. As on Windows and macOS, any spelling finds a file, which keeps the one that it was given.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';

const { existsSync, readdirSync, renameSync } = fs;

function found(named) {
  if (typeof named !== 'string' || existsSync(named)) return named;
  const path = resolve(named);
  const [folder, name] = [found(dirname(path)), basename(path)];
  const listed = existsSync(folder) ? readdirSync(folder) : [];
  return join(folder, listed.find((other) => other.toLowerCase() === name.toLowerCase()) ?? name);
}

for (const call of 'access exists link lstat mkdir readdir readFile rm rmdir stat unlink writeFile'.split(' ')) {
  const real = fs[`${call}Sync`];
  fs[`${call}Sync`] = (path, ...rest) => real(found(path), ...rest);
}
fs.renameSync = (from, to) =>
  renameSync(found(from), found(from) === found(to) ? join(found(dirname(to)), basename(to)) : found(to));
syncBuiltinESMExports();
