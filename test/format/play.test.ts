import { describe, expect, it } from 'vitest';
import { plainText } from '../../compiler/index.ts';
import { codesOf, diagnosticsOf, graphOf, playOf, printOf } from '../support/table.ts';

const STATE = 'state: { gold: 2, lamp: false }';
const ENDS = '\n\n## 8\n\n::end[win]\n\n## 9\n\n::end[loss]\n';

describe('links', () => {
  it('wait across a call, and have their guards read when the text is over', () => {
    const table = playOf(
      `## 1\n\n- :go[8]{if="gold > 5"}\n- :go[9]\n\n::call[2]\n\nAfter.\n\n## 2\n\n:set[gold = 6]\n\n::return${ENDS}`,
      STATE,
    );
    expect(table.open).toEqual(['8', '9']);
    expect(table.text).toMatch(/After\.$/);
  });

  it('run their effect only when taken', () => {
    const story = `## 1\n\n- :go[Pay]{to=8 do="gold -= 2; lamp = true"}\n- [Leave](#9)${ENDS}`;
    expect(playOf(story, STATE).values).toEqual({ gold: 2, lamp: false });
    expect(playOf(story, STATE).choose('Leave').values).toEqual({ gold: 2, lamp: false });
    expect(playOf(story, STATE).choose('Pay')).toMatchObject({ values: { gold: 0, lamp: true }, outcome: 'win' });
  });

  it('show as closed, with a reason, unless they are hidden', () => {
    const table = playOf(
      `## 1\n\nA door. Force it at :go[8]{if="lamp" hidden}. It is dark.\n\n- :go[Bribe]{to=8 if="gold > 5"}\n- :go[Leave]{to=9}${ENDS}`,
      STATE,
    );
    expect(table.options.map(({ label, open }) => [plainText(label), open])).toEqual([
      ['Bribe', false],
      ['Leave', true],
    ]);
    expect(plainText(table.options[0]?.why ?? [])).toMatch(/gold/);
    expect(table.text).toBe('A door. It is dark.');
    expect(() => table.choose('Bribe')).toThrow('not one of the open choices');
  });

  it('leave play stuck when none is open, with no implicit return', () => {
    expect(
      playOf(`## 1\n\n::call[2]\n\n::end[win]\n\n## 2\n\n:go[9]{if="gold > 5"} :set[gold += 1]${ENDS}`, STATE).outcome,
    ).toBe('stuck');
  });

  it('take their labels from the words around them', () => {
    expect(playOf(`## 1\n\nA fork. Go left (:go[8]) or go right (:go[9]).${ENDS}`).open).toEqual([
      'Go left (8)',
      'Go right (9)',
    ]);
    expect(
      playOf(`## 1\n\nMr. Lull waits. To greet Mr. Lull, turn to :go[8]. To run, turn to **:go[9]**.${ENDS}`),
    ).toMatchObject({
      text: 'Mr. Lull waits.',
      open: ['To greet Mr. Lull, turn to 8.', 'To run, turn to 9.'],
    });
  });

  it.each(['::go[9]', '::end', '::call[2]\n\n::end'])('are an error when %s always discards them', (last) => {
    expect(codesOf(`## 1\n\nTry :go[8].\n\n${last}\n\n## 2\n\n::return${ENDS}`)).toHaveLength(1);
  });

  it('are an error when ::return always discards them, but not when it only sometimes does', () => {
    const called = (text: string) =>
      codesOf(`## 1\n\n::call[2]\n\n::end\n\n## 2\n\nTry :go[8]. :set[lamp = gold > 1]\n\n${text}${ENDS}`, STATE);
    expect(called('::return')).toHaveLength(1);
    expect(called(':::if[lamp]\n::return\n:::')).toEqual([]);
  });

  it('take no attributes in Markdown form', () => {
    expect(codesOf(`## 1\n\n[Open it](#8){if="lamp"}${ENDS}`, STATE)).toEqual(['bad-directive']);
  });

  it('can be secret: never shown or listed, and typed by the player', () => {
    const story = `## 1\n\nHow many legs? :go[8]{secret}\n\n- [Give up](#9)${ENDS}`;
    const table = playOf(story);
    expect([table.text, table.open]).toEqual(['How many legs?', ['Give up']]);
    expect(JSON.stringify(graphOf(story).sections[0]?.body)).not.toContain('8');
    expect(() => table.type('7')).toThrow();
    expect(table.type('8').outcome).toBe('win');
  });
});

