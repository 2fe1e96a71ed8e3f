import type { EffectOp } from '../schema/code.ts';
import type { ActiveEffect, EffectHandle, Position, Values } from '../schema/save.ts';
import { evaluate } from './evaluate.ts';
import type { Rulebook } from './rulebook.ts';
import { type Scope, withLocals } from './scope.ts';

/** An effect, ready to be tested or run. */
export interface BoundEffect {
  op: EffectOp;
  handle: EffectHandle;
  active: ActiveEffect | undefined;
  /** Sees what the effect captured, and the arguments of its moment, roll or menu. */
  scope: Scope;
}

export const signatureOf = ({ type, on }: Pick<EffectOp, 'type' | 'on'>): string => `${type} ${on}`;

export const effectOp = (book: Rulebook, { unit, at }: EffectHandle): EffectOp => book.unit(unit).code[at] as EffectOp;

/** Those that hold always come first, in the book's order; then the rest, oldest first. */
export function handlesOn({ book, position }: Scope, signature: string): EffectHandle[] {
  const handles: EffectHandle[] = book.standing(signature).slice();
  for (const { unit, at, id, signature: own } of position.effects)
    if (own === signature) handles.push({ unit, at, id });
  return handles;
}

export function bind(scope: Scope, handle: EffectHandle, args: Values): BoundEffect {
  const active = handle.id === undefined ? undefined : scope.position.effects.find(({ id }) => id === handle.id);
  const locals = active ? { ...active.locals, ...args } : args;
  return { op: effectOp(scope.book, handle), handle, active, scope: withLocals(scope, locals) };
}

export const hasLapsed = ({ op, scope }: BoundEffect): boolean => !!op.until && !!evaluate(op.until, scope);

/** Whether the effect holds here and now, leaving aside its guard. */
export function isInForce(effect: BoundEffect): boolean {
  const { book, position } = effect.scope;
  const hex = effect.active?.hex;
  return (hex === undefined || hex === position.values[book.graph.map?.party ?? '']) && !hasLapsed(effect);
}

export const applies = (effect: BoundEffect): boolean =>
  isInForce(effect) && (!effect.op.guard || !!evaluate(effect.op.guard, effect.scope));

export function modifiersOf(scope: Scope, roll: string, args: Values): { effect: BoundEffect; amount: number }[] {
  return handlesOn(scope, signatureOf({ type: 'modifier', on: roll }))
    .map((handle) => bind(scope, handle, args))
    .filter(applies)
    .map((effect) => ({ effect, amount: effect.op.amount ? (evaluate(effect.op.amount, effect.scope) as number) : 0 }));
}

/** Ids are reused, so every mention of this one goes with it. */
export function removeEffect(position: Position, id: number | undefined): void {
  if (id === undefined) return;
  position.effects = position.effects.filter((effect) => effect.id !== id);
  for (const frame of position.frames) {
    if (frame.effect === id) delete frame.effect;
    if (frame.queue) frame.queue = frame.queue.filter((handle) => handle.id !== id);
  }
}
