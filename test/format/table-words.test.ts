import { describe, expect, it } from 'vitest';
import { plainText } from '../../compiler/index.ts';
import { graphOf, playOf } from '../support/table.ts';

const STORY = '## 1\n\n::roll{table=t}\n\n::end\n\n## 2\n\n::end';
const STATE = 'state: { gold: 2, lamp: false }';

describe("a row's say", () => {
  const textOf = (row: string) =>
    playOf(STORY, STATE, [1], { 'tables/t.yaml': `dice: d1\nrows: [{ roll: 1, ${row} }]` }).text;

  it('is shown in place of the reports, if the row only changes values', () => {
    expect(textOf('do: "lamp = true; gold -= 1", say: You buy a lamp.')).toBe('You buy a lamp.');
  });

  it('is left to print if the row goes somewhere, and then the changes report themselves', () => {
    expect(textOf('do: gold = 7, go: 2, say: Turn over.')).toBe(textOf('do: gold = 7, go: 2'));
  });
});

describe("a table's heading", () => {
  it.each([
    ['columns: { name: text }\nrows: [{ key: wolf, name: wolf }]', ['Beast']],
    ['columns: { name: text }\ndice: d1\nrows: [{ roll: 1, name: wolf }]', ['Roll', 'Beast']],
    ['columns: { name: { type: text, label: Kind } }\ndice: d1\nrows: [{ roll: 1, name: wolf }]', ['Beast', 'Kind']],
    ['columns: { skill: number }\nrows: [{ key: wolf, skill: 3 }]', ['Beast', 'Skill']],
    ['dice: d1\nrows: [{ roll: 1, text: A wolf. }]', ['Beast', 'Result']],
  ])('%j', (table, head) => {
    const { tables } = graphOf('## 1\n\n::table[t]\n\n::end', '', { 'tables/t.yaml': `heading: Beast\n${table}` });
    expect(tables[0]?.grid.head.map(plainText)).toEqual(head);
  });
});
