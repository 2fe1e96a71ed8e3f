// Loaded before the command, with `node --import`. DISK_FAULT says which calls go wrong, and how.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { call, at, times = 1, code, signal } = JSON.parse(process.env.DISK_FAULT);
const real = fs[call];
let count = 0;

fs[call] = (path, ...rest) => {
  count++;
  if (count < at || count >= at + times) return real(path, ...rest);
  if (signal) {
    process.kill(process.pid, signal);
    return real(path, ...rest);
  }
  // A disk fills up in the middle of a file.
  if (code === 'ENOSPC' && call === 'writeFileSync') real(path, 'half');
  throw Object.assign(new Error(`${code}: ${call} ${path}`), { code, syscall: call });
};
syncBuiltinESMExports();
