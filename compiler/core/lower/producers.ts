import type { Expr } from '../../../schema/expression.ts';
import type { Block } from '../../../schema/prose.ts';
import type { Type } from '../../../schema/value.ts';
import { msg, type Said } from '../language/message.ts';
import type { Producer } from '../parse/syntax.ts';
import { ask } from './asking.ts';
import { call } from './calls.ts';
import { receiverNamed } from './changes.ts';
import type { Context } from './context.ts';
import { roll, rollTable } from './rolls.ts';

/** Takes the result of a call, a roll or a question. */
export interface Receiver {
  /** The op leaves the result in this local. */
  local: string;
  /** Tells it the result's type, and for a number, something that bounds it. */
  declare(type: Type, start?: Expr): void;
  /** Emits whatever moves the result on from the local. */
  store(): void;
  words(): Said;
}

export const andThen = (phrase: Said, receiver: Receiver | undefined): Said =>
  receiver ? msg('and-then', { first: phrase, second: receiver.words() }) : phrase;

export function produce(
  node: Producer,
  cx: Context,
  receiver = node.into && receiverNamed(node.into, node, cx),
): Block[] {
  switch (node.kind) {
    case 'call':
      return call(node, cx, receiver);
    case 'roll':
      return roll(node, cx, receiver);
    case 'roll-table':
      return rollTable(node, cx, receiver);
    case 'ask':
      return ask(node, cx, receiver as Receiver);
  }
}
