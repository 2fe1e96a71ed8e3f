import { describe, expect, it } from 'vitest';
import { DIRECTIVES } from '../../compiler/core/parse/directives.ts';
import { ABOUT_ATTRIBUTES, ABOUT_DIRECTIVES } from '../../compiler/editor/directives.ts';
import { BOOK } from './book.ts';
import { STORY, sharedEditor } from './editor.ts';

const shared = sharedEditor(BOOK);

async function hoverer() {
  const editor = shared();
  const over = async (words: string, file = STORY) =>
    (await editor.ask('hover', editor.at(words, file)))?.contents.value.replace(/ +\|/g, ' |');
  const overNew = (text: string) => {
    editor.write(STORY, `${BOOK[STORY]}\r\n## 9\r\n\r\n${text.replace('‸', '')}\r\n\r\n::end\r\n`);
    return over(text);
  };
  return { editor, over, overNew };
}

describe('hover', () => {
  it('has words for every directive and attribute', () => {
    expect(Object.keys(ABOUT_DIRECTIVES).sort()).toEqual(Object.keys(DIRECTIVES).sort());
    const attributes = new Set(Object.values(DIRECTIVES).flatMap((spec) => Object.keys(spec.attributes ?? {})));
    expect(Object.keys(ABOUT_ATTRIBUTES).sort()).toEqual([...attributes].sort());
  });

  it("gives a section's opening words and its arguments", async () => {
    const { editor, over } = await hoverer();
    expect(await over(':go[The F‸ord]')).toContain('Brown water runs fast here.');
    expect(await over('go: ‸2', 'tables/finds.yaml')).toContain('**2 The ledge**');
    expect(await over('::call[t‸oll')).toContain('`amount: number, note: text = none`');
    const { range } = await editor.ask('hover', editor.at(':go[The F‸ord]'));
    expect(editor.document(STORY).getText(range)).toBe('The Ford');
    expect(await over('cold ‸iron')).toBeUndefined();
  });

  it("gives a value's type and bounds, and says what any other name is", async () => {
    const { over } = await hoverer();
    expect(await over(':set[w‸it')).toContain('**wit**: a number\n\nStarts at `2`. Stays from `0` to `6`.');
    expect(await over('or r‸ich')).toContain('Worked out as `gold > 9`.');
    expect(await over('pet.l‸egs')).toContain('A field of `beast`.');
    expect(await over('{pr‸ize')).toContain('a row of finds');
    expect(await over('-= am‸ount')).toContain('a number, an argument of toll');
    expect(await over(':take[r‸ope')).toContain('| name | a coil of 🪢 rope |');
    expect(await over('[p‸ack]', 'book.yaml')).toContain('Its directives: take, lose');
    expect(await over('{ g‸old: 3', 'book.yaml')).toContain('Gold at the start');
  });

  it("gives a roll's odds, row by row", async () => {
    const { over, overNew } = await hoverer();
    // Two dice make 6 or less in 15 ways of 36.
    expect(await over('::roll[2‸d6]')).toContain('| 2–6 | 41.7% |\n| 7–12 | 58.3% |');
    for (const odds of [await over('table=f‸inds'), await over('d‸ice', 'tables/finds.yaml')])
      expect(odds).toMatch(/\| 1-4 \| 66\.7% \|.*\n\| 5-6 \| 33\.3% \|/);
    const withWit = await overNew('::r‸oll[d6 <= wit]');
    expect(withWit).toContain('| yes | 33.3% |\n| no | 66.7% |');
    expect(withWit).toContain('wit is taken at its start, 2.');
    // Luck is rolled, so only the dice can be told: 7 comes in 6 ways, and 7 or less in 21.
    expect(await overNew('::r‸oll[2d6 <= luck]')).toContain('| 7 | 16.7% | 58.3% |');
    expect(await overNew('```rule\r\nroll d‸4:\r\n  1: wit = 1\r\n  2-4: wit = 2\r\n```')).toContain('| 2–4 | 75.0% |');
  });

  it('gives the sentence that a directive will print', async () => {
    const { over, overNew } = await hoverer();
    expect(await overNew('It bites. :s‸et[wit -= 2] It runs off.')).toMatch(/In print:\n> Lose 2 🦉 Wit\.$/);
    expect(await over(':t‸ake')).toMatch(/> (.* )?You may take a coil of 🪢 rope\.$/);
    expect(await over(':t‸ake')).not.toContain('cold iron');
    expect(await overNew('::g‸o[2]')).toContain('> Turn to 2.');
    expect(await over('Climb to :g‸o')).toMatch(/> 🐉 Climb to 2.*rope/);
    expect(await overNew('You have :s‸how[gold] coins. Go on.')).not.toContain('Go on');
    expect(await overNew(':::i‸f[has(lamp)]\r\nLight.\r\n:::')).toContain('> If you have a lamp');
    expect(await overNew('::l‸ose[lamp]')).toContain('> Lose a lamp.');
  });
});
