import { UNSPACED, WIDE_PUNCTUATION } from '../language/scripts.ts';

const WIDE = new RegExp(`[${UNSPACED}]`);
const WIDE_MARK = new RegExp(`[${WIDE_PUNCTUATION}]`);
/** These stand in any script: figures, dashes, quotes and the two ends of a directive or a link. */
const NEUTRAL = /[\d…—―“”:[\]})]/;

/** What a line's end becomes between two texts: a space, but not inside Japanese or Chinese. */
function gapBetween(before: string, after: string): string {
  const sides = [before.replace(/[*_~ \t]+$/, '').slice(-1), after.replace(/^[*_~> \t]+/, '').slice(0, 1)];
  if (!sides.some((side) => WIDE.test(side))) return ' ';
  const closed =
    sides.some((side) => WIDE_MARK.test(side)) || sides.every((side) => WIDE.test(side) || NEUTRAL.test(side));
  return closed ? '' : ' ';
}

const NEAR = 20;

/** The text on one line. `around` is what was typed on its two sides. */
export function runOn(text: string, around: [string, string] = ['', '']): string {
  return text.replace(/[ \t]*\n[ \t\n]*/g, (gap, at: number) => {
    const end = at + gap.length;
    return gapBetween(text.slice(Math.max(0, at - NEAR), at) || around[0], text.slice(end, end + NEAR) || around[1]);
  });
}
