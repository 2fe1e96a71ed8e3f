import { distance } from 'fastest-levenshtein';
import type { Edit } from './diagnostics.ts';
import { type Span, textOf } from './source.ts';

const LONGEST_NAME = 200;

const plain = (name: string): string =>
  name
    .toLowerCase()
    .replace(/(?<!\d)0+(?=\d)/g, '')
    .replace(/[_ ]/g, '-');

/** The likeliest name that was meant. Unless `always`, nothing is given when none is close. */
export function nearest(typed: string, names: Iterable<string>, always = false): string | undefined {
  if (typed.length > LONGEST_NAME) return undefined;
  const wanted = plain(typed);
  let best: string | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const name of names) {
    // Leading zeros and letter case hardly count, so that a7 is nearest to a007.
    const cost = name.length > LONGEST_NAME ? least : distance(wanted, plain(name)) + distance(typed, name) / 100;
    if (cost < least) [best, least] = [name, cost];
  }
  return always || least < Math.max(2, typed.length / 3) + 0.5 ? best : undefined;
}

export function didYouMean(typed: string, names: Iterable<string>, otherwise: string): string {
  const near = nearest(typed, names);
  return near === undefined ? otherwise : `Did you mean "${near}"?`;
}

/** The name that a hint offers, if it offers one. */
export const suggestionIn = (hint: string): string | undefined =>
  /^Did you mean (?:"(.+?)"\?|:+([a-z][\w-]*)|```(\w+)|(\S+?)(?: \(.*\))?\?)/.exec(hint)?.slice(1).find(Boolean);

/** An edit to the one name that differs from what is written only by letter case, leading zeros, or - for _. */
export function respelling(span: Span, names: string[]): Edit | undefined {
  const typed = textOf(span);
  const wanted = plain(typed);
  const [text, other] = new Set(names.filter((name) => plain(name) === wanted));
  return text !== undefined && text !== typed && other === undefined ? { span, text } : undefined;
}
