import type { SetOp } from '../../../schema/code.ts';
import type { Inline } from '../../../schema/prose.ts';
import { spaced } from '../semantics/names/symbols.ts';
import { testWords } from './conditions.ts';
import { about, looksPlural } from './grammar.ts';
import { namedBy, nounFor } from './nouns.ts';
import { asPhrase, tidy } from './sentences.ts';
import { constantOf, type Wording } from './wording.ts';

/** `amount` is worded in print, and a hole for the figure itself in play. */
export function changeWords(
  { place, how, value }: SetOp,
  wording: Wording,
  amount: Inline = nounFor(value, wording),
): Inline[] {
  const target = nounFor(place, wording);
  if (place.op === 'local' && how === '=') return ['note ', amount, ` as the ${spaced(place.name)}`];
  const named = namedBy(place, wording.symbols);
  const who = named?.owner ? nounFor(named.owner, wording) : '';
  const label = named?.symbol.label ?? '';
  const isFlag = named?.symbol.type().kind === 'flag';
  const known = constantOf(value, wording);
  const rises =
    how === '=' ? (isFlag && typeof known === 'boolean' ? known : undefined) : how === '+=' || how === 'append';

  const own = rises === undefined ? undefined : named?.symbol.words[rises ? 'gain' : 'lose'];
  if (own !== undefined) {
    const parts = about(own, who).split('{amount}');
    return asPhrase(tidy(parts.flatMap((part, index) => (index > 0 ? [amount, part] : [part]))));
  }
  if (isFlag) {
    const where = who ? `for ${who}` : 'on your sheet';
    if (rises === undefined) return [`tick “${label}” ${where} if ${testWords(value, wording)}, and rub it out if not`];
    return [`${rises ? 'tick' : 'rub out'} “${label}” ${where}`];
  }
  if (how === '=') return tidy(known === null ? [`rub out ${target}`] : [`change ${target} to `, amount]);
  const brief = typeof amount !== 'string' || /^[\dd+−×\s]+$/.test(amount);
  const plain = tidy(rises ? ['add ', amount, ` to ${target}`] : ['take ', amount, ` from ${target}`]);
  if (place.op !== 'state' || !brief || (how !== '+=' && how !== '-=')) return plain;
  // "Gain 1 arrows" will not do, and the singular cannot be guessed. In play, a rolled amount is a figure too.
  const mayBeOne = known === 1 || (known === undefined && typeof amount !== 'string');
  return mayBeOne && looksPlural(label) ? plain : tidy([rises ? 'gain ' : 'lose ', amount, ` ${label}`]);
}
