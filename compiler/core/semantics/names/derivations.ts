import { walk } from '../../../../engine/walk.ts';
import type { Expr } from '../../../../schema/expression.ts';
import { figure, LIMITS } from '../../limits.ts';

/** Derived values are worked out afresh each time they are read, so those that use each other multiply their work. */
export class Derivations {
  private readonly costs = new Map<string, { steps: number; depth: number }>();
  private open = 0;

  static readonly FAULT =
    `It uses other values more than ${LIMITS.nesting} deep, or takes more than ${figure(LIMITS.derivedSteps)} steps.`;

  /** Checks a definition, which may ask for others. Gives nothing if too many are already waiting on it. */
  nested<Result>(check: () => Result): Result | undefined {
    if (this.open > LIMITS.nesting) return undefined;
    this.open++;
    const result = check();
    this.open--;
    return result;
  }

  /** Whether the derived value is within the limits. Those that it uses have been admitted before it. */
  admit(id: string, body: Expr): boolean {
    const cost = { steps: 0, depth: 1 };
    walk(body, (node) => {
      const used = node.op === 'formula' ? this.costs.get(node.id) : undefined;
      cost.steps += used?.steps ?? 1;
      cost.depth = Math.max(cost.depth, (used?.depth ?? 0) + 1);
    });
    const within = cost.steps <= LIMITS.derivedSteps && cost.depth <= LIMITS.nesting;
    if (within) this.costs.set(id, cost);
    return within;
  }
}
