import { describe, expect, it } from 'vitest';
import { plainText } from '../../compiler/index.ts';
import { printOf, Table } from '../support/table.ts';
import { compiled, faultsOf, played } from './support.ts';

const printed = (text: string, yaml = '') => printOf(compiled(text, yaml));

describe('a directive in a sentence', () => {
  it('reads as part of it, on paper and on screen, and acts', () => {
    const text = 'It is dark, so you :light[lantern]. Water drips.';
    const sentence = 'It is dark, so you light a storm lantern. Water drips.';
    const game = played(text);
    expect(printed(text)).toContain(sentence);
    expect(game.text).toBe(sentence);
    expect(game.values).toMatchObject({ oil: 1, 'lamps.burning': ['lantern'] });
  });

  it('acts before a later change or :show, in one paragraph', () => {
    const game = played('You :light[candle], leaving :show[oil], and :set[oil = oil * 5]. Good.');
    expect(game.values.oil).toBe(10);
    expect(game.text).toMatch(/^You light a candle, leaving 2, and [^\n]*10\. Good\.$/);
  });

  it('may have other words for each medium, and needs no brackets', () => {
    expect(printed('Wind! :snuff-all')).toContain('Wind! Rub out every lamp.');
    expect(played('Wind! :snuff-all').text).toBe('Wind! Every lamp goes out.');
    expect(played('A note:wait is prose.').text).toBe('A note:wait is prose.');
  });

  it("takes the author's own words", () => {
    const game = played(':light[candle]{say="A match flares."}');
    expect([game.text, game.values.oil]).toEqual(['A match flares.', 2]);
  });

  it.each([
    '- To look, :light[lantern] and turn to :go[2].\n- Turn back to :go[2].',
    'If you dare, :light[lantern] and turn to :go[2]. If not, turn back to :go[2].',
  ])('waits for its choice: %s', (choices) => {
    const graph = compiled(`${choices}\n\n## 2`);
    expect(new Table(graph).choose('back').values.oil).toBe(3);
    expect(new Table(graph).choose('light a storm lantern').values.oil).toBe(1);
  });

  it('is refused where it could be read either way', () => {
    expect(faultsOf('Go to :go[2], or :light[candle] and go to :go[2].\n\n## 2')[0]).toContain('It is not clear');
  });
});

describe('a directive on its own line', () => {
  const SEARCH = '::search[the *old* well]{dark extra-time=2}\n\n- found: A key.\n- nothing: Dust.';

  it('passes its label as text and its attributes by name, and takes a list of results', () => {
    expect(played(SEARCH, '', [6]).text).toBe('Search the old well.\n\nA key.');
    expect(played(SEARCH, '', [5]).text).toContain('Dust.');
    expect(played(SEARCH, '', [5]).values['lamps.searches']).toBe(3);
    expect(printed(SEARCH)).toMatch(/Search the old well\.\s+- If you find it +A key\./);
  });

  it('tells the library which results the author has listed', () => {
    expect(played('::search[x]\n\n- rested: Zzz.\n- other: No.', '', [1]).text).toContain('Zzz.');
    expect(played('::search[x]\n\n- nothing: Dust.', '', [1]).text).toContain('Dust.');
  });

  it('picks a section by its label', () => {
    expect(played('::try[nerve]\n\n- shaken: Eek.', '', [5]).text).toContain('Eek.');
    expect(played('::try[door]\n\n- yes: Open.').text).toContain('Open.');
  });

  const SWARM = '::swarm{together sting=2}\n\n| Pest | Bulk | sting |\n|-|-|-|\n| **Gnat** | 1 | 1 |\n| Hornet | 3 | |';

  it('makes an entity of each row of a table, and words them', () => {
    expect(played(SWARM).values['lamps.bites']).toBe(1 * 1 + 3 * 2);
    for (const text of [printed(SWARM), played(SWARM).text])
      expect(text).toMatch(/Name +Bulk\s+Gnat +1\s+Hornet +3\s+They come all at once\.\s+Hornet stings for 2\./);
  });

  it('makes one of its label and attributes, and rolls their dice once', () => {
    const game = played('::swarm[Queen wasp]{size=d6 sting=3}', '', [4, 6]);
    expect([game.values['lamps.bites'], game.dice]).toEqual([12, [6]]);
    expect(game.text).toMatch(/Queen wasp +1d6\s+Queen wasp stings for 3\.$/);
  });
});

describe('a container', () => {
  it('runs its text when the library says, which knows the section that it is in', () => {
    const box = ':::first-time\n:set[oil += 1]\n:::\n\n';
    const game = new Table(compiled(`${box}:go[Again]{to=1} :go[On]{to=2}\n\n## 2\n\n${box}:show[seen]`));
    expect(game.choose('Again').values.oil).toBe(4);
    expect(game.choose('On').values).toMatchObject({ oil: 5, 'lamps.visits': ['1', '2'] });
  });

  it("may wait for a moment, with the author's locals and the moment's arguments", () => {
    const text = '::set[let place = 2]\n\n:::each-hour\n:set[oil += place * struck]\n:::\n\n::go[2]\n\n## 2\n\n::wait';
    expect(played(text).values.oil).toBe(3 + 2 * 7);
  });
});

it("a function is worded in the library's words", () => {
  const graph = compiled(':go[On]{to=2 if="lit(candle)"} :go[2]\n\n## 2', 'lamps: { lit: [lantern] }');
  expect(printOf(graph)).toContain('if you have lit a candle');
  expect(new Table(graph).options.filter(({ open }) => !open).map(({ label }) => plainText(label))).toHaveLength(1);
});

it.each([
  [':light[candel]', `3 "candel" is not among the book's lights. Did you mean "candle"?`],
  [':light', '3 :light needs something in square brackets straight after it. For example: :light[candle]'],
  ['::search[x]{drak}', '3 ::search has no attribute "drak". Did you mean "dark"?'],
  ['::search[x]{extra-time}', '3 "extra-time" needs a value.'],
  ['::try[luck]', '3 ::try cannot be of "luck". Write nerve or door.'],
  ['::try[nerve]\n\n- found: x', '5 This call never gives "found".'],
  ['::swarm[Bee]', '3 This ::swarm needs "size".'],
  ['::swarm\n\n| Pest | Sixe |\n|-|-|\n| x | 1 |', '5 This table can have no column "Sixe". Did you mean "size"?'],
  ['::swarm\n\n| Pest | Size |\n|-|-|\n| x | 1 |\n| y | |', '8 This row needs "size".'],
  [':::light[candle]\nx\n:::', '3 There is no :::light.'],
  ['So :first-time then.', '3 :first-time cannot stand in a sentence.'],
])("%j is a fault at the author's line", (text, fault) => {
  expect(faultsOf(text)).toEqual([expect.stringContaining(`sections/story.md:${fault}`)]);
});
