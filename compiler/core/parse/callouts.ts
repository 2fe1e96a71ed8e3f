import { capitalise } from '../../../engine/words.ts';
import { textOf } from '../diagnostics/source.ts';
import { trimPhrases } from './phrases.ts';
import type { Phrase, Statement } from './syntax.ts';

/** GitHub's kinds are keywords, which the book's language has titles for. */
const CALLOUTS = ['note', 'tip', 'important', 'warning', 'caution'] as const;

export type Callout = (typeof CALLOUTS)[number];

/** Obsidian and GitHub open a quotation with `[!note]` to set it apart. The rest of that line, or else the word, is its title. */
export function withCalloutTitle(body: Statement[]): { body: Statement[]; callout?: Callout } {
  const [first, ...rest] = body;
  const [opening, ...content] = first?.kind === 'paragraph' ? first.content : [];
  const [, word, after = ''] = (typeof opening === 'string' && /^\[!(\p{L}+)\][+-]?(.*)$/su.exec(opening)) || [];
  if (!first || !word) return { body };
  const typed = /\][+-]?(.*)/.exec(textOf(first.span))?.[1]?.trim() ?? '';
  const own = after.trimStart().startsWith(typed) ? typed : '';
  const title: Phrase = { kind: 'strong', children: [own || capitalise(word.toLowerCase())] };
  const text = trimPhrases([after.trimStart().slice(own.length), ...content]);
  const callout = own ? undefined : CALLOUTS.find((kind) => kind === word.toLowerCase());
  const paragraphs = [callout ? [] : [title], text]
    .filter((phrases) => phrases.length > 0)
    .map((phrases): Statement => ({ kind: 'paragraph', content: phrases, span: first.span }));
  return { body: [...paragraphs, ...rest], ...(callout && { callout }) };
}
