import { describe, expect, test } from 'vitest';
import { analyse } from '../../compiler/core/compile.ts';
import { playableGraph } from '../../compiler/output/site/preview/playable.ts';
import { startTrial } from '../../compiler/output/site/preview/trial.ts';
import { Game } from '../../engine/index.ts';
import { filesOf } from '../support/table.ts';

const told = ({ journal }) => JSON.stringify(journal);

describe('an edit shows in the game that is on screen', () => {
  const GATE = '## 1\n\nA gate.\n\n:go[2]\n\n## 2\n\n';
  const END = '\n\n## 3\n\nA field.\n\n:go[1]\n\n## 4\n\nA pit.\n\n::end[loss]';
  const ROLL = '::roll{table=birds}';
  const previewOf = (text, row, edit = (same) => same) => {
    const table = `title: Birds\ndice: d6\nrows: [{ roll: 1-6, text: A crow.${row} }]`;
    return playableGraph(
      analyse(filesOf(edit(GATE + text + END), 'state: { key: false }', { 'tables/birds.yaml': edit(table) })),
    );
  };

  test.each([
    ['an ending', 'A crow.\n\n::end[win]', ''],
    ['a gap', '::todo[A crow.]', ''],
    ['a dead end', 'A crow.\n\n:go[3]{if="key"}', ''],
    ['a fault', 'A crow.\n\n:show[1 / if(key, 1, 0)]\n\n:go[3]', ''],
    ['a section that play has run through', 'A crow.\n\n::go[3]', ''],
    ['the row just rolled', `${ROLL}\n\n:go[3]`, ''],
    ['a row before another section', `${ROLL}\n\n::go[3]`, ''],
    ['a row that ends the game', ROLL, ', go: 4'],
    ['a row before a checkpoint', `${ROLL}\n\n::checkpoint\n\n:go[3]`, ''],
  ])('%s', (_, text, row) => {
    let game = Game.start(previewOf(text, row), { seed: 'a' });
    game.answer({ choice: 0 });
    expect(told(game)).toContain('A crow');
    // Another section is edited in between, which must not use up the way back.
    const edits = [
      (all) => all.replace('A pit', 'A well'),
      ...['rook', 'wren'].map((bird) => (all) => all.replace('A pit', 'A well').replace('A crow', `A ${bird}`)),
    ];
    const birds = edits.map((edit) => {
      game = Game.restore(previewOf(text, row, edit), game.save());
      return told(game)
        .match(/crow|rook|wren/g)
        .at(0);
    });
    expect(birds).toEqual(['crow', 'rook', 'wren']);
    expect(told(game)).not.toMatch(/crow|rook/);
  });

  test('but one to a section that was left by a choice takes no move back', () => {
    const game = Game.start(previewOf(':go[3]', ''), { seed: 'a' });
    game.answer({ choice: 0 });
    const edited = previewOf(':go[3]', '', (all) => all.replace('A gate', 'A stile'));
    expect(Game.restore(edited, game.save()).position.frames[0].unit).toBe('2');
  });
});

describe('a trial', () => {
  const STORY = `## Quay\n\n:go[7] :go[8] :go[9] :go[12(1)]\n\n## 7 L'étang (at dusk)\n\n:go[Quay]\n\n## 8 Fog\n\n::end\n\n## 9 Fog\n\n::end
\n## 12 The toll\n\n::takes[fee: number]\n\nIt is :show[fee].\n\n:go[Quay]\n\n## Sunk\n\n::end[loss]`;
  const YAML = `kinds: { sailor: { name: { type: text }, skill: { start: 1, max: 5 } } }
state:
  hull: { start: 9, min: 0, max: 6, at-min: sunk }
  gold: { start: d6, min: 0 }
  mate: 'new sailor(name: "Ines")'`;
  const book = analyse(filesOf(STORY, YAML, { 'numbers.yaml': 'numbers: { quay: 1, sunk: 2 }' }));
  const trial = (at, setup = '') => startTrial(book, playableGraph(book), at, setup);

  test.each([
    ['1', 'quay'],
    ['Quay', 'quay'],
    ['l’étang (at dusk)', '7'],
    ["7 L'étang (at dusk)", '7'],
    ['the toll (3)', '12'],
    ['12(3)', '12'],
  ])('at "%s" begins in %s', (at, id) => {
    expect(trial(at)).toMatchObject({ notes: [], save: { now: { position: { frames: [{ unit: id }] } } } });
  });

  test('asks which of two sections a title means', () => {
    expect(trial('Fog').faults).toEqual(['"Fog" is the title of 8, 9. Give one of those.']);
  });

  test.each([
    ['hull = 5; gold = 100', []],
    ['hull = 20', ['Hull will be 6, not 20: that is the most it can be.']],
    ['gold = -4', ['Gold will be 0, not -4: that is the least it can be.']],
    ['mate.skill = 8', ['The skill of Ines will be 5, not 8: that is the most it can be.']],
    ['hull = 0', ['Hull reaches its limit, so play goes to 2 instead.']],
  ])('with %s tells of %j', (setup, notes) => expect(trial('1', setup).notes).toEqual(notes));
});
