import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readReplay } from '../../compiler/analysis/playtest/replay.ts';
import { Session } from '../../compiler/cli/terminal/session.ts';
import { folderOf } from '../support/folders.ts';
import { graphOf } from '../support/table.ts';

const graph = graphOf(
  `## 1
\`\`\`rule
gold = ask "How much?" number from 0 to 9
let kept = ask "Which?" some of [10, 20, 30] from 1 to 2
gold += sum(kept, it)
choose "Ready?":
  option "Yes" usual: gold += 100
  option "No": gold = 0
go 5
\`\`\`
## 5
You have :show[gold]. :go[Give up]{to=6} :go[77]{secret}
## 6
::end[loss]
## 77
::end[win]`,
  'state: { gold: 0 }',
);

function played(lines, recorded = []) {
  const printed = [];
  const session = new Session({ folder: '.', graph }, 'seed', false, (text) => printed.push(text));
  session.begin(recorded);
  for (const line of lines) session.hear(line);
  return { text: printed.join('\n'), outcome: session.ending?.outcome };
}

describe('a game in the terminal', () => {
  it('reads numbers, several and riddles, and gives usual answers itself', () => {
    const { text, outcome } = played(['12', '4', '1 2 3', '1, 3', 'turn to 76', 'turn to 77']);
    expect(text).toMatch(/from 0 to 9[\s\S]*Choose from 1 to 2[\s\S]*You have 144\./);
    expect(text.slice(0, text.indexOf('> 77'))).not.toContain('77');
    expect(outcome).toBe('win');
  });

  it("undoes the player's last answer, with the usual ones after it", () => {
    expect(played(['4', '1', 'undo', '2']).text).toMatch(/You have 114\.[\s\S]*Undone[\s\S]*You have 124\./);
  });

  it('saves a game and carries on from it', () => {
    const file = join(folderOf(), 'game.json');
    played(['4', '3', `save ${file}`]);
    expect(played(['1'], readReplay(file).answers)).toMatchObject({
      text: expect.stringContaining('You have 134.'),
      outcome: 'loss',
    });
  });

  it('stops a replay where it no longer fits', () => {
    expect(played([], [{ number: 1 }, { choice: 0 }]).text).toMatch(
      /Answer 2 of the replay does not fit[\s\S]*Which\?/,
    );
  });
});

it('takes no move back in a book that has turned Undo off', () => {
  const strict = graphOf('## 1\n:go[2] :go[3]\n## 2\nCliff. :go[3]\n## 3\n::end', 'undo: no');
  const printed = [];
  const session = new Session({ folder: '.', graph: strict }, 'seed', false, (text) => printed.push(text));
  for (const line of ['1', 'undo', 'help']) session.hear(line);
  expect(printed.at(-2)).toBe('This book does not let you take a move back.');
  expect(printed.at(-1)).not.toContain('undo');
  session.hear('1');
  expect(session.ending?.outcome).toBe('end');
});
