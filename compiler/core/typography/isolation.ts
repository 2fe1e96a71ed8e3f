import { type Rule, VALUE } from './line.ts';

const [LEFT_TO_RIGHT, OWN_DIRECTION, END] = ['\u2066', '\u2068', '\u2069'];

const DIGITS = String.raw`[\d٠-٩۰-۹]+`;
const TERM = String.raw`(?:\d*[dD](?:\d+|%)(?:k[hl]\d+)?|${DIGITS})`;
/** A hyphen straight after a letter joins a Hebrew prefix to its number, and is no minus. */
const FIGURES = new RegExp(
  String.raw`(?:(?<![\p{L}\p{N}])[-+−±])?(?<![A-Za-z\d])${TERM}(?: ?[-+−–×*/=<>≤≥] ?${TERM})*[+%]?(?![A-Za-z\d])`,
  'gu',
);
const PLAIN_NUMBER = new RegExp(`^${DIGITS}$`);

/** In right-to-left text, "1d6 + 6" would read "6 + 1d6" and "−2" would read "2−". */
export const isolateFigures: Rule = (text, shown) => {
  for (const { 0: figures, index } of text.matchAll(FIGURES)) {
    // What play fills in may be a number below zero, or a name in any script.
    const opening = figures === VALUE ? OWN_DIRECTION : PLAIN_NUMBER.test(figures) ? '' : LEFT_TO_RIGHT;
    if (!opening) continue;
    shown[index] = opening + shown[index];
    shown[index + figures.length - 1] += END;
  }
};
