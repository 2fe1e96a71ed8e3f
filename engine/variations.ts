import type { Inline, Variation } from '../schema/prose.ts';
import type { Position } from '../schema/save.ts';
import { Random } from './random.ts';
import type { Scope } from './scope.ts';

/** The order for one round, in which each part comes once. It has dice of its own, so the game's are left alone. */
function shuffled(count: number, seed: string): number[] {
  const random = new Random(seed);
  const order: number[] = [];
  for (let part = 0; part < count; part++) order.splice(random.between(0, part), 0, part);
  return order;
}

function atRandom({ unit, key, parts: { length } }: Variation, time: number, seed: string): number | undefined {
  const round = Math.floor(time / length);
  const orderOf = (number: number): number[] => shuffled(length, `${seed} ${unit} ${key} ${number}`);
  const order = orderOf(round);
  // No part comes twice running, unless there are only two, which would then simply take turns.
  if (round > 0 && length > 2 && order[0] === orderOf(round - 1).at(-1)) order.unshift(...order.splice(1, 1));
  return order[time % length];
}

/** The part whose turn it is. Looking changes nothing: the turn passes once the op that shows it is over. */
export function partOf(variation: Variation, { position, varying }: Scope): Inline[] {
  const { order, parts, unit, key, echo } = variation;
  const time = Math.max(0, (position.varied?.[unit]?.[key] ?? 0) - (echo ? 1 : 0));
  if (!echo) varying?.shown.add(variation);
  if (order === 'random') return parts[atRandom(variation, time, varying?.seed ?? '') ?? 0] ?? [];
  return parts[order === 'cycle' ? time % parts.length : Math.min(time, parts.length - 1)] ?? [];
}

export function passTurns(position: Position, shown: Set<Variation>): void {
  for (const { unit, key } of shown) {
    const counts = position.varied?.[unit];
    position.varied = { ...position.varied, [unit]: { ...counts, [key]: (counts?.[key] ?? 0) + 1 } };
  }
  shown.clear();
}
