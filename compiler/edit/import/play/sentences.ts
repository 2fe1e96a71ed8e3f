// A section's Markdown as sentences, for the patterns of play to read.

export interface Sentence {
  /** What stands before it: a space, a line's end, a blank line, a list's bullet. */
  gap: string;
  text: string;
  /** The same on one line, with no emphasis. */
  plain: string;
}

export const plainOf = (text: string): string =>
  text
    .replace(/[*_]|\\$/gm, '')
    .replace(/\s+/g, ' ')
    .trim();

/** A foe's scores stand on a line of their own, though no full stop or blank line parts it from the rest. */
const GAP =
  /(\s{0,9}\n ?[-*+] {1,4}|^[-*+] |\n\n\s*|(?<=[.!?]["”’)*_]{0,3}\\?)\s+(?![\s\p{Ll}])|(?<=\]\)?;)\s+(?=if )|(?<=STAMINA[*_: ]{0,6}\d{0,2}[*_\\]{0,3}|\|)\n(?=[|*_\p{Lu}])|\n(?=[^\n]{0,60}SKILL[^\n]{1,12}STAMINA))/u;

export function sentencesOf(markdown: string): Sentence[] {
  const pieces = ['', ...markdown.split(GAP)];
  const sentences: Sentence[] = [];
  let gap = '';
  for (let at = 0; at < pieces.length; at += 2) {
    const text = pieces[at + 1] ?? '';
    gap += pieces[at];
    if (!text) continue;
    sentences.push({ gap, text, plain: plainOf(text) });
    gap = '';
  }
  return sentences;
}

export const textOf = (sentences: Sentence[]): string =>
  sentences
    .map(({ gap, text }) => gap + text)
    .join('')
    .replace(/^\s+|(?<!\\)\\$/g, '');

export const hasLink = ({ text }: Sentence): boolean => /:go\[|\]\(#/.test(text);

/** With one of these, a sentence may not hold for every reader, or not now. */
const DOUBT =
  /\b(?:if|unless|otherwise|should|may|can|wish|choose|want|either|or|each|every|whenever|when|until|while|again|will|would|must not|do not|don['’]t|never)\b|\?/i;

export const isDoubtful = ({ plain }: Sentence): boolean => DOUBT.test(plain);

/** What follows it may be meant only for some readers. */
export const opensBranch = (sentence: Sentence): boolean =>
  hasLink(sentence) ||
  /\b(?:if|unless|otherwise|should you|you may|you can choose|roll|throw|test your)\b|\?$|:$/i.test(sentence.plain);
