import { phraseText } from '../parse/phrases.ts';
import type { LinkPhrase, OfKind, Phrase } from '../parse/syntax.ts';

// A paragraph is taken apart, so that play can stop in the middle of it, and make buttons of some of its sentences.

export type Style = 'em' | 'strong';

/** A link or a change is lifted out of any emphasis that it stands in. */
export type Token =
  | { kind: 'text'; phrase: Phrase }
  | { kind: 'link'; link: LinkPhrase; styles: Style[] }
  | { kind: 'acts'; acts: OfKind<Phrase, 'acts'> };

export function isActive(phrase: Phrase): boolean {
  if (typeof phrase === 'string') return false;
  return (
    phrase.kind === 'link' ||
    phrase.kind === 'acts' ||
    ((phrase.kind === 'em' || phrase.kind === 'strong') && phrase.children.some(isActive))
  );
}

export function tokensOf(phrases: Phrase[], styles: Style[] = []): Token[] {
  return phrases.flatMap((phrase): Token[] => {
    if (typeof phrase === 'string' || !isActive(phrase)) {
      return [
        {
          kind: 'text',
          phrase: styles.reduceRight((child: Phrase, kind): Phrase => ({ kind, children: [child] }), phrase),
        },
      ];
    }
    if (phrase.kind === 'link') return [{ kind: 'link', link: phrase, styles }];
    if (phrase.kind === 'acts') return [{ kind: 'acts', acts: phrase }];
    return 'children' in phrase ? tokensOf(phrase.children, [...styles, phrase.kind as Style]) : [];
  });
}

/** A token's words, with a stand-in for whatever has none of its own yet. */
export function wordsOf(token: Token | undefined): string {
  if (!token) return '';
  if (token.kind !== 'text') return token.kind === 'link' ? phraseText(token.link.label) || 'X' : '';
  if (typeof token.phrase === 'object' && token.phrase.kind === 'footnote') return '';
  return phraseText([token.phrase]) || (typeof token.phrase === 'object' && token.phrase.kind === 'break' ? ' ' : 'X');
}

const ENDED = /[.!?…。！？]["”’')\]]*\s*$/;
const ABBREVIATED = /(\b(Mr|Mrs|Ms|Dr|St|No|Capt|Sgt|Lt|e\.g|i\.e|vs|p)|\b\p{Lu})\.\s*$/u;

export const endsSentence = (text: string): boolean => {
  const tail = text.slice(-12);
  return ENDED.test(tail) && !ABBREVIATED.test(tail);
};

/** Each sentence keeps the space that follows it. A change that stands between sentences is a sentence by itself. */
export function sentencesOf(phrases: Phrase[]): Token[][] {
  const pieces = tokensOf(phrases).flatMap((token): Token[] =>
    token.kind === 'text' && typeof token.phrase === 'string'
      ? token.phrase.split(/(?<=[.!?…]["”’')\]]*\s|[。！？])(?=\S)/).map((phrase) => ({ kind: 'text', phrase }))
      : [token],
  );
  const sentences: Token[][] = [];
  let said = '';
  let closed = true;
  for (const token of pieces) {
    const words = wordsOf(token);
    const continues = token.kind === 'text' && /^\s*($|[\p{Ll},;:.!?)])/u.test(words);
    const last = sentences.at(-1);
    if (last && (!closed || continues)) last.push(token);
    else {
      sentences.push([token]);
      said = '';
    }
    // The stand-in must not be taken for an initial.
    said += words === 'X' ? 'xx' : words;
    closed = said.trim() === '' || endsSentence(said);
  }
  return sentences;
}
