import { capitalise, plainText } from '../../../engine/words.ts';
import type { Block, Inline } from '../../../schema/prose.ts';

// An instruction is worded as a phrase, in lower case and with no full stop, until it is known where it stands.

function withFirst(text: Inline[], change: (words: string) => string): Inline[] {
  const [first, ...rest] = text;
  if (typeof first === 'string') return first.trim() ? [change(first.trimStart()), ...rest] : withFirst(rest, change);
  return first && 'children' in first ? [{ ...first, children: withFirst(first.children, change) }, ...rest] : text;
}

export const capitalised = (text: Inline[]): Inline[] => withFirst(text, capitalise);

export function asSentence(phrase: Inline[], stop = '.'): Inline[] {
  if (phrase.length === 0) return [];
  return tidy([...capitalised(phrase), /[.!?:][”’")]?\s*$/.test(plainText(phrase)) ? '' : stop]);
}

export function asPhrase(sentence: Inline[]): Inline[] {
  const text = withFirst(sentence, (words) =>
    /^\p{Lu}(\p{Ll}|\s)/u.test(words) ? words.charAt(0).toLowerCase() + words.slice(1) : words,
  );
  const last = text.at(-1);
  return tidy(typeof last === 'string' ? [...text.slice(0, -1), last.replace(/\.?\s*$/, '')] : text);
}

/** Joins neighbouring strings, and drops empty ones. */
export function tidy(text: Inline[]): Inline[] {
  const result: Inline[] = [];
  for (const node of text) {
    const last = result.at(-1);
    if (typeof node === 'string' && typeof last === 'string')
      result[result.length - 1] = last.endsWith(' ') ? last + node.trimStart() : last + node;
    else if (node !== '') result.push(node);
  }
  return result;
}

export const separator = (index: number, count: number): string =>
  index === 0 ? '' : index === count - 1 ? ' and ' : ', ';

export function inSequence(phrases: Inline[][]): Inline[] {
  const said = phrases.filter((phrase) => phrase.length > 0);
  return tidy(said.flatMap((phrase, index) => [separator(index, said.length), ...phrase]));
}

export const instruction = (phrase: Inline[]): Block[] =>
  phrase.length > 0 ? [{ type: 'instruction', children: asSentence(phrase) }] : [];

/** Blocks run together on one line, for a table's cell. */
export function flattened(blocks: Block[]): Inline[] {
  const lines = blocks.flatMap((block): Inline[][] => {
    switch (block.type) {
      case 'instruction':
      case 'ending':
        return [[{ type: 'effect', children: block.children }]];
      case 'paragraph':
      case 'heading':
        return [block.children];
      case 'cases':
        return [block.lead, ...block.cases.map(({ label, body }) => [...label, ': ', ...flattened(body)])];
      case 'branches':
        return block.branches.map(({ label, body }) => [...label, ' ', ...flattened(body)]);
      case 'list':
        return block.items.map(flattened);
      case 'quote':
        return [flattened(block.children)];
      default:
        return [];
    }
  });
  return tidy(lines.filter((line) => line.length > 0).flatMap((line, index) => (index > 0 ? [' ', ...line] : line)));
}

const lineOf = (block: Block): Inline[] =>
  block.type === 'instruction' || block.type === 'ending' ? block.children : flattened([block]);

/** Instructions as one phrase: "lose 3 gold and take the lamp". */
export const phraseOf = (blocks: Block[]): Inline[] => inSequence(blocks.map((block) => asPhrase(lineOf(block))));

/** Instructions as sentences in a line of prose. */
export function sentencesIn(blocks: Block[]): Inline[] {
  const children = tidy(blocks.flatMap((block, index) => [index > 0 ? ' ' : '', ...lineOf(block)]));
  return children.length > 0 ? [{ type: 'effect', children }] : [];
}

export function trimmed(text: Inline[], side: 'start' | 'end' | 'both'): Inline[] {
  const result = tidy(text);
  const [first, last] = [0, result.length - 1];
  if (side !== 'end' && typeof result[first] === 'string') result[first] = result[first].trimStart();
  if (side !== 'start' && typeof result[last] === 'string') result[last] = result[last].trimEnd();
  return result.filter((node) => node !== '');
}
