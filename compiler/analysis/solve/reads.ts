import { evaluate } from '../../../engine/evaluate.ts';
import { PlayError } from '../../../engine/interruptions.ts';
import { startPosition } from '../../../engine/position.ts';
import type { Rulebook } from '../../../engine/rulebook.ts';
import { readingScope, type Scope } from '../../../engine/scope.ts';
import { walk } from '../../../engine/walk.ts';
import type { Op, SetOp } from '../../../schema/code.ts';
import type { Expr } from '../../../schema/expression.ts';
import type { Graph } from '../../../schema/graph.ts';
import type { Value } from '../../../schema/value.ts';
import { failureTest, nameFormula } from './shown.ts';

/** The arguments of a formula, and the items of list functions, as far as they are known before play. */
type Known = (Value | undefined)[];

const isExpr = (piece: object): piece is Expr => 'op' in piece;

/** The slots that the expression takes from outside itself. */
export function freeSlotsOf(expr: Expr): number[] {
  const [used, own] = [new Set<number>(), new Set<number>()];
  walk(expr, (node) => {
    if (node.op === 'slot') used.add(node.index);
    if (node.op === 'over') own.add(node.slot);
  });
  return [...used].filter((index) => !own.has(index));
}

const IN_PLAY = Symbol('known only in play');

function unknowable(): never {
  throw IN_PLAY;
}

/**
 * Says what a piece of code can read, as a set of bits. There is a bit for each value, field, visit and option that can
 * be spent, and one for each member of a list that is only asked whether it holds that member.
 */
export class Reads {
  private readonly bits = new Map<string, bigint>();
  /** By the name of a list: the bits of its members. */
  readonly members = new Map<string, Map<Value, bigint>>();
  private readonly beforePlay: Scope;
  private readonly canFail: (piece: unknown) => boolean;
  private readonly entered = new Set<string>();
  private readonly formulas = new Map<string, bigint>();

  constructor(
    private readonly book: Rulebook,
    graph: Graph,
  ) {
    this.canFail = failureTest(graph);
    const trap = { get: unknowable };
    const scope = readingScope(book, new Proxy(startPosition(book), trap));
    this.beforePlay = { ...scope, locals: new Proxy({}, trap) };
  }

  bit(kind: 'values' | 'visited' | 'spent' | 'field' | 'member' | 'opens', name: string): bigint {
    const key = `${kind} ${name}`;
    const bit = this.bits.get(key) ?? 1n << BigInt(this.bits.size);
    this.bits.set(key, bit);
    return bit;
  }

  namesIn(kind: 'visited' | 'spent'): string[] {
    return [...this.bits.keys()].flatMap((key) => (key.startsWith(`${kind} `) ? [key.slice(kind.length + 1)] : []));
  }

  /** The value's bit, and those of its members. */
  allOf(name: string): bigint {
    return [...(this.members.get(name)?.values() ?? [])].reduce((all, bit) => all | bit, this.bit('values', name));
  }

  /** Gives nothing unless the expression has one value in every game. */
  constant(expr: Expr, known: Known = []): Value | undefined {
    if (freeSlotsOf(expr).some((index) => known[index] === undefined)) return undefined;
    try {
      return evaluate(
        expr,
        this.beforePlay,
        Array.from(known, (value) => value ?? null),
      );
    } catch (stop) {
      if (stop === IN_PLAY || stop instanceof PlayError) return undefined;
      throw stop;
    }
  }

  ofOp(op: Op): bigint {
    if (op.op === 'set') return this.ofSet(op) | this.of(op.purpose);
    const keys = op.op === 'choose' ? op.options.map(({ once }) => once?.key) : op.op === 'effect' ? [op.key] : [];
    return keys.reduce((read, key) => (key ? read | this.bit('spent', key) : read), this.of(Object.values(op)));
  }

  /** The value that the op replaces, whatever it held. */
  replacedBy(op: Op): string | undefined {
    if (op.op !== 'set' || op.place.op !== 'state' || op.how !== '=' || this.passedOn(op)) return undefined;
    const { name } = op.place;
    return this.book.elastic.some((value) => value.name === name) ? undefined : name;
  }

  of(piece: unknown, known: Known = []): bigint {
    if (typeof piece !== 'object' || piece === null) return 0n;
    const own = isExpr(piece) ? this.ofExpr(piece, known) : undefined;
    return own ?? Object.values(piece).reduce<bigint>((read, part) => read | this.of(part, known), 0n);
  }

