import { describe, expect, test } from 'vitest';
import { foldingAdvice, imposition, signatureFor } from '../../compiler/output/booklet/impose.ts';

/** As a printer would write them: from 1, with 0 for a blank. */
const numbered = (sides) => sides.map((side) => side.map((page) => (page === null ? 0 : page + 1)).join('|')).join(' ');

/** Nests each signature's sheets, folds them, and turns the pages. */
function foldedAndRead(sides, signature) {
  const read = [];
  for (let from = 0; from < sides.length; from += signature / 2) {
    const gathering = sides.slice(from, from + signature / 2);
    let inner = [];
    for (let sheet = gathering.length - 2; sheet >= 0; sheet -= 2) {
      const [front, back] = [gathering[sheet], gathering[sheet + 1]];
      inner = [front[1], back[0], ...inner, back[1], front[0]];
    }
    read.push(...inner);
  }
  return read;
}

describe('imposition', () => {
  test('a right-to-left book is the mirror image', () => {
    expect(numbered(imposition(8, 64, false, 'rtl'))).toBe('1|8 7|2 3|6 5|4');
  });

  test('a multiple of four needs no blanks', () => {
    expect(numbered(imposition(8, 64))).toBe('8|1 2|7 6|3 4|5');
  });

  test('other counts are made up with blanks at the end', () => {
    expect(numbered(imposition(5, 64))).toBe('0|1 2|0 0|3 4|5');
    expect(numbered(imposition(7, 64))).toBe('0|1 2|7 6|3 4|5');
  });

  test('a back cover stays on the outside', () => {
    expect(numbered(imposition(6, 64, true))).toBe('6|1 2|0 0|3 4|5');
  });

  test('the last signature is only as thick as it need be', () => {
    expect(numbered(imposition(11, 8))).toBe('8|1 2|7 6|3 4|5 0|9 10|11');
  });

  test.each([4, 8, 16, 64])('any count, folded in signatures of %i, reads in order', (signature) => {
    for (let pages = 1; pages <= 70; pages++) {
      const expected = Array.from({ length: Math.ceil(pages / 4) * 4 }, (_, page) => (page < pages ? page : null));
      expect(foldedAndRead(imposition(pages, signature), signature)).toEqual(expected);
    }
  });

  test('a thick book is split into signatures unasked', () => {
    expect(foldingAdvice(62, signatureFor(62))).toBe(
      'Print its 16 sheets on both sides, flipping on the short edge, then fold and staple.',
    );
    expect(foldingAdvice(65, signatureFor(65))).toBe(
      'Print its 17 sheets on both sides, flipping on the short edge. Fold them 4 at a time, and stack the 5 signatures in order.',
    );
  });
});
