import { expect, test } from 'vitest';
import { folderOf, turnto } from '../support/folders.ts';
import { filesOf } from '../support/table.ts';

test.each(['playtest', 'solve', 'graph', 'test', 'odds 2d'])(
  '%s prints one JSON value when it has no result',
  (command) => {
    const { status, stdout } = turnto(folderOf(filesOf('## 1\n\n:go[2]')), ...command.split(' '), '--format', 'json');
    expect([status, JSON.parse(stdout)]).toEqual([
      1,
      { error: expect.stringMatching(/unknown-section|bad-expression/) },
    ]);
  },
);

test('a playtest that fails prints its result alone', () => {
  const folder = folderOf(filesOf('## 1\n\n::go[1]'));
  const { status, stdout } = turnto(folder, 'playtest', '--runs', '50', '--format', 'json');
  expect([status, JSON.parse(stdout).outcomes]).toEqual([1, { win: 0, loss: 0, end: 0, stuck: 50, error: 0 }]);
});

test('odds takes an expression that begins with a minus, and still refuses a wrong option', () => {
  const odds = (...args: string[]) => turnto(folderOf(), 'odds', ...args);
  // -1, -2, -3 and -4, halved and rounded down.
  expect(JSON.parse(odds('-d4 / 2', '--format', 'json').stdout)).toEqual({
    distribution: { '-1': '1/2', '-2': '1/2' },
  });
  expect([odds('d6', '--nope').status, odds('--nope').status]).toEqual([2, 2]);
});
