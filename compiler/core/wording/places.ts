import { plainText } from '../../../engine/words.ts';
import type { Inline, SectionRef } from '../../../schema/prose.ts';
import type { Symbols } from '../semantics/names/symbols.ts';

export const refTo = (kind: SectionRef['kind'], to: string, symbols: Symbols, children: Inline[] = []): SectionRef => ({
  type: 'ref',
  kind,
  to,
  name: symbols.nameOf(to),
  children,
});

/** How to go to or call a place. `says` is the section's own sentence, with its arguments worded. */
export function visitWords(
  kind: 'go' | 'call',
  place: Inline,
  says: Inline[] | undefined,
  numbered: boolean,
): Inline[] {
  if (!says) return kind === 'go' ? ['turn to ', place] : ['turn to ', place, ', then come back here'];
  // On paper, "turn to" is what tells a way on from a visit.
  const target: Inline[] = kind === 'go' ? ['turn to ', place] : [place];
  const crowded = /[:.]|turn to/.test(plainText(says));
  if (kind === 'go' || numbered || typeof place === 'string' || place.type !== 'ref')
    return crowded ? [...says, ' (', ...target, ')'] : [...says, ': ', ...target];
  // A named procedure's sentence is usually all that the reader needs, so the sentence itself is the link.
  return says.every((node) => typeof node === 'string') ? [{ ...place, children: says }] : [...says, ' (', place, ')'];
}
