import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import KEYWORDS from '../../compiler/editor/keywords.json';
import { folderOf } from '../support/folders.ts';

it('packs an extension that has all that its manifest names', () => {
  const target = join(folderOf(), 'turnto.vsix');
  execFileSync(process.execPath, ['scripts/pack-extension.js', target]);
  const files = unzipSync(readFileSync(target));
  const read = (name: string) => strFromU8(files[`extension/${name.replace('./', '')}`]);
  const { main, version, contributes } = JSON.parse(read('package.json'));
  expect(version).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
  for (const { command } of contributes.commands) expect(read(main)).toContain(`registerCommand("${command}"`);
  for (const { path, scopeName } of contributes.grammars) expect(JSON.parse(read(path)).scopeName).toBe(scopeName);
  expect(read('LICENSE.txt')).toContain('vscode-languageclient');
});

it('colours every keyword of the rules language', () => {
  const rules = readFileSync('compiler/core/parse/rules.peggy', 'utf8').replace(/^\w+ "[^"]*"|^Type[\s\S]*?\n\n/gm, '');
  const words = new Set(Array.from(rules.matchAll(/"([a-z]{2,})"/g), ([, word]) => word));
  const { statement, clause, operator, constant } = KEYWORDS;
  expect([...words].filter((word) => ![...statement, ...clause, ...operator, ...constant].includes(word))).toEqual([]);
});