describe('moving on', () => {
  it('::go acts at once', () => {
    expect(playOf(`## 1\n\n:::if[gold > 1]\n::go[8]\n:::\n\nNever.\n\n::go[9]${ENDS}`, STATE)).toMatchObject({
      text: '',
      outcome: 'win',
    });
  });

  it('a call comes back from whatever it leads to', () => {
    const table = playOf(
      '## 1\n\n::call[2]\n\nBack.\n\n::end[win]\n\n## 2\n\n:go[3]\n\n## 3\n\n::go[4]\n\n## 4\n\n::return',
    ).choose('3');
    expect(table).toMatchObject({ path: ['1', '2', '3', '4'], text: 'Back.', outcome: 'win' });
  });

  it.each(['::go[3]{leave}', ':go[3]{leave}'])('%s forgets pending calls', (way) => {
    const table = playOf(`## 1\n\n::call[2]\n\n::end[loss]\n\n## 2\n\n${way}\n\n## 3\n\nWait for :go[8].${ENDS}`);
    if (!way.startsWith('::')) table.choose('3');
    expect(table.position.frames.map(({ unit }) => unit)).toEqual(['3']);
  });

  it('a reference changes nothing, and its section needs no way on', () => {
    const story = '## 1\n\nRead :see[rules]. :show[visited(rules)]\n\n::end\n\n## Rules\n\nBe kind.';
    expect(diagnosticsOf(story)).toEqual([]);
    expect(playOf(story)).toMatchObject({ path: ['1'], text: 'Read Rules. no' });
  });

  it.each([
    ['[win]', 'win'],
    ['[loss]', 'loss'],
    ['', 'end'],
  ])('::end%s', (label, outcome) => {
    expect(playOf(`## 1\n\n::end${label}`).outcome).toBe(outcome);
  });

  it('::todo warns, returns if called, and otherwise ends', () => {
    const story = '## 1\n\n::call[2]\n\nBack.\n\n::go[2]\n\n## 2\n\n::todo[the ambush]';
    expect(diagnosticsOf(story)).toMatchObject([{ code: 'todo', severity: 'warning', line: 11 }]);
    expect(playOf(story)).toMatchObject({ path: ['1', '2', '2'], outcome: 'end' });
  });

  it('visited is true only once play has left the section', () => {
    const table = playOf(`## 1\n\n:show[visited(1)]\n\n- [Again](#1)\n- :go[8]${ENDS}`).choose('Again');
    expect(table.text).toBe('no\n\nyes');
  });
});

describe('conditions', () => {
  const story =
    '## 1\n\n:::if[lamp and gold > 2]\nBoth.\n::else[gold > 2]\n:::if[gold > 9]\nRich.\n:::\nGold.\n::else\nNeither.\n:::\n\nAlways.\n\n::end';

  it.each([
    [true, 3, 'Both.'],
    [false, 3, 'Gold.'],
    [false, 10, 'Rich.\n\nGold.'],
    [true, 2, 'Neither.'],
  ])('lamp %s, gold %i', (lamp, gold, text) => {
    expect(playOf(story, `state: { lamp: ${lamp}, gold: ${gold} }`).text).toBe(`${text}\n\nAlways.`);
  });

  it('print no empty branch', () => {
    expect(printOf(graphOf('## 1\n\n:::if[gold > 2]\n::else\nPoor.\n:::\n\n::end', STATE))).toMatch(
      /^- If [^\n]*2[^\n]*: +Poor\.\n\n[^\n]*$/,
    );
  });
});

describe('rolls', () => {
  it('run the item whose range holds the total', () => {
    const story = '## 1\n\n::roll[2d6 + gold]\n\n- 8 or less: Low.\n- 9+: High.\n\n::end';
    expect([playOf(story, STATE, [3, 3]).text, playOf(story, STATE, [3, 4]).text]).toEqual(['Low.', 'High.']);
  });

  it('nest any blocks in an item', () => {
    const story = `## 1\n\n::roll[d6]\n\n- 1-3: One.\n\n  > Two.\n\n  ::roll[d6 > 3]\n\n  - yes: Up. ::go[8]\n  - no: Down.\n\n- 4-6: Other.\n\n::go[9]${ENDS}`;
    expect(playOf(story, '', [1, 4])).toMatchObject({ text: 'One.\n\n> Two.\n\nUp.', outcome: 'win' });
    expect(playOf(story, '', [1, 3]).outcome).toBe('loss');
  });

  it('end their list before an item with no range', () => {
    expect(
      playOf(`## 1\n\n::roll[d6]\n\n- 1-3: Low.\n- 4-6: High.\n- Go on to :go[8].\n- Stop at :go[9].${ENDS}`, '', [5]),
    ).toMatchObject({ text: 'High.', open: ['Go on to 8.', 'Stop at 9.'] });
  });

  it('refuse an unindented directive directly under an item', () => {
    expect(codesOf('## 1\n\n::roll[d6]\n\n- 1-3: Low.\n- 4-6: High.\n::end')).toEqual(['bad-directive']);
  });

  it('on a table run the row’s text, then do, then go', () => {
    const tables = {
      'tables/purse.yaml':
        'dice: d6\nrows:\n  - roll: 1-5\n    text: Nothing.\n  - roll: 6\n    go: 2\n    do: gold += 1\n    text: "*You* had :show[gold]."',
    };
    const story =
      '## 1\n\n::table[purse]\n\n::roll{table=purse}\n\n::end[loss]\n\n## 2\n\nNow :show[gold].\n\n::end[win]';
    expect(playOf(story, STATE, [6], tables).text).toMatch(/You had 2\.[\s\S]*Now 3\./);
    expect(playOf(story, STATE, [5], tables).outcome).toBe('loss');
    expect(graphOf(story, STATE, tables).sections[0]?.body[0]).toEqual({ type: 'table', id: 'purse' });
  });
});
