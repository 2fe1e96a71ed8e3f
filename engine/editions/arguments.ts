import type { Frame } from '../../schema/save.ts';
import type { Rulebook } from '../rulebook.ts';

/**
 * Whether today's call gives a library's section other numbers or flags than it is running with. These decide which
 * results can come, and the caller has no item for one that they now rule out.
 */
export function isCalledOtherwise(book: Rulebook, caller: Frame | undefined, frame: Frame): boolean {
  if (!caller || caller.queue || frame.row || frame.action || frame.called !== frame.unit) return false;
  const call = book.unit(caller.unit).code[caller.at - 1];
  const { library, code } = book.section(frame.unit);
  if (call?.op !== 'call' || !library) return false;
  const isChanged = (name: string): boolean =>
    code.some(
      (op) =>
        (op.op === 'set' && op.place.op === 'local' && op.place.name === name) || ('into' in op && op.into === name),
    );
  return Object.entries(call.target.args ?? {}).some(
    ([name, given]) =>
      given.op === 'value' &&
      ['number', 'boolean'].includes(typeof given.value) &&
      Object.hasOwn(frame.locals, name) &&
      frame.locals[name] !== given.value &&
      !isChanged(name),
  );
}
