import type { Op, Target } from '../../schema/code.ts';
import type { Frame, Values } from '../../schema/save.ts';
import type { Value } from '../../schema/value.ts';
import { evaluate, evaluateNamed } from '../evaluate.ts';
import { PlayError } from '../interruptions.ts';
import { isTableUnit, sectionName } from '../rulebook.ts';
import type { Run } from '../run.ts';
import { present } from '../scope.ts';

export const MAX_CALL_DEPTH = 200;

export type OpOf<Name extends Op['op']> = Extract<Op, { op: Name }>;

export function push(run: Run, frame: Frame): void {
  if (run.position.frames.length >= MAX_CALL_DEPTH) {
    throw new PlayError('faultTooDeep', { most: MAX_CALL_DEPTH });
  }
  run.reportDice();
  run.position.frames.push(frame);
}

function markLeft(run: Run, frame: Frame): void {
  // A trigger's or menu item's text belongs to a section that play is not in.
  const inSection = frame.called !== undefined || frame === run.position.frames[0];
  if (inSection && !isTableUnit(frame.unit)) run.position.visited[frame.unit] = true;
}

/** Leaves every frame above the first `keep`. */
function unwind(run: Run, keep: number): void {
  run.reportDice();
  const { frames } = run.position;
  while (frames.length > keep) {
    markLeft(run, run.frame);
    frames.pop();
  }
}

/** Also makes sure that the section is loaded, before anything changes. */
export function arrival(run: Run, id: string, args: Values = {}): Pick<Frame, 'unit' | 'at' | 'locals' | 'links'> {
  const section = run.book.section(id);
  const locals: Values = {};
  for (const { name, default: fallback } of section.takes ?? []) {
    const value = args[name] === undefined ? fallback : args[name];
    if (value === undefined) throw new PlayError('faultNoArgument', { section: sectionName(section), name });
    locals[name] = value;
  }
  return { unit: id, at: 0, locals, links: [] };
}

function arrivalAt(run: Run, { section, args }: Target): ReturnType<typeof arrival> {
  const id = typeof section === 'string' ? section : present(evaluate(section, run), 'faultNoSection');
  return arrival(run, id, evaluateNamed(args, run));
}

/** Tells the driver and the journal that the top frame is at the head of a section. */
export function greet(run: Run): void {
  const { id, number, title, quiet } = run.book.section(run.frame.unit);
  run.commit();
  run.driver.entered?.(id);
  if (run.position.frames.length === 1) run.driver.checkpoint?.(run.position, run.entries.length, false);
  if (quiet) run.endParagraph();
  else run.record({ kind: 'section', id, title, ...(number === undefined ? {} : { number }) });
}

export function leaveFor(run: Run, start: ReturnType<typeof arrival>): void {
  run.driver.leaving?.();
  unwind(run, 0);
  run.position.frames.push(start);
  greet(run);
}

export function go(run: Run, op: OpOf<'go'>): void {
  const start = arrivalAt(run, op.target);
  // An action that goes elsewhere never comes back to its question.
  if (op.leave || run.host.action) {
    leaveFor(run, start);
    return;
  }
  run.driver.leaving?.();
  const host = run.host;
  unwind(run, run.position.frames.indexOf(host) + 1);
  markLeft(run, host);
  if (host !== run.position.frames[0]) host.called ??= start.unit;
  Object.assign(host, start);
  greet(run);
}

export function call(run: Run, op: OpOf<'call'>): void {
  const { unit, at, locals, links } = arrivalAt(run, op.target);
  const caller = run.frame;
  push(run, { unit, at, locals, links, called: unit, into: op.into, queue: undefined });
  caller.at++;
  greet(run);
}

export function returnFrom(run: Run, frame: Frame, result: Value): void {
  const depth = run.position.frames.indexOf(frame);
  if (depth === 0) {
    if (frame.called === undefined) throw new PlayError('faultReturn');
    run.finish({ outcome: 'returned', result });
    return;
  }
  unwind(run, depth);
  run.endParagraph();
  if (frame.into) run.locals[frame.into] = result;
}

export function returnOp(run: Run, op: OpOf<'return'>): void {
  returnFrom(run, run.host, op.value ? evaluate(op.value, run) : null);
}

export function abandon(run: Run, op: OpOf<'abandon'>): void {
  const { frames } = run.position;
  const bottom = frames[0]?.called === undefined ? undefined : frames[0];
  const frame = frames.findLast(({ called }) => called === op.section) ?? bottom;
  if (!frame) throw new PlayError('faultAbandon', { section: op.section });
  returnFrom(run, frame, op.value ? evaluate(op.value, run) : null);
}

export function todo(run: Run, op: OpOf<'todo'>): void {
  run.driver.unfinished?.(run.host.unit);
  run.write(
    [
      {
        type: 'condition',
        children: [run.book.say(op.note ? 'unwrittenWithNote' : 'unwritten', { note: op.note ?? '' })],
      },
    ],
    false,
  );
  if (run.host.called === undefined) run.finish({ outcome: 'end', todo: true });
  else returnFrom(run, run.host, null);
}

export function retry(run: Run): void {
  const { frames } = run.position;
  const frame = frames.findLast((candidate) => candidate.retry);
  if (!frame?.retry) {
    if (frames[0]?.called === undefined) throw new PlayError('faultRetry');
    run.finish({ outcome: 'returned', result: 'retry' });
    return;
  }
  run.book.unit(frame.retry.unit);
  unwind(run, frames.indexOf(frame) + 1);
  if (frame.unit !== frame.retry.unit) markLeft(run, frame);
  frame.retry.asking = true;
  delete frame.queue;
  Object.assign(frame, { unit: frame.retry.unit, at: frame.retry.at, locals: { ...frame.retry.locals }, links: [] });
}

export function next(run: Run, op: OpOf<'next'>): void {
  const list = run.locals[op.list] as Value[];
  if (list.length === 0) {
    delete run.locals[op.into];
    run.frame.at = op.to;
    return;
  }
  run.locals[op.into] = list[0] ?? null;
  run.locals[op.list] = list.slice(1);
  run.frame.at++;
}
