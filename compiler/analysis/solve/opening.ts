import type { Value } from '../../../schema/value.ts';
import { rounded } from './best-play.ts';
import type { StateSpace } from './explore.ts';
import { WON } from './situations.ts';

export interface Decision {
  /** It is the game's first decision, or its second, and so on. */
  step: number;
  section: string;
  prompt: string;
  /** How often best play comes to it. */
  chance: number;
  /** Where the best answer depends on the sheet: the least and most of each value with which it is this one. */
  when?: Ranges;
  best: string;
  /** The chance of winning after each answer, with best play from then on. */
  options: { label: string; to?: string; win: number }[];
}

type Ranges = Record<string, [number, number] | boolean>;

interface Group {
  decision: Decision;
  ranges: Ranges;
}

const STEPS = 5;
/** For each step, shared among the starts. */
const MOST_STATES = 20_000;
const MOST_WORK = 200_000;
const NEGLIGIBLE = 1e-12;

type Spread = Map<number, number>;

function add(spread: Spread, index: number, chance: number): void {
  spread.set(index, (spread.get(index) ?? 0) + chance);
}

function widened(ranges: Ranges | undefined, sheet: [string, Value | undefined][]): Ranges {
  const wider: Ranges = {};
  for (const [name, value] of sheet) {
    const range = ranges?.[name];
    const [low, high] = Array.isArray(range) ? range : [];
    if (ranges && range === undefined) continue;
    if (typeof value === 'number') wider[name] = [Math.min(low ?? value, value), Math.max(high ?? value, value)];
    else if (typeof value === 'boolean' && (!ranges || range === value)) wider[name] = value;
  }
  return wider;
}

/** Where one question has several best answers, says what tells them apart. */
function whenOf({ decision, ranges }: Group, all: Group[]): Pick<Decision, 'when'> {
  const rivals = all.filter(
    ({ decision: { step, section } }) => step === decision.step && section === decision.section,
  );
  const telling = Object.entries(ranges).filter(([name, range]) =>
    rivals.some((rival) => String(rival.ranges[name]) !== String(range)),
  );
  return telling.length > 0 ? { when: Object.fromEntries(telling) } : {};
}

/** The first few decisions of a game played as well as it can be. States that differ only in their figures are one. */
export class Opening {
  private readonly groups = new Map<string, Group>();

  constructor(
    private readonly space: StateSpace,
    private readonly starts: number,
  ) {}

  /** Follows the games from a start that has just been solved. */
  add(start: number, share: number): void {
    let spread: Spread = new Map([[start, share]]);
    for (let step = 1; step <= STEPS; step++) {
      const decisions = this.nextDecisions(spread);
      spread = new Map();
      for (const [state, chance] of decisions) this.decide(step, state, chance, spread);
    }
  }

  decisions(): Decision[] {
    const all = [...this.groups.values()];
    const found = all.map((group): Decision => {
      const { chance, options } = group.decision;
      return {
        ...group.decision,
        chance: rounded(chance),
        options: options.map((option) => ({ ...option, win: rounded(option.win / chance) })),
        ...whenOf(group, all),
      };
    });
    return found.sort((a, b) => a.step - b.step || b.chance - a.chance);
  }

  /** Follows rolls, and questions with one answer, as far as the next real decisions. The likeliest come first. */
  private nextDecisions(from: Spread): [number, number][] {
    const found: Spread = new Map();
    const moving = new Map(from);
    let work = 0;
    for (const [state, chance] of moving) {
      moving.delete(state);
      if (state <= WON || chance < NEGLIGIBLE) continue;
      if (++work > Math.max(20, MOST_WORK / this.starts)) break;
      const { ends, next, chances } = this.space.waysFrom(state);
      if (ends.length > 1) add(found, state, chance);
      else {
        const leaves = chances.reduce((sum, share, way) => (next[way] === state ? sum : sum + share), 0);
        for (const [way, to] of next.entries())
          if (to !== state) add(moving, to, (chance * (chances[way] ?? 0)) / leaves);
      }
    }
    return [...found].sort(([, a], [, b]) => b - a).slice(0, Math.ceil(MOST_STATES / this.starts));
  }

  private decide(step: number, state: number, chance: number, later: Spread): void {
    const { table, steps } = this.space;
    const { ends, next, chances, choices = [] } = this.space.waysFrom(state);
    const place = table.bestAt(state);
    const { section = '', prompt = '', label: best = '' } = choices[place]?.choice ?? {};
    const options = choices.map(({ choice: { label, to } }) => ({ label, ...(to ? { to } : {}), win: 0 }));
    const fresh: Decision = { step, section, prompt, chance: 0, best, options };
    const key = JSON.stringify([fresh, place]);
    const { decision = fresh, ranges } = this.groups.get(key) ?? {};
    this.groups.set(key, { decision, ranges: widened(ranges, steps.sheetOf(this.space.stateAt(state))) });
    decision.chance += chance;
    for (const [group, option] of decision.options.entries()) {
      for (let way = ends[group - 1] ?? 0; way < (ends[group] ?? 0); way++) {
        const [to, share] = [next[way] ?? 0, chance * (chances[way] ?? 0)];
        option.win += share * (table.wins[to] ?? 0);
        if (group === place) add(later, to, share);
      }
    }
  }
}
