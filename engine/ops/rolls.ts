import type { RollOp, RollSpec, RollTableOp, RollTerm } from '../../schema/code.ts';
import type { RollEntry } from '../../schema/save.ts';
import { rowFor } from '../dice.ts';
import { modifiersOf, removeEffect } from '../effects.ts';
import { evaluate, evaluateNamed } from '../evaluate.ts';
import { PlayError } from '../interruptions.ts';
import { OPERATIONS } from '../operations.ts';
import { tableUnit } from '../rulebook.ts';
import type { Run } from '../run.ts';
import { present } from '../scope.ts';
import { fill, plainText } from '../words.ts';
import { push } from './flow.ts';

/** Makes the roll, with every modifier that applies, and uses up those that work only once. */
function makeRoll(run: Run, spec: RollSpec, extra: RollTerm[] = []): RollEntry {
  const entry: RollEntry = { kind: 'roll', dice: [], modifiers: [], total: 0 };
  for (const { value, reason } of extra.length > 0 ? [...spec.terms, ...extra] : spec.terms) {
    const amount = evaluate(value, run) as number;
    entry.total += amount;
    if (reason && amount && !run.silent) entry.modifiers.push({ amount, reason: plainText(fill(reason, run)) });
  }
  const modifiers = spec.name ? modifiersOf(run, spec.name, evaluateNamed(spec.args, run)) : [];
  for (const { effect, amount } of modifiers) {
    entry.total += amount;
    if (amount && !run.silent) entry.modifiers.push({ amount, reason: plainText(fill(effect.op.label, effect.scope)) });
  }
  if (spec.against) {
    const { operator } = spec.against;
    const value = evaluate(spec.against.value, run) as number;
    const reason = run.silent ? '' : plainText(fill(spec.against.reason, run));
    entry.against = { operator, value, reason, passed: OPERATIONS[operator](entry.total, value) as boolean };
  }
  for (const { effect } of modifiers) if (effect.op.once) removeEffect(run.position, effect.handle.id);
  if (run.silent) return entry;
  const label = run.book.graph.rolls.find(({ id }) => id === spec.name)?.label;
  return { ...entry, dice: run.rolled.splice(0), ...(label ? { label } : {}), ...run.bookkeeping() };
}

export function roll(run: Run, op: RollOp): void {
  const entry = makeRoll(run, op.roll);
  const { frame } = run;
  const result = entry.against ? entry.against.passed : entry.total;
  if (op.into) frame.locals[op.into] = result;
  run.record(entry);
  if (!op.cases) {
    frame.at++;
    return;
  }
  const hit = rowFor(op.cases, Number(result));
  if (!hit) throw new PlayError(`The roll has no row for ${result}.`);
  if (!entry.against) entry.row = hit.label;
  run.driver.landed?.({ unit: frame.unit, at: frame.at }, op.cases.indexOf(hit));
  frame.at = hit.to;
}

export function rollTable(run: Run, op: RollTableOp): void {
  const table = run.book.table(typeof op.table === 'string' ? op.table : present(evaluate(op.table, run), 'A table'));
  if (!table.roll) throw new PlayError(`"${table.title}" has no dice to roll.`);
  const entry = makeRoll(run, table.roll, op.add);
  const row = rowFor(table.rows, entry.total);
  if (!row) throw new PlayError(`"${table.title}" has no row for ${entry.total}.`);
  run.record({ ...entry, label: table.title, table: table.id, row: row.roll ?? row.key });
  const unit = tableUnit(table.id);
  run.driver.landed?.({ unit, at: -1 }, table.rows.indexOf(row));
  if (op.into) run.locals[op.into] = row.key;
  run.frame.at++;
  if (row.body !== undefined) push(run, { unit, at: row.body, locals: {}, links: [], row: true });
}
