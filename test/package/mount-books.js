// For .ci/package: makes a site in this folder, where Astro and turnto are installed, and runs Astro's own commands on it.
import assert from 'node:assert';
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { hostSite } from './host-site.js';

const ASTRO = 'node_modules/.bin/astro';
const STORY = 'books/mill/sections/a.md';
const env = { ...process.env, NO_COLOR: '1', ASTRO_TELEMETRY_DISABLED: '1', ASTRO_DISABLE_UPDATE_CHECK: 'true' };
const read = (path) => readFileSync(path, 'utf8');
const edit = (from, to) => writeFileSync(STORY, read(STORY).replace(from, to));
const build = () => spawnSync(ASTRO, ['build'], { env, encoding: 'utf8' });

function writeSite(settings) {
  for (const [path, text] of Object.entries(hostSite(settings))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

for (const settings of [
  { build: { format: 'file', concurrency: 4 }, trailingSlash: 'never' },
  { base: '/shelf', trailingSlash: 'always' },
]) {
  writeSite(settings);
  const { status, stdout, stderr } = build();
  assert.equal(status, 0, stdout + stderr);
  assert.match(read('dist/tales/Mill/1.html'), /The wheel turns.*href="2.html"/s);
  assert.match(read('dist/gué/1.html'), /The river runs/);
  assert.doesNotMatch(read('dist/gué/1.html'), /_astro|<style/);
  assert.match(read('dist/gué/offline.js'), /"play.html"/);
  assert.match(read('dist/404.html'), /My own 404/);
  assert.doesNotMatch(read('dist/index.html'), /turnto|assets\//);
  assert.deepEqual(readdirSync('dist').sort(), ['404.html', '_astro', 'gué', 'index.html', 'tales']);
}

const server = spawn(ASTRO, ['dev', '--host', '127.0.0.1'], { env });
let log = '';
for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (log += text));

async function until(pattern, look) {
  for (let tries = 0; tries < 600; tries++) {
    const found = pattern.exec(await look());
    if (found) return found[0];
    await pause(100);
  }
  assert.fail(`${pattern} never showed.\n${await look()}\n${log}`);
}

try {
  const origin = await until(/http:\/\/127\.0\.0\.1:\d+/, () => log);
  const page = (path) => async () => (await fetch(`${origin}/shelf/${path}`)).text();
  await until(/The river runs/, page('gué/1.html'));
  await until(/My home/, page(''));
  await until(/My own 404/, page('gué/99.html'));
  edit('turns', 'creaks');
  await until(/The wheel creaks/, page('tales/Mill/1.html'));
  edit('#2', '#22');
  await until(/unknown-section/, page('tales/Mill/'));
  await until(/a\.md:5:\d+ {2}error {2}unknown-section/, () => log);
} finally {
  server.kill();
}

const failed = build();
assert.equal(failed.status, 1);
assert.match(failed.stderr, /a\.md:5:\d+ {2}error {2}unknown-section/);
assert.match(read('dist/tales/Mill/1.html'), /The wheel turns/);
