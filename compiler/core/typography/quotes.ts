import { UNSPACED } from '../language/scripts.ts';
import type { Rule } from './line.ts';

const OPENING = /(?<=^|[\s([{—–“«„「（])["'](?![\s,;:!?)]|\.(?!\.)|s\b)|(?<=(?:^|[\s([{—–])")'/y;
const WORD = /[\p{L}\p{N}¿¡]/u;
const WIDE = new RegExp(`[${UNSPACED}]`);

/** Curls straight quotes. `marks` are the outer pair and the inner. If `spaced`, authors may type spaces inside them. */
export function curling(marks: string, spaced = false): Rule {
  const [open = '“', close = '”', openInner = '‘', closeInner = '’'] = marks.replace(/\s/g, '');
  return (text, shown) => {
    let [inDouble, inSingle] = [false, false];
    for (const { 0: mark, index } of text.matchAll(/["']/g)) {
      const [before, after] = [text[index - 1] ?? ' ', text[index + 1] ?? ''];
      OPENING.lastIndex = index;
      const looksOpening = OPENING.test(text);
      if (mark === "'") {
        const opens: boolean = looksOpening || (!inSingle && WIDE.test(before) && WIDE.test(after));
        const closes: boolean = !opens && inSingle && (!WORD.test(after) || WIDE.test(after));
        shown[index] = opens ? openInner : closes ? closeInner : '’';
        inSingle = opens || (inSingle && !closes);
        continue;
      }
      // With no space before it, as in Japanese or in l'"Étoile", a mark opens unless one is open.
      const opensAnyway: boolean = WORD.test(after) || WIDE.test(before) || (spaced && /\s/.test(before));
      const isInches = !inDouble && /\d/.test(before);
      inDouble = inDouble ? looksOpening && after !== '' : looksOpening || (opensAnyway && after !== '' && !isInches);
      shown[index] = inDouble ? open : close;
    }
  };
}
