import { advance } from '../../../engine/machine.ts';
import { type Answer, isQuestion, type Question } from '../../../engine/request.ts';
import { inSeries, plainText } from '../../../engine/words.ts';
import type { Values } from '../../../schema/save.ts';
import { type BestPlay, rounded } from './best-play.ts';
import { type State, type StateSpace, WON } from './explore.ts';

export interface Decision {
  /** It is the game's first decision, or its second, and so on. */
  step: number;
  section: string;
  prompt: string;
  /** How often best play comes to it. */
  chance: number;
  /** Where the best answer depends on the sheet: the least and most of each value with which it is this one. */
  when?: Record<string, [number, number] | boolean>;
  best: string;
  /** The chance of winning after each answer, with best play from then on. */
  options: { label: string; to?: string; win: number }[];
}

const STEPS = 5;
const MOST_STATES = 2000;
const MOST_ROUNDS = 2000;
const NEGLIGIBLE = 1e-12;

type Spread = Map<number, number>;

function add(spread: Spread, index: number, chance: number): void {
  spread.set(index, (spread.get(index) ?? 0) + chance);
}

/** Follows rolls, and questions with one answer, as far as the next real decisions. The likeliest come first. */
function nextDecisions(from: Spread, states: State[]): [number, number][] {
  const found: Spread = new Map();
  for (let [round, moving] = [0, from]; moving.size > 0 && round < MOST_ROUNDS + states.length; round++) {
    const later: Spread = new Map();
    for (const [index, chance] of moving) {
      const { next, chances } = states[index] as State;
      if (index <= WON || chance < NEGLIGIBLE) continue;
      if (!chances && next.length > 1) add(found, index, chance);
      else for (const [i, to] of next.entries()) add(later, to, chance * (chances?.[i] ?? 1));
    }
    moving = later;
    if (round >= MOST_ROUNDS && moving.size > 1) break;
  }
  return [...found].sort(([, a], [, b]) => b - a).slice(0, MOST_STATES);
}

function describe(answer: Answer, question: Question): { label: string; to?: string } {
  if ('action' in answer) return { label: plainText(question.actions?.[answer.action]?.label ?? []).trim() };
  if (question.kind === 'text') return { label: 'text' in answer ? answer.text : '' };
  if (question.kind === 'number' || 'number' in answer) return { label: String((answer as { number: number }).number) };
  const labelOf = (index: number): string => plainText(question.options[index]?.label ?? []).trim();
  if ('choices' in answer) return { label: inSeries(answer.choices.map(labelOf)) || 'None' };
  const { choice } = answer as { choice: number };
  const { to, secret } = question.options[choice] ?? {};
  return { label: secret ? `The secret: turn to ${secret}` : labelOf(choice), ...(to ? { to } : {}) };
}

function rangesOf(sheets: Values[]): Required<Decision>['when'] {
  const when: Required<Decision>['when'] = {};
  for (const [name, first] of Object.entries(sheets[0] ?? {})) {
    const all = sheets.map((sheet) => sheet[name] as number);
    if (typeof first === 'number') when[name] = [Math.min(...all), Math.max(...all)];
    else if (typeof first === 'boolean' && sheets.every((sheet) => sheet[name] === first)) when[name] = first;
  }
  return when;
}

/** Where one question has several best answers, says what tells them apart. */
function distinguish(groups: { decision: Decision; sheets: Values[] }[]): void {
  const ranges = groups.map(({ sheets }) => rangesOf(sheets));
  for (const [index, { decision }] of groups.entries()) {
    const rivals = ranges.filter((_, other) => other !== index && groups[other]?.decision.section === decision.section);
    const telling = Object.entries(ranges[index] ?? {}).filter(([name, range]) =>
      rivals.some((rival) => String(rival[name]) !== String(range)),
    );
    if (telling.length > 0) decision.when = Object.fromEntries(telling);
  }
}

/** The first few decisions of a game played as well as it can be. States that differ only in their figures are one. */
export function openingOf(space: StateSpace, { wins, best }: BestPlay): Decision[] {
  const opening: Decision[] = [];
  let spread: Spread = new Map([[space.start, 1]]);
  for (let step = 1; step <= STEPS; step++) {
    const groups = new Map<string, { decision: Decision; sheets: Values[] }>();
    const decisions = nextDecisions(spread, space.states);
    spread = new Map();
    for (const [index, chance] of decisions) {
      const { next } = space.states[index] as State;
      const place = best[index] as number;
      add(spread, next[place] as number, chance);
      const position = space.positionOf(index);
      const { request } = advance(space.book, position);
      if (!isQuestion(request)) continue;
      const options = Array.from(space.answersAt(index, request), (answer) => ({
        ...describe(answer, request),
        win: 0,
      }));
      const fresh = {
        step,
        section: request.section,
        prompt: plainText(request.prompt),
        chance: 0,
        best: options[place]?.label ?? '',
        options,
      };
      const key = JSON.stringify([fresh, place]);
      const group = groups.get(key) ?? { decision: fresh, sheets: [] as Values[] };
      groups.set(key, group);
      group.sheets.push(position.values);
      group.decision.chance += chance;
      for (const [i, option] of group.decision.options.entries())
        option.win += chance * (wins[next[i] as number] as number);
    }
    const found = [...groups.values()].sort((a, b) => b.decision.chance - a.decision.chance);
    distinguish(found);
    for (const { decision } of found) {
      for (const option of decision.options) option.win = rounded(option.win / decision.chance);
      decision.chance = rounded(decision.chance);
      opening.push(decision);
    }
  }
  return opening;
}
