import { describe, expect, it } from 'vitest';
import { diagnosticsOf } from '../support/table.ts';

const BOOK = `ignore: [unused-value, unused-name, unused-table, unreachable-section, never-set]
sets: { mood: [calm, cross] }
state:
  lit: false
  wet: false
  coins: { start: 0, min: 0 }
  debt: 10
  temper: { type: mood }`;

const rows = (first, second) =>
  `dice: d2\ncolumns: { mood: mood }\nrows:\n  - { roll: 1, mood: calm, ${first} }\n  - { roll: 2, mood: cross, ${second} }`;
const TABLES = {
  'tables/sparks.yaml': rows('do: lit = true', 'do: "wet = true; lit = true"'),
  'tables/damp.yaml': rows('do: lit = true', 'text: Nothing.'),
};

const rule = (code) => `\`\`\`rule\n${code}\n\`\`\``;

/** What is said of play, where 1 is `caller` and Aid is a rule that it calls. */
const verdicts = (caller, gives, code) =>
  diagnosticsOf(
    `## 1\n${caller}\n\n## 2\n::end\n\n## Aid\n${gives && `::gives[${gives}]`}\nDo as you are told.\n\n${rule(code)}
## Whim\n::gives[mood]\nToss a coin.\n\n${rule('return if(d2 == 1, calm, cross)')}
## Spark\nLight the lamp.\n\n${rule('lit = true\nreturn')}`,
    BOOK,
    TABLES,
  ).map(({ code }) => code);

const listing = (...results) => `::call[aid]\n\n${results.map((result) => `- ${result}: Turn to :go[2].`).join('\n')}`;
const guarded = (...tests) => `::call[aid]\n\n${tests.map((test) => `:go[2]{if="${test}"}`).join('\n\n')}`;

describe('a call with its results listed', () => {
  it.each([
    ['flag', 'let heads = d6 >= 4\nreturn heads'],
    ['flag', 'return d6 >= 4'],
    ['flag', 'let heads = roll d6 >= 4\nreturn not heads'],
    ['mood', 'return if(d2 == 1, calm, cross)'],
    ['mood', 'return pick([mood.calm, mood.cross])'],
    ['mood', 'let found = call whim\nreturn found'],
    ['mood', 'let found = mood.calm\nif d2 == 1: found = cross\nreturn found'],
    ['mood', 'temper = call whim\nreturn temper'],
    ['mood', 'let row = roll on damp\nreturn row.mood'],
    ['mood', 'let found = ask "Which?" one of [mood.calm, mood.cross]\nreturn found'],
    ['mood', 'go whim'],
  ])('has a way on for every %s of: %s', (gives, code) => {
    const results = gives === 'flag' ? ['yes', 'no'] : ['calm', 'cross'];
    expect(verdicts(listing(...results), gives, code)).toEqual([]);
    expect(verdicts(listing(results[0]), gives, code)).toEqual([expect.stringMatching(/may-be-stuck|dead-end/)]);
  });

  it.each([
    'return if(d2 == 1, calm, if(d2 == 1, cross, none))',
    'if d2 == 1: temper = call whim\nreturn temper',
    'let found = ask "Which?" one of [mood.calm, mood.cross] decline "Neither"\nreturn found',
  ])('may still give none: %s', (code) => {
    expect(verdicts(listing('calm', 'cross'), 'mood', code)).toEqual(['may-be-stuck']);
  });

  it('knows what was set along with each result', () => {
    const caller = '::call[aid]\n\n- yes: :go[2]{if=lit}\n- no: :go[2]';
    expect(verdicts(caller, 'flag', 'if d2 == 1: return false\nlit = true\nreturn true')).toEqual([]);
    expect(verdicts(caller, 'flag', 'if d2 == 1: lit = true\nreturn d2 == 1')).toEqual(['may-be-stuck']);
  });
});

describe('a link that is guarded by what a call sets', () => {
  it.each([
    [['lit'], 'lit = true'],
    [['lit'], 'call spark'],
    [['lit'], 'if d2 == 1: go spark\nlit = true'],
    [['lit'], 'if not lit: lit = true'],
    [['lit'], 'roll on sparks'],
    [['lit'], 'choose "How?":\n  option "Flint": lit = true\n  option "Match": call spark'],
    [['coins >= 5'], 'coins += 5'],
    [['coins >= 2'], 'coins = 2d6'],
    [['debt >= 4'], 'debt -= d6'],
    [['temper == calm', 'temper == cross'], 'temper = call whim'],
    [['lit', 'wet'], 'if d2 == 1: lit = true\nelse: wet = true'],
  ])('is open if %s after: %s', (tests, code) => {
    expect(verdicts(guarded(...tests), '', `${code}\nreturn`)).toEqual([]);
  });

  it.each([
    [['lit'], 'if d2 == 1: lit = true'],
    [['lit'], 'if d2 == 1: return\ncall spark'],
    [['lit'], 'call spark\nif d2 == 1: lit = false'],
    [['lit'], 'roll on damp'],
    [['lit'], 'if d2 == 1: abandon aid\nlit = true'],
    [['coins >= 5'], 'coins += d6'],
    [['debt >= 5'], 'debt -= d6'],
    [['lit', 'wet'], 'if d2 == 1: lit = true\nif d2 == 1: wet = true'],
  ])('may be closed if %s after: %s', (tests, code) => {
    expect(verdicts(guarded(...tests), '', `${code}\nreturn`)).toEqual(['may-be-stuck']);
  });

  it('is open in a later section, as an option, and where the value is an argument', () => {
    expect(verdicts('::call[spark]\n:go[3]\n## 3\n:go[2]{if=lit}', '', 'return')).toEqual([]);
    expect(verdicts('::call[spark]\n::choose\n\n- :option[Look]{if=lit} ::go[2]', '', 'return')).toEqual([]);
    const lamp = '\n## Lamp\n::takes[on: flag]\n:set[lit = on]\n::return';
    expect(verdicts(`::call[lamp(true)]\n:go[2]{if=lit}${lamp}`, '', 'return')).toEqual([]);
  });
});

it('names the tables of a loop', () => {
  const leadsTo = (other) => `dice: d2\nrows: [{ roll: 1-2, text: "::roll{table=${other}}" }]`;
  const tables = { 'tables/ebb.yaml': leadsTo('flood'), 'tables/flood.yaml': leadsTo('ebb') };
  expect(diagnosticsOf('## 1\n::roll{table=ebb}\n::end', '', tables)).toMatchObject([
    { code: 'no-way-out', message: expect.stringContaining('round the table "ebb" and the table "flood" for ever') },
  ]);
});
