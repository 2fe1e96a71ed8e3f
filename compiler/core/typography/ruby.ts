import type { Inline } from '../../../schema/prose.ts';
import { HAN, KANA } from '../language/scripts.ts';
import { tidy } from '../wording/sentences.ts';

/**
 * ｜塩の王《しおのおう》 and 塩《しお》, as Aozora Bunko and the web-novel sites write it, or HTML's form. With no bar the
 * reading must be kana, since Chinese puts titles in the same brackets. A bar straight before them keeps them as typed.
 */
const RUBY = new RegExp(
  [
    '[｜|]([^｜|《》]{1,50})《([^《》]{1,100})》',
    `([${HAN}ヶ]{1,50})《([${KANA} ]{1,100})》`,
    '<ruby>(?:<rb>)?([^<>]{1,50})(?:</rb>)?(?:<rp>.</rp>)?<rt>([^<>]{1,100})</rt>(?:<rp>.</rp>)?</ruby>',
    '[｜|](?=《)',
  ].join('|'),
  'g',
);

export function withRuby(text: string): Inline[] {
  if (!/《|<ruby>/.test(text)) return [text];
  const line: Inline[] = [];
  let from = 0;
  for (const found of text.matchAll(RUBY)) {
    const [base, reading] = found.slice(1).filter(Boolean);
    line.push(text.slice(from, found.index), base && reading ? { type: 'ruby', children: [base], reading } : '');
    from = found.index + found[0].length;
  }
  return tidy([...line, text.slice(from)]);
}

/** For where nothing can stand above the line. */
export const readingInBrackets = (node: Inline): Inline[] =>
  typeof node === 'object' && node.type === 'ruby' ? [...node.children, `（${node.reading}）`] : [node];
