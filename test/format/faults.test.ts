import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it } from 'vitest';
import { pretty } from '../../compiler/core/diagnostics/pretty.ts';
import { errorsOf } from '../support/table.ts';

const STATE = 'state: { gold: 2, lamp: false }';

describe('a malformed directive is one error, at its own line', () => {
  it.each([
    ':go[2]{if=gold>=3}',
    ':go[2]{if=“lamp”}',
    ':go[2]{if="lamp", hidden}',
    ':go[2]{if="lamp"',
    ':go[2] {if="lamp"}',
    ':go[2]{iff="lamp"}',
    ':go[2',
    ':go[]',
    ':goo[2]',
    ':Go[2]',
    ':go [2]',
    ':go(2)',
    '::go 2',
    '::go',
    '::goto[2]',
    ':end[win]',
    '::end[victory]',
    '::go[2] at once',
    'Then ::go[2]',
    '::: if[lamp]\nHidden.\n:::',
    ':::if gold > 3\nHidden.\n:::',
    ':::if[lamp]\nNever closed.',
    ':::',
    '::else',
    '::roll[d6]',
    '[Open it] (#2)',
  ])('%s', (text) => {
    expect(errorsOf(`## 1\n\n${text}\n\n::go[2]\n\n## 2\n\n::end`, STATE)).toMatchObject([
      { code: 'bad-directive', line: 3 },
    ]);
  });
});

describe('messages', () => {
  it('name the place, show the line and suggest the nearest id', () => {
    const [fault] = errorsOf('## 1\n\n- Follow the tracks to :go[e13].\n\n## e013 The charcoal burners\n\n::end');
    expect(stripVTControlCharacters(pretty(fault)).split('\n')).toEqual([
      'sections/story.md:3:28  error  unknown-section',
      'There is no section "e13".',
      '',
      '  3 | - Follow the tracks to :go[e13].',
      '    |                            ^^^',
      'Did you mean e013 (The charcoal burners)?',
    ]);
  });

  it('come all in one run, each with a hint', () => {
    const story = [
      '## 1',
      ':go[99] :go[2] :go[3]',
      '::table[wether]',
      ':set[gld += 1]',
      ':set[lamp = 3]',
      ':sho[gold]',
      ':show[gold +]',
      '## 2',
      'No way on.',
      '## 3',
      '::end',
      '## 3',
      '::end',
    ].join('\n\n');
    const weather = 'dice: d6\ntitel: Weather\nrows:\n  - { roll: 1-3, text: A }\n  - { roll: 3-6, text: B }';
    const found = errorsOf(story, STATE, {
      'tables/weather.yaml': weather,
      'tables/gap.yaml': 'dice: d6\nrows:\n  - { roll: 1-5, text: A }',
    });
    expect(found.map(({ file, line, column, code }) => `${file}:${line}:${column} ${code}`)).toEqual([
      'sections/story.md:3:5 unknown-section',
      'sections/story.md:5:9 unknown-table',
      'sections/story.md:7:6 unknown-variable',
      'sections/story.md:9:13 type-mismatch',
      'sections/story.md:11:1 bad-directive',
      'sections/story.md:13:12 bad-expression',
      expect.stringMatching(/^sections\/story.md:1[57]:\d+ dead-end$/),
      'sections/story.md:23:1 duplicate-section',
      'tables/gap.yaml:1:7 table-gap',
      'tables/weather.yaml:2:1 schema',
      'tables/weather.yaml:5:13 table-overlap',
    ]);
    for (const { hint, source } of found) expect([hint, source]).not.toContain('');
  });

  it('are reported even in an amount that would be worked out for print', () => {
    expect(errorsOf('## 1\n\n:set[gold += count(none) + count(purse)]\n\n::end', STATE)).toContainEqual(
      expect.objectContaining({ code: 'unknown-variable', line: 3 }),
    );
  });

  it('treat a warning from the YAML parser as an error', () => {
    expect(errorsOf('## 1\n\n::end', 'state:\n  dark: !lamp')).toMatchObject([
      { code: 'schema', file: 'book.yaml', line: 3 },
    ]);
  });
});
