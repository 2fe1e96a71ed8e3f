import type { Block, Inline } from '../../../schema/prose.ts';
import { trimmed } from '../wording/sentences.ts';
import type { Context } from './context.ts';
import { inlines } from './inlines.ts';

/** A footnote is shown straight after the block that has its mark, since a section has no foot that play always reaches. */
export function footnotesFrom(first: number, cx: Context): Block[] {
  const { footnotes } = cx.unit;
  if (footnotes.length === first) return [];
  const met = [...new Set(footnotes.splice(first))];
  const blocks = met.map(({ mark, content, span }) => {
    const { print, play } = inlines(content, cx);
    const block = (text: Inline[]): Block => ({
      type: 'paragraph',
      children: [{ type: 'condition', children: trimmed([`${mark} `, ...text], 'end') }],
    });
    cx.unit.emit({ op: 'say', block: block(play) }, span);
    return block(print);
  });
  return [...blocks, ...footnotesFrom(first, cx)];
}
