import { capitalise } from '../../../engine/words.ts';
import { textOf } from '../diagnostics/source.ts';
import { trimPhrases } from './phrases.ts';
import type { Phrase, Statement } from './syntax.ts';

/** Obsidian and GitHub open a quotation with `[!note]` to set it apart. The rest of that line, or else the word, is its title. */
export function withCalloutTitle(body: Statement[]): Statement[] {
  const [first, ...rest] = body;
  const [opening, ...content] = first?.kind === 'paragraph' ? first.content : [];
  const [, word, after = ''] = (typeof opening === 'string' && /^\[!(\p{L}+)\][+-]?(.*)$/su.exec(opening)) || [];
  if (!first || !word) return body;
  const typed = /\][+-]?(.*)/.exec(textOf(first.span))?.[1]?.trim() ?? '';
  const own = after.trimStart().startsWith(typed) ? typed : '';
  const title: Phrase = { kind: 'strong', children: [own || capitalise(word.toLowerCase())] };
  const text = trimPhrases([after.trimStart().slice(own.length), ...content]);
  const paragraphs = [[title], text].filter((phrases) => phrases.length > 0);
  return [
    ...paragraphs.map((phrases): Statement => ({ kind: 'paragraph', content: phrases, span: first.span })),
    ...rest,
  ];
}
