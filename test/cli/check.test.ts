import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';

const scratch = mkdtempSync(join(tmpdir(), 'turnto-check-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const turnto = (...args: string[]) =>
  spawnSync(process.execPath, ['bin/turnto.js', ...args], { encoding: 'utf8', env: { ...process.env, NO_COLOR: '1' } });

function edited(name: string, from: string, to: string): string {
  const folder = join(scratch, name);
  cpSync('test/format/toll-bridge', folder, { recursive: true });
  const story = join(folder, 'sections/story.md');
  writeFileSync(story, readFileSync(story, 'utf8').replace(from, to));
  return folder;
}

describe('turnto check', () => {
  it('exits 1 for a broken link, naming the file, the line and the nearest id', () => {
    const { status, stdout } = turnto('check', edited('broken', '::call[weather]', '::call[wether]'));
    expect(status).toBe(1);
    expect(stdout).toMatch(/^sections\/story\.md:10:8 +error +unknown-section\n[\s\S]*Did you mean weather/);
  });

  it('prints one JSON value, and fails on a warning only when strict', () => {
    const folder = edited('unfinished', '::end[loss]', '::todo[drowning]');
    const { status, stdout } = turnto('check', folder, '--format', 'json');
    expect([status, JSON.parse(stdout)]).toMatchObject([
      0,
      { sections: 6, tables: 1, diagnostics: [{ code: 'todo', severity: 'warning', file: 'sections/story.md' }] },
    ]);
    expect(turnto('check', folder, '--strict').status).toBe(1);
  });

  it.each([['check', '--nope'], ['check', 'no/such/folder'], ['nope'], ['compile']])(
    'exits 2 for the call %s %s',
    (...args) => {
      expect(turnto(...args).status).toBe(2);
    },
  );
});

describe('turnto compile', () => {
  it('writes the same bytes for the same book, wherever it is', () => {
    const [one, other] = ['one', 'other'].map((name) => {
      expect(turnto('compile', edited(name, '', ''), '--out', join(scratch, `${name}.json`)).status).toBe(0);
      return readFileSync(join(scratch, `${name}.json`), 'utf8');
    });
    expect(JSON.parse(one)).toMatchObject({ format: 'turnto-graph', version: 1, start: '1' });
    expect(other).toBe(one);
  });
});

describe('turnto test', () => {
  it('runs the scenarios that it is asked for', () => {
    expect(turnto('test', 'test/language/vale', '--only', 'river')).toMatchObject({
      status: 0,
      stdout: '3 scenarios: all passed.\n',
    });
  });
});
