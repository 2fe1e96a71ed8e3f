import type { Op } from '../../schema/code.ts';
import type { Unit } from '../../schema/graph.ts';
import type { Entry, Frame, Position } from '../../schema/save.ts';
import { advance } from '../machine.ts';
import { copyPosition } from '../position.ts';
import type { Random } from '../random.ts';
import { isTableUnit, Rulebook } from '../rulebook.ts';
import { successors } from './liveness.ts';

/** Play stops here, having changed nothing. */
const HALT: Op = {
  op: 'ask-number',
  prompt: [],
  into: '',
  min: { op: 'value', value: 0 },
  max: { op: 'value', value: 1 },
};

/** The same book at the same offsets, in which nothing touches the sheet, and play halts where it would leave `home`. */
class Harmless extends Rulebook {
  private readonly disarmed = new Map<string, Unit | undefined>();

  constructor(
    private readonly real: Rulebook,
    private readonly home: string,
  ) {
    super(real.graph);
    this.hasActions = false;
  }

  override find(id: string): Unit | undefined {
    const disarm = (op: Op, at: number): Op => {
      const leaves = op.op === 'go' ? id === this.home || isTableUnit(id) : op.op === 'return' && id === this.home;
      if (leaves || op.op === 'checkpoint' || op.op === 'abandon') return HALT;
      const acts =
        op.op === 'set' ? op.place.op !== 'local' : op.op === 'announce' || (op.op === 'effect' && !op.always);
      return acts ? { op: 'jump', to: at + 1 } : op;
    };
    if (!this.disarmed.has(id)) {
      const unit = this.real.find(id);
      this.disarmed.set(id, unit && { ...unit, code: unit.code.map(disarm) });
    }
    return this.disarmed.get(id);
  }
}

/** Whether play from the head of this section can come to a `return`, so that it is only for calling. */
export function needsCaller(book: Rulebook, section: string): boolean {
  const sections = new Set([section]);
  for (const id of sections) {
    const code = book.find(id)?.code ?? [];
    const reached = new Set([0]);
    for (const at of reached) {
      const op = code[at];
      if (op?.op === 'return' || op?.op === 'abandon') return true;
      if (op?.op === 'go' && !op.leave && typeof op.target.section === 'string') sections.add(op.target.section);
      for (const next of op ? successors(op, at) : []) reached.add(next);
    }
  }
  return false;
}

/**
 * Reads through a section that the player has had the good of already, from its head to its first stop, repeating none
 * of its changes. The last of the `frames` is at its head. Gives nothing if the game would end on the way.
 */
export function reenter(
  book: Rulebook,
  sheet: Position,
  frames: Frame[],
  random: Random,
): { position: Position; entries: Entry[] } | undefined {
  const walked = copyPosition({ ...sheet, frames, dice: [] });
  const harmless = new Harmless(book, frames.at(-1)?.unit ?? '');
  const { request, entries } = advance(harmless, walked, undefined, { roll: (dice) => random.roll(dice) });
  if (request.kind === 'over' || request.kind === 'load') return undefined;
  return {
    position: { ...sheet, frames: walked.frames, entities: { ...sheet.entities, ...walked.entities }, dice: [] },
    entries,
  };
}
