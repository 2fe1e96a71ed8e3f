import type { Graph } from '../../../schema/graph.ts';
import { counted, withoutControls } from '../../core/diagnostics/pretty.ts';
import { columns, percent } from '../../output/text/layout.ts';
import { GUESSES_NOTE } from '../guesses.ts';
import { namerFor } from '../playtest/summary-text.ts';
import { bestPlay, rounded } from './best-play.ts';
import { defaultLimit, StateSpace } from './explore.ts';
import { type Decision, openingOf } from './opening.ts';

/** What `solve --format json` prints. */
export interface Solution {
  win: number;
  states: number;
  opening: Decision[];
  /** The endings that no game comes to, however it is played and however the dice fall. */
  unreachable: { section: string; outcome: string; file: string; line: number }[];
  /** The places where some game gets stuck or fails. They count as lost. */
  faults: { outcome: string; section: string; message: string }[];
}

export function solveBook(graph: Graph, limit = defaultLimit(graph)): Solution {
  const space = new StateSpace(graph, limit);
  const play = bestPlay(space.states);
  return {
    win: rounded(play.wins[space.start] as number),
    states: space.states.length - 2,
    opening: openingOf(space, play),
    unreachable: graph.sections.flatMap(({ id, code, file, lines }) =>
      code.flatMap((op, at) =>
        op.op === 'end' && !space.endings.has(`${op.outcome} ${id}`)
          ? [{ section: id, outcome: op.outcome, file, line: lines[at] as number }]
          : [],
      ),
    ),
    faults: [...space.endings.values()].flatMap(({ outcome, section, message }) =>
      message ? [{ outcome, section, message }] : [],
    ),
  };
}

const MOST_FOR_A_STEP = 3;
const MOST_OPTIONS = 8;

function decisionText(
  { step, section, prompt, chance, when = {}, best, options }: Decision,
  name: (id: string) => string,
): string {
  const sheet = Object.entries(when).map(([value, range]) =>
    typeof range === 'boolean' ? `${range ? '' : 'not '}${value}` : `${value} ${[...new Set(range)].join(' to ')}`,
  );
  const asides = [...(chance < 1 - 1e-9 ? [`${percent(chance)} of games`] : []), ...sheet];
  const ranked = options.toSorted((a, b) => Number(b.label === best) - Number(a.label === best) || b.win - a.win);
  const lines = ranked
    .slice(0, MOST_OPTIONS)
    .map(({ label, win }, place) => [place === 0 ? '→' : '', percent(win, 2), label]);
  return `${step}. ${name(section)}${prompt ? `: ${prompt}` : ''}${asides.length > 0 ? ` (${asides.join(', ')})` : ''}\n${columns(lines, [1])}`;
}

export function solutionText({ win, states, opening, unreachable, faults }: Solution, graph: Graph): string {
  const name = namerFor(graph);
  const likeliest = opening.filter(({ step }, index) => opening[index - MOST_FOR_A_STEP]?.step !== step);
  const parts = [
    `With best play, the chance of winning is ${win.toFixed(9)} (${percent(win, 2)}). The book has ${counted(states, 'state')}.`,
    graph.hasTypedWords && `Where a word is typed, the player tries ${GUESSES_NOTE}.`,
    ...(likeliest.length > 0 ? ['The likeliest opening decisions, with the chance of winning after each choice:'] : []),
    ...likeliest.map((decision) => decisionText(decision, name)),
    unreachable.length > 0 &&
      `Endings that no play can reach\n${columns(unreachable.map((e) => [e.outcome, name(e.section), `${e.file}:${e.line}`]))}`,
    faults.length > 0 &&
      `Play can get stuck or fail, which counts as a loss\n${columns(faults.map((f) => [name(f.section), f.message]))}`,
  ];
  return withoutControls(parts.filter(Boolean).join('\n\n'));
}
