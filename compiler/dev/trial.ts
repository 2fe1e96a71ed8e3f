import { randomUUID } from 'node:crypto';
import { Game } from '../../engine/game.ts';
import type { Graph } from '../../schema/graph.ts';
import type { Trial } from '../../schema/preview.ts';
import { spanOf } from '../diagnostics/source.ts';
import type { Context } from '../lower/context.ts';
import type { LoweredBook } from '../lower/lowered.ts';
import { contextFor } from '../lower/sections.ts';
import { lowerBlock } from '../lower/statements.ts';
import { parseTarget } from '../parse/code.ts';
import { parseRule } from '../parse/rule-lines.ts';

const SETUP = '$trial';
const FILE = 'the form';

/** A game that runs the author's statements and then goes to the section, which may be given arguments. */
export function startTrial(book: LoweredBook, graph: Graph, at: string, setup: string): Trial {
  const { diagnostics, symbols } = book;
  const target = { file: FILE, text: at.trim() || graph.start };
  const span = spanOf(target);
  const cx: Context = { ...contextFor(SETUP, book), inRule: true };
  const faults = diagnostics.apart(() => {
    lowerBlock(
      [
        ...parseRule({ file: FILE, text: setup }, diagnostics),
        { kind: 'go', target: parseTarget(target, diagnostics), leave: false, span },
      ],
      cx,
    );
    for (const check of symbols.deferred.splice(0)) check();
  });
  if (faults.length > 0) return { faults: faults.map(({ message, hint }) => `${message} ${hint}`) };

  const harness = { id: SETUP, title: 'A trial', quiet: true, line: 1, body: [], ...cx.unit.finish(FILE) };
  // As if called, so that a section that returns ends the game in good order.
  const game = Game.start(
    { ...graph, sections: [...graph.sections, harness] },
    { seed: randomUUID().slice(0, 8), section: SETUP, called: true },
  );
  const save = game.save();
  if (Object.hasOwn(save.now.hashes, SETUP) && !game.position.over) {
    return {
      faults: [
        'These statements ask a question or start an effect. Here they may only change values and call sections that ask nothing.',
      ],
    };
  }
  return { save };
}
