import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readReplay } from '../../compiler/analysis/playtest/replay.ts';
import { folderOf } from '../support/folders.ts';

const REPLAY = readFileSync('test/released/1/toll-bridge.replay.json', 'utf8');
const read = (content) => readReplay(join(folderOf({ 'a.json': content }), 'a.json'));

test.each(['utf8', 'utf16le'])('a replay opens when Windows has saved it as %s, with a byte order mark', (encoding) => {
  expect(read(Buffer.from(`\uFEFF${REPLAY}`, encoding)).answers).toEqual(JSON.parse(REPLAY).answers);
});

test.each([
  [REPLAY.slice(0, 60), 'is not a replay: it is not valid JSON'],
  ['null', 'is not a replay.'],
  [JSON.stringify({ ...JSON.parse(REPLAY), version: '1' }), 'is damaged'],
  [JSON.stringify({ ...JSON.parse(REPLAY), version: 99 }), 'is a replay of version 99'],
])('one that cannot be read says why: %#', (content, reason) => {
  expect(() => read(content)).toThrow(reason);
});
