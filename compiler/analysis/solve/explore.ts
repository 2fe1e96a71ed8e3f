import type { Graph } from '../../../schema/graph.ts';
import type { Position } from '../../../schema/save.ts';
import type { Budget } from './budget.ts';
import { apply, Outgrown, type Packed } from './packing.ts';
import { Settler, type Unsettled } from './settle.ts';
import { grown, StateTable } from './state-table.ts';
import { Steps } from './steps.ts';
import { type Transition, Transitions } from './transitions.ts';

/** Games that start differently share few states, and a small table is much the quicker. */
const KEPT_BETWEEN_STARTS = 1_500_000;

const BYTES_FOR_AN_UNSETTLED_STATE = 200;

/** Every state that some game can come to, with its chance of winning. */
export class StateSpace {
  readonly steps: Steps;
  table: StateTable;
  /** How many have been explored. */
  count = 0;
  private readonly transitions: Transitions;

  /** `tick` is called now and then during long work. */
  constructor(
    graph: Graph,
    private readonly budget: Budget,
    private readonly tick: () => void,
  ) {
    this.steps = new Steps(graph, budget, tick);
    this.transitions = new Transitions(this.steps, budget);
    this.table = new StateTable(this.steps.layout.words, budget);
  }

  /** Settles every state that the position leads to, and gives its own number. Earlier numbers may be lost. */
  solve(start: () => Position): number {
    if (this.table.size > Math.min(KEPT_BETWEEN_STARTS, this.table.most / 8)) this.table.clear();
    this.budget.renew();
    const { count } = this;
    for (;;) {
      try {
        const root = this.table.numberOf(this.steps.pack(start()));
        if (this.table.marks[root] === 0) this.explore(root);
        return root;
      } catch (stop) {
        if (!(stop instanceof Outgrown)) throw stop;
        this.steps.rearrange();
        this.transitions.clear();
        this.table = new StateTable(this.steps.layout.words, this.budget);
        this.count = count;
      }
    }
  }

  stateAt(number: number): Packed {
    return this.table.read(number, new Int32Array(this.table.words));
  }

  /** For a settled state: its transition, and the state that each way leads to. */
  waysFrom(number: number): Transition & { next: number[] } {
    const state = this.stateAt(number);
    const transition = this.transitions.from(state);
    const after = (way: number): Packed => apply(state, transition.patches, 2 * way * state.length, state.slice());
    return { ...transition, next: transition.chances.map((_, way) => this.table.numberOf(after(way))) };
  }

  /** Tarjan's method, which settles each group of states as it is found. The ways out of a settled state are not kept. */
  private explore(root: number): void {
    const { table, transitions, budget } = this;
    const settler = new Settler(table, this.steps, budget);
    const [from, to] = [new Int32Array(table.words), new Int32Array(table.words)];
    const open: Unsettled[] = [];
    const path: Unsettled[] = [];
    let used = 0;

    const enter = (state: number): Unsettled => {
      if ((++this.count & 0xffff) === 0) this.tick();
      if (open.length * BYTES_FOR_AN_UNSETTLED_STATE > budget.forMoves) budget.exceeded('its loops');
      const transition = transitions.from(table.read(state, from));
      const { chances, patches } = transition;
      const one: Unsettled = { state, transition, first: used, tried: 0, low: open.length + 1, best: 0 };
      if (used + chances.length > settler.targets.length)
        settler.targets = grown(settler.targets, new Int32Array(2 * (used + chances.length)));
      for (let way = 0; way < chances.length; way++)
        settler.targets[used++] = table.numberOf(apply(from, patches, 2 * way * to.length, to));
      table.marks[state] = open.push(one);
      return one;
    };

    for (let top: Unsettled | undefined = enter(root); top; ) {
      if (top.tried < top.transition.chances.length) {
        const next = settler.targets[top.first + top.tried++] ?? 0;
        const mark = table.marks[next] ?? 0;
        if (mark === 0) {
          path.push(top);
          top = enter(next);
        } else if (mark > 0 && mark < top.low) top.low = mark;
        continue;
      }
      const parent = path.pop();
      if (top.low === table.marks[top.state]) {
        if (top.low < open.length) settler.settleLoop(open.splice(top.low - 1));
        else settler.settleOne(open.pop() ?? top);
        used = top.first;
      } else if (parent && top.low < parent.low) parent.low = top.low;
      top = parent;
    }
  }
}
