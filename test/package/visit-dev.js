// For .ci/package: starts `dev` in this folder with the command that it is given, and reads a page from it.
import assert from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const server = spawn(process.argv[2], ['dev'], { stdio: ['ignore', 'pipe', 'inherit'] });
server.on('exit', (code) => code && process.exit(code));
try {
  const [url] = /http:\S+/.exec(await once(server.stdout, 'data'));
  assert.match(await (await fetch(`${url}1.html`)).text(), /<html[\s\S]*harbour wall/);
} finally {
  server.removeAllListeners('exit').kill();
}