  /** Gives nothing where the expression reads just what its parts do. */
  private ofExpr(expr: Expr, known: Known): bigint | undefined {
    switch (expr.op) {
      case 'state':
        return this.bit('values', expr.name);
      case 'visited':
        return this.bit('visited', expr.section);
      case 'field':
        return this.bit('field', expr.name) | this.of(expr.of, known);
      case 'words':
        return this.of(expr.of, known) | this.ofFormula(nameFormula(expr.as) ?? '', []);
      case 'formula': {
        const args = expr.args.map((arg) => this.constant(arg, known));
        return this.of(expr.args, known) | this.ofFormula(expr.id, args);
      }
      case 'binary': {
        const isLogical = expr.operator === 'and' || expr.operator === 'or';
        return isLogical && this.constant(expr.left, known) === (expr.operator === 'or') ? 0n : undefined;
      }
      case 'builtin': {
        const [list, item] = expr.args;
        if (expr.fn !== 'contains' || list?.op !== 'state' || !item) return undefined;
        const member = expr.loose && this.book.graph.hasTypedWords ? undefined : this.constant(item, known);
        return member === undefined ? undefined : this.member(list.name, member);
      }
      case 'over':
        return this.ofListFunction(expr, known.slice(0, expr.slot));
      default:
        return undefined;
    }
  }

  private ofFormula(id: string, args: Known): bigint {
    // A formula that calls itself is read once with its arguments, and once without.
    const known = this.entered.has(id) ? [] : args;
    const key = `${id} ${known.map((arg) => JSON.stringify(arg))}`;
    if (known.length === 0 && this.entered.has(key)) return 0n;
    const found = this.formulas.get(key);
    if (found !== undefined) return found;
    const marks = [id, key].filter((mark) => !this.entered.has(mark));
    for (const mark of marks) this.entered.add(mark);
    const read = this.of(this.book.formulas.get(id), known);
    for (const mark of marks) this.entered.delete(mark);
    if (this.entered.size === 0) this.formulas.set(key, read);
    return read;
  }

  /** `sum(equipment, attack)` reads only the items that have an attack. */
  private ofListFunction({ fn, list, slot, body }: Expr & { op: 'over' }, known: Known): bigint {
    const domain = list.op === 'state' && ['where', 'sum', 'any', 'all'].includes(fn) && this.domainOf(list.name);
    if (!domain) return this.of([list, body], known);
    const telling = domain.filter((member) => {
      const result = this.constant(body, Object.assign([...known], { [slot]: member }));
      return result === undefined || !!result !== (fn === 'all');
    });
    return telling.reduce((read, member) => read | this.member(list.name, member), this.of(body, known));
  }

  /** All that the list can hold, if it is one of a set's members or a table's rows. */
  private domainOf(name: string): Value[] | undefined {
    const type = this.book.state.get(name)?.type;
    const item = type?.kind === 'list' ? type.of : undefined;
    if (item?.kind === 'row') return [null, ...this.book.table(item.of).byKey.keys()];
    const set = item?.kind === 'set' ? this.book.graph.sets.find(({ id }) => id === item.of) : undefined;
    return set && [null, ...set.members.map(({ id }) => id)];
  }

  private member(list: string, member: Value): bigint {
    const members = this.members.get(list) ?? new Map<Value, bigint>();
    const bit = this.bit('member', `${list} ${JSON.stringify(member)}`);
    this.members.set(list, members.set(member, bit));
    return bit;
  }

  private ofSet(op: SetOp): bigint {
    const { place, how, value, report } = op;
    const read = this.of([this.passedOn(op) ?? value, place.op === 'field' && place.of, report]);
    const declared = place.op === 'state' ? this.book.state.get(place.name) : undefined;
    const ceiling = declared && this.book.ceilings.get(declared);
    if (ceiling) return how === '-=' && Number(this.constant(value)) > 0 ? read : read | this.bit('values', ceiling);
    const isCeiling = declared && [...this.book.ceilings.values()].includes(declared.name);
    return isCeiling ? read | this.bit('values', declared.name) : read;
  }

  /**
   * `n = n + 1` is no more a use of n than `n += 1` is, and `bag = items where it in bag or it == thing` keeps each member
   * apart from the others. For such an op, gives the parts that are read.
   */
  private passedOn({ place, how, value, report }: SetOp): Expr[] | undefined {
    if (place.op !== 'state' || how !== '=' || this.canFail(report)) return undefined;
    const isOwn = (expr: Expr | undefined): boolean => expr?.op === 'state' && expr.name === place.name;
    if (value.op === 'binary' && '+-*'.includes(value.operator)) {
      const parts = [value.left, value.right];
      const counts = parts.some(isOwn) && parts.every(({ op }) => op === 'state' || op === 'value' || op === 'dice');
      return counts ? parts.filter((part) => !isOwn(part)) : undefined;
    }
    if (value.op !== 'over' || value.fn !== 'where') return undefined;
    const { list, body, slot } = value;
    if (isOwn(list)) return this.canFail(body) ? undefined : [body];
    if (body.op !== 'binary' || body.operator !== 'or' || this.canFail(body)) return undefined;
    const { left, right } = body;
    const [held, item] = left.op === 'builtin' && left.fn === 'contains' && !left.loose ? left.args : [];
    return isOwn(held) && item?.op === 'slot' && item.index === slot ? [list, right] : undefined;
  }
}
