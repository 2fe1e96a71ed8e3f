import type { Op } from '../../schema/code.ts';
import type { ActiveEffect, Snapshot } from '../../schema/save.ts';
import { signatureOf } from '../effects.ts';
import type { Change } from './changes.ts';
import type { Edits } from './edits.ts';
import type { LocalsFitter } from './locals.ts';

function findEffect(
  effect: ActiveEffect,
  edits: Edits,
  shot: Snapshot,
  fitter: LocalsFitter,
): ActiveEffect | undefined {
  const revision = edits.revision(effect.unit, shot);
  if (!revision || (effect.hex && !edits.book.graph.map?.hexes[effect.hex])) return undefined;
  const locals = fitter.converted(effect.locals, revision);
  const canRun = (op: Op): boolean => op.op === 'effect' && !op.always && op.captures.every((name) => name in locals);
  const isOfItsSort = (op: Op): boolean => op.op === 'effect' && canRun(op) && signatureOf(op) === effect.signature;
  // The second finds one whose moment, roll or menu has been renamed.
  const at = revision.find(effect.at, isOfItsSort, true) ?? revision.counterpart(effect.at);
  const op = revision.code[at ?? -1];
  if (at === undefined || op?.op !== 'effect' || !canRun(op) || !effect.signature.startsWith(op.type)) return undefined;
  const { left, ...found } = { ...effect, unit: revision.id, at, locals, signature: signatureOf(op) };
  const count = op.expires?.count;
  return count ? { ...found, left: left ?? (count.op === 'value' ? Number(count.value) : 1) } : found;
}

/** The snapshot's lasting effects at today's offsets, and the loss of any that have gone. */
export function findEffects(edits: Edits, shot: Snapshot, fitter: LocalsFitter): [ActiveEffect[], Change[]] {
  const labels: string[] = [];
  const effects = shot.position.effects.flatMap((effect) => {
    const found = findEffect(effect, edits, shot, fitter);
    if (!found) labels.push(edits.save.outline.held[`${effect.unit}:${effect.at}`] ?? '');
    return found ?? [];
  });
  return [effects, labels.length > 0 ? [{ kind: 'effects-lost', labels }] : []];
}
