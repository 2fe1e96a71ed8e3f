import { type Source, spanOf } from '../diagnostics/source.ts';
import { placed } from './placement.ts';

export const SAVE_AS_UTF8 = 'Save it again as plain text, with the encoding UTF-8.';

/** The same words have the same characters, whichever system saved them. */
export const normalised = (text: string): string =>
  text
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .normalize('NFC');

/** The file, normalised. Every position in it still counts as one in the file as saved. */
export const tidied = (saved: Source): Source =>
  placed(normalised(saved.text), spanOf(saved, /^\uFEFF*/.exec(saved.text)?.[0].length));

/** How many characters two texts share at the start, and how many more at the end. */
export function sharedEnds(a: string, b: string): { head: number; tail: number } {
  const longest = (most: number, part: (text: string, from: number, to: number) => string): number => {
    let length = 0;
    // Whole slices are compared far faster than single characters.
    for (const step of [16_384, 128, 1])
      while (length + step <= most && part(a, length, length + step) === part(b, length, length + step)) length += step;
    return length;
  };
  const shorter = Math.min(a.length, b.length);
  const head = longest(shorter, (text, from, to) => text.slice(from, to));
  return { head, tail: longest(shorter - head, (text, from, to) => text.slice(text.length - to, text.length - from)) };
}
