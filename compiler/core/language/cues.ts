import { memoised } from '../../../engine/memoised.ts';
import { languageOf } from './book-language.ts';
import type { Language } from './language.ts';
import type { MessageId } from './message.ts';
import { anyOf, EDGE } from './word-lists.ts';

export type Cue = Extract<MessageId, `cue-${string}`>;

/** A hyphen at either end is the rest of the word, and a colon is a comma or a colon. */
function wordPattern(word: string): string {
  const [, before, stem = '', after, pause] = /^(-?)(.*?)(-?)(:?)$/.exec(word) ?? [];
  const rest = (hyphen?: string): string => (hyphen ? String.raw`\S{0,200}?` : '');
  return rest(before) + (stem && anyOf([stem])) + rest(after) + (pause ? String.raw`\s?[,:、]` : '');
}

/** `gap` is the pattern for what stands between two of its words. */
export const phrasePattern = (phrase: string, gap = String.raw`\s+`): string =>
  phrase
    .split(/\s+/)
    .map((word) => `(?:${word.split('/').map(wordPattern).join('|')})`)
    .join(gap);

/** The source of a pattern for any phrase of these lists. A book may well keep some English, so that counts too. */
export function cuePattern({ grammar }: Language, ...ids: Cue[]): string {
  const phrases = new Set([grammar, languageOf('en').grammar].flatMap((each) => ids.flatMap((id) => each.words(id))));
  const patterns = [...phrases].sort((a, b) => b.length - a.length).map((phrase) => phrasePattern(phrase));
  return `(?:${patterns.join('|') || '(?!)'})`;
}

/** The patterns by which the beginning of a sentence, or of a title, tells what it is. */
export const openingsIn = memoised((language: Language) => {
  const any = (...ids: Cue[]): string => cuePattern(language, ...ids) + EDGE;
  const opening = (pattern: string): RegExp => new RegExp(String.raw`^[\s¿¡]*${pattern}`, 'i');
  const truly = `(?![\\s¿¡]|${any('cue-opens-nothing')})`;
  return {
    condition: opening(truly + any('cue-opens-condition')),
    choice: opening(truly + any('cue-opens-condition', 'cue-opens-choice')),
    refersBack: opening(any('cue-refers-back')),
    part: opening(any('cue-part')),
  };
});

/** Full-width, Arabic and Persian digits as plain ones, one character for one. */
export const withPlainDigits = (text: string): string =>
  text.replace(/[０-９٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
