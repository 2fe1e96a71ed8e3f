import { randomUUID } from 'node:crypto';
import { Game } from '../../../../engine/game.ts';
import type { Graph, Section } from '../../../../schema/graph.ts';
import type { Trial } from '../../../../schema/preview.ts';
import { spanOf } from '../../../core/diagnostics/source.ts';
import type { Context } from '../../../core/lower/context.ts';
import type { LoweredBook } from '../../../core/lower/lowered.ts';
import { contextFor } from '../../../core/lower/sections.ts';
import { lowerBlock } from '../../../core/lower/statements.ts';
import { parseTarget } from '../../../core/parse/code.ts';
import { parseRule } from '../../../core/parse/rule-lines.ts';
import { slugOf } from '../../../core/parse/split.ts';
import type { Statement } from '../../../core/parse/syntax.ts';
import { limitsMet, withoutLimits } from './limits-met.ts';

const SETUP = '$trial';
const FILE = 'the form';

/** The sections that an author may mean by these words: an id, a number, a title, or a whole heading. */
function sectionsCalled(words: string, { symbols }: LoweredBook): string[] {
  const known = symbols.findSection(words);
  if (known) return [known.id];
  const wanted = slugOf(words);
  const matches = [...symbols.sections.values()].filter(({ number = '', title }) =>
    [number, title, `${number} ${title}`].some((name) => wanted && slugOf(name) === wanted),
  );
  return matches.map(({ id }) => id);
}

/** A game that runs the author's statements and then goes to the section, which may be given arguments. */
export function startTrial(book: LoweredBook, graph: Graph, at: string, setup: string): Trial {
  const { diagnostics, symbols } = book;
  const typed = at.trim() || graph.start;
  const [, before = '', brackets = ''] = /^(.*?)(\(.*\))?$/s.exec(typed) ?? [];
  // Brackets hold arguments, unless they are part of a title.
  const isTitle = [...symbols.sections.values()].some(({ title }) => brackets && title.endsWith(brackets));
  const [name, args] = isTitle ? [typed, ''] : [before.trim(), brackets];
  const [id = name, ...others] = sectionsCalled(name, book);
  if (others.length > 0)
    return { faults: [`"${name}" is the title of ${[id, ...others].join(', ')}. Give one of those.`] };

  const target = { file: FILE, text: id + args };
  const span = spanOf(target);
  const seed = randomUUID().slice(0, 8);
  const harness = (statements: Statement[]): Section => {
    const cx: Context = { ...contextFor(SETUP, book), inRule: true };
    lowerBlock(statements, cx);
    return { id: SETUP, title: 'A trial', quiet: true, line: 1, body: [], ...cx.unit.finish(FILE) };
  };
  // As if called, so that a section that returns ends the game in good order.
  const play = (section: Section, rules = graph): Game =>
    Game.start({ ...rules, sections: [...rules.sections, section] }, { seed, section: SETUP, called: true });

  const made: Section[] = [];
  const faults = diagnostics.apart(() => {
    const changes = parseRule({ file: FILE, text: setup }, diagnostics);
    const go: Statement = { kind: 'go', target: parseTarget(target, diagnostics), leave: false, span };
    const stop: Statement = { kind: 'end', outcome: 'end', span };
    made.push(harness([...changes, go]), harness([...changes, stop]), harness([stop]));
    diagnostics.runDeferred();
  });
  const [whole, changing, idle] = made;
  if (faults.length > 0 || !whole || !changing || !idle) {
    return { faults: [...new Set(faults.map(({ message, hint }) => `${message} ${hint}`))] };
  }

  const game = play(whole);
  const save = game.save();
  if (Object.hasOwn(save.now.hashes, SETUP) && !game.position.over) {
    return {
      faults: [
        'These statements ask a question or start an effect. Here they may only change values and call sections that ask nothing.',
      ],
    };
  }
  const free = withoutLimits(graph);
  const notes = limitsMet({ kept: play(changing), wanted: play(changing, free), untouched: play(idle, free) });
  // The browser's book has no such section to go back to.
  const checkpoints = save.checkpoints.filter(({ hashes }) => !Object.hasOwn(hashes, SETUP));
  return { save: { ...save, checkpoints }, notes };
}
