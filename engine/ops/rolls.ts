import type { RollOp, RollSpec, RollTableOp } from '../../schema/code.ts';
import type { Inline } from '../../schema/prose.ts';
import type { RollEntry } from '../../schema/save.ts';
import { rowFor } from '../dice.ts';
import { modifiersOf, removeEffect } from '../effects.ts';
import { evaluate, evaluateNamed } from '../evaluate.ts';
import { PlayError } from '../interruptions.ts';
import { OPERATIONS } from '../operations.ts';
import { tableUnit } from '../rulebook.ts';
import type { Run } from '../run.ts';
import { present, type Scope } from '../scope.ts';
import { uses } from '../uses.ts';
import { fill, plainText } from '../words.ts';
import { push } from './flow.ts';

/** Makes the roll, with every modifier that applies, and uses up those that work only once. */
function makeRoll(run: Run, { terms, name, args, against, unfolded }: RollSpec, op: RollOp | RollTableOp): RollEntry {
  const words = (text: Inline[], scope: Scope = run): string => (run.silent ? '' : plainText(fill(text, scope)));
  const compare = (entry: RollEntry): void => {
    if (!against) return;
    const { operator, reason, outcomes } = against;
    const value = evaluate(against.value, run) as number;
    const passed = OPERATIONS[operator](entry.total, value) as boolean;
    const outcome = outcomes?.[passed ? 'yes' : 'no'];
    entry.against = { operator, value, reason: words(reason), passed, ...(outcome && { outcome }) };
  };
  let modifiers: ReturnType<typeof modifiersOf> = [];
  const made = run.explain((entry) => {
    if (uses('key:unfolded') && unfolded) delete entry.rule;
    const add = (amount: number, reason: Inline[] | undefined, scope?: Scope): void => {
      entry.total += amount;
      if (reason && amount) entry.modifiers.push({ amount, reason: words(reason, scope) });
    };
    for (const { value, reason } of op.op === 'roll' ? terms : [...terms, ...op.add])
      add(evaluate(value, run) as number, reason);
    if (uses('type:modifier') && name) modifiers = modifiersOf(run, name, evaluateNamed(args, run));
    for (const { effect, amount } of modifiers) add(amount, effect.op.label, effect.scope);
    if (!against?.opposed) compare(entry);
  }, op.sum);
  // The other side's dice make a roll of their own.
  if (against?.opposed) compare(made);
  if (uses('type:modifier'))
    for (const { effect } of modifiers) if (effect.op.once) removeEffect(run.position, effect.handle.id);
  return made;
}

export function roll(run: Run, op: RollOp): void {
  const test = op.roll.compound && op.roll.terms[0]?.value;
  const entry = test ? undefined : makeRoll(run, op.roll, op);
  const { frame } = run;
  const result = test ? !!evaluate(test, run) : (entry?.against?.passed ?? entry?.total ?? 0);
  if (op.into) frame.locals[op.into] = result;
  if (!op.cases) {
    frame.at++;
    return;
  }
  const hit = rowFor(op.cases, Number(result));
  if (!hit) throw new PlayError('faultRollRow', { value: Number(result) });
  run.driver.landed?.({ unit: frame.unit, at: frame.at }, op.cases.indexOf(hit));
  frame.at = hit.to;
}

export function rollTable(run: Run, op: RollTableOp): void {
  const table = run.book.table(
    typeof op.table === 'string' ? op.table : present(evaluate(op.table, run), 'faultNoTable'),
  );
  if (!table.roll) throw new PlayError('faultTableDice', { table: table.title });
  const entry = makeRoll(run, table.roll, op);
  const row = rowFor(table.rows, entry.total);
  if (!row) throw new PlayError('faultTableRow', { table: table.title, value: entry.total });
  Object.assign(entry, { table: table.id, row: row.roll ?? row.key }, !op.purpose && { label: table.title });
  const unit = tableUnit(table.id);
  run.driver.landed?.({ unit, at: -1 }, table.rows.indexOf(row));
  if (op.into) run.locals[op.into] = row.key;
  run.frame.at++;
  if (row.body !== undefined) push(run, { unit, at: row.body, locals: {}, links: [], row: true });
}
