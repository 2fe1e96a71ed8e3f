import type { Rule } from './line.ts';

const NO_BREAK = '\u00a0';
const SPACE = /[ \u00a0\u202f\u2009]/;

/**
 * Leaves one no-break space in the run of spaces that begins at `from` and goes in the direction of `step`. Tells
 * whether there was any.
 */
function bind(text: string, shown: string[], from: number, step: 1 | -1): boolean {
  let at = from;
  for (; SPACE.test(text[at] ?? ''); at += step)
    shown[at] = at !== from ? '' : text[at] === '\u202f' ? '\u202f' : NO_BREAK;
  return at !== from;
}

/** A mark that runs straight on into more text is part of a time, an address or a smiley. */
const CLOSES_A_CLAUSE = /(?<=[^\s;:!?([«/\\])(?:[;:](?=\s|$|[«"])|[!?]+(?![\p{L}\p{N}=/_!?]))/uy;

/** French spacing. A typed space never breaks, and one is added before each of `marks` that has none. */
export const frenchSpacing =
  (marks: string): Rule =>
  (text, shown) => {
    for (const { index } of text.matchAll(/[;:!?«»"']/g)) {
      const mark = shown[index] ?? '';
      if (mark === '«') {
        if (!bind(text, shown, index + 1, 1)) shown[index] = mark + NO_BREAK;
      } else if (/[;:!?»]/.test(mark) && !bind(text, shown, index - 1, -1)) {
        CLOSES_A_CLAUSE.lastIndex = index;
        const wanted =
          mark === '»' ? /[^\n]/.test(text[index - 1] ?? '') : marks.includes(mark) && CLOSES_A_CLAUSE.test(text);
        if (wanted) shown[index] = NO_BREAK + mark;
      }
    }
  };

/** These marks bring their own space. One more comes of a line folded in YAML, or is typed to set a directive apart. */
export const noSpaceAfterWideMarks: Rule = (text, shown) => {
  for (const { 0: spaces, index } of text.matchAll(/(?<=[。、，！？：；」』）]) +| (?=[「『（])/g))
    shown.fill('', index, index + spaces.length);
};
