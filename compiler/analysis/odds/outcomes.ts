import { isCountable, waysOf } from '../../../engine/distribution.ts';
import { evaluate } from '../../../engine/evaluate.ts';
import { NeedRoll } from '../../../engine/interruptions.ts';
import { OPERATIONS } from '../../../engine/operations.ts';
import type { Scope } from '../../../engine/scope.ts';
import type { Expr } from '../../../schema/expression.ts';
import type { Dice, Value } from '../../../schema/value.ts';
import { convolved, mapped, mixed, type Outcomes, paired, tooMany } from './arithmetic.ts';

const MOST_TRIALS = 300_000;

const operate = (operator: keyof typeof OPERATIONS, a: Value, b: Value): Value =>
  OPERATIONS[operator](a as number, b as number);

const literal = (value: Value): Expr => ({ op: 'value', value });

function rolled(dice: Dice): Outcomes {
  if (!isCountable(dice)) throw tooMany();
  return waysOf(dice);
}

/** Works for any expression, by trying every total of each roll in turn. */
function enumerated(expr: Expr, scope: Scope): Outcomes {
  let trials = 0;
  const given = (totals: Value[]): Outcomes => {
    if (++trials > MOST_TRIALS || totals.length > 100) throw tooMany();
    let used = 0;
    const roll = (dice: Dice): number => {
      if (used === totals.length) throw new NeedRoll(dice);
      return totals[used++] as number;
    };
    try {
      return new Map([[evaluate(expr, { ...scope, roll }), 1n]]);
    } catch (stop) {
      if (!(stop instanceof NeedRoll)) throw stop;
      return mixed([...rolled(stop.dice)].map(([total, ways]) => [given([...totals, total]), ways]));
    }
  };
  return given([]);
}

const isNumeric = (outcomes: Outcomes): outcomes is Outcomes<number> =>
  typeof outcomes.keys().next().value === 'number';

const negated = (outcomes: Outcomes): Outcomes => mapped(outcomes, (n) => 0 - (n as number));

function sum(a: Outcomes, b: Outcomes): Outcomes {
  const fast = convolved(a as Outcomes<number>, b as Outcomes<number>);
  return fast ? mapped(fast, (n) => operate('+', n, 0)) : paired(a, b, (x, y) => operate('+', x, y));
}

/** The larger of two rolls is at most n when both are. */
function larger(a: Outcomes, b: Outcomes): Outcomes {
  const result: Outcomes = new Map();
  let [belowA, belowB] = [0n, 0n];
  for (const total of [...new Set([...a.keys(), ...b.keys()] as number[])].sort((x, y) => x - y)) {
    const before = belowA * belowB;
    [belowA, belowB] = [belowA + (a.get(total) ?? 0n), belowB + (b.get(total) ?? 0n)];
    if (belowA * belowB > before) result.set(total, belowA * belowB - before);
  }
  return result;
}

/** No two parts of an expression share a die, so each is counted alone and the counts are combined. */
export function outcomesOf(expr: Expr, scope: Scope): Outcomes {
  const of = (part: Expr): Outcomes => outcomesOf(part, scope);
  const choosing = (test: Expr, yes: Expr, no: Expr): Outcomes =>
    mixed([...of(test)].map(([truth, ways]) => [of(truth ? yes : no), ways]));
  switch (expr.op) {
    case 'dice':
      return rolled(expr.dice);
    case 'negate':
      return negated(of(expr.of));
    case 'not':
      return mapped(of(expr.of), (truth) => !truth);
    case 'if':
      return choosing(expr.test, expr.yes, expr.no);
    case 'binary': {
      const { operator } = expr;
      if (operator === 'and') return choosing(expr.left, expr.right, literal(false));
      if (operator === 'or') return choosing(expr.left, literal(true), expr.right);
      const [left, right] = [of(expr.left), of(expr.right)];
      if (operator === '+') return sum(left, right);
      if (operator === '*' || operator === '/' || !isNumeric(left))
        return paired(left, right, (x, y) => operate(operator, x, y));
      const gap = sum(left, negated(right));
      return operator === '-' ? gap : mapped(gap, (n) => operate(operator, n, 0));
    }
    case 'builtin':
      if (expr.fn === 'max') return expr.args.map(of).reduce(larger);
      if (expr.fn === 'min') return negated(expr.args.map(of).map(negated).reduce(larger));
      return enumerated(expr, scope);
    default:
      return enumerated(expr, scope);
  }
}
