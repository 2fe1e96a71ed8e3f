import type { Expr } from '../../../../schema/expression.ts';
import type { Type } from '../../../../schema/value.ts';
import type { Local } from '../names/symbol-types.ts';

// What the checker has learnt of an expression. It lasts as long as the expression does, and stays out of the graph.

export const typeOf = new WeakMap<Expr, Type>();

export const localOf = new WeakMap<Expr, Local>();

/** The section, value or hook that takes each parameter. */
export const ownerOf = new WeakMap<object, string>();
