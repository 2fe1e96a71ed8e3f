import type { Op } from '../schema/code.ts';
import type { Builtin, Expr, ListFunction } from '../schema/expression.ts';

/** Something that may occur in a graph: an `op`, a `fn` or a `type` of that name, or a key that holds anything. */
export type Feature = `op:${(Op | Expr)['op']}` | `fn:${Builtin | ListFunction}` | `type:${string}` | `key:${string}`;

/**
 * Guards code that only a book with one of these features needs. It is true everywhere but in a site's player, where the
 * bundler puts the book's own answer in place of each call, and so drops the code. The arguments must be plain strings.
 */
export const uses = (..._features: Feature[]): true => true;
