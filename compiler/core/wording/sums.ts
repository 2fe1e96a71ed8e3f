import type { RollTerm } from '../../../schema/code.ts';
import type { Expr } from '../../../schema/expression.ts';
import type { Inline } from '../../../schema/prose.ts';
import { isColumnFormula, notationFormula } from '../semantics/types/names.ts';
import { rollsDice } from '../semantics/types/walk.ts';
import { binds, notation, nounFor, SIGNS } from './nouns.ts';
import { tidy } from './sentences.ts';
import type { Wording } from './wording.ts';

const hole = (value: Expr): Inline => ({ type: 'hole', value });

/** An amount as the player is shown it: its dice by name, and all else as the figure that it comes to. "2d6 × 10". */
export function sumWords(expr: Expr, wording: Wording, least = 0): Inline[] {
  if (expr.op === 'value') return [nounFor(expr, wording)];
  if (!rollsDice(expr, wording.symbols)) return [hole(expr)];
  const bracketed = (words: Inline[], binding: number): Inline[] =>
    tidy(binding < least ? ['(', ...words, ')'] : words);
  if (expr.op === 'dice') return [notation(expr.dice, wording)];
  if (expr.op === 'negate') return tidy(['−', ...sumWords(expr.of, wording, 3)]);
  if (expr.op === 'binary' && expr.operator in SIGNS) {
    const { operator, left, right } = expr;
    const binding = binds(operator);
    const after = sumWords(right, wording, binding + (operator === '+' ? 0 : 1));
    return bracketed([...sumWords(left, wording, binding), ` ${SIGNS[operator]} `, ...after], binding);
  }
  if (expr.op === 'builtin' && expr.fn === 'dice')
    return tidy(
      expr.args.flatMap((arg, index) => [
        index > 0 ? wording.language.grammar.setting('dieLetter') : '',
        ...sumWords(arg, wording, 4),
      ]),
    );
  if (expr.op === 'formula' && expr.args.every((arg) => !rollsDice(arg, wording.symbols))) {
    if (isColumnFormula(expr.id)) return bracketed([hole({ ...expr, id: notationFormula(expr.id) })], 1);
    const body = expr.args.length === 0 && wording.symbols.formulas.get(expr.id)?.body;
    if (body) return sumWords(body, wording, least);
  }
  return bracketed([nounFor(expr, wording)], 1);
}

/** Dice that are simply added up need no words: the player can see them. */
export const needsWords = (expr: Expr): boolean => expr.op !== 'dice' && !(expr.op === 'builtin' && expr.fn === 'dice');

/** The dice of a roll, without the modifiers that are listed beside them. */
export function diceOf(terms: RollTerm[]): Expr | undefined {
  const [first, ...rest] = terms.filter(({ reason }) => !reason).map(({ value }) => value);
  const add = (left: Expr, term: Expr): Expr =>
    term.op === 'negate'
      ? { op: 'binary', operator: '-', left, right: term.of }
      : { op: 'binary', operator: '+', left, right: term };
  return first && rest.reduce(add, first);
}
