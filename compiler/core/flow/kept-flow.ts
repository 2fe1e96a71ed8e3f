import { memoised } from '../../../engine/memoised.ts';
import { isTableUnit } from '../../../engine/rulebook.ts';
import type { Op } from '../../../schema/code.ts';
import type { Graph, Section, Unit } from '../../../schema/graph.ts';
import { Control, type Node } from './control.ts';
import type { Flow } from './flow.ts';
import { unitsIn } from './origins.ts';
import { ANY_LOGIC, Passes } from './passes.ts';

type AnyUnit = Unit & Partial<Section>;

interface Last {
  control: Control;
  units: [string, AnyUnit][];
  faulty: ReadonlySet<string>;
}

const PROSE = new Set(['block', 'label', 'why', 'report', 'prompt', 'text']);

const logicOf = memoised((code: Op[]): string =>
  JSON.stringify(code, (key, value) => (PROSE.has(key) ? undefined : value)),
);

const typesOf = ({ takes, locals }: AnyUnit): string => (takes || locals ? JSON.stringify([takes, locals]) : '');

const hasSameLogic = (a: AnyUnit, b: AnyUnit): boolean =>
  a.code === b.code || (logicOf(a.code) === logicOf(b.code) && typesOf(a) === typesOf(b));

/** What has been worked out for an op. */
const isMarkedAlike = (a: Node, b: Node | undefined): boolean =>
  a.returns === b?.returns &&
  a.rests === b.rests &&
  a.atTop === b.atTop &&
  a.inCall === b.inCall &&
  a.obscure === b.obscure &&
  a.out.length === b.out.length &&
  a.out[0]?.open === b.out[0]?.open;

const areMarkedAlike = (a: Node[], b: Node[]): boolean =>
  a.length === b.length && a.every((node, at) => isMarkedAlike(node, b[at]));

const endsOf = (junctions: Node[]): string =>
  JSON.stringify(junctions.map(({ out }) => out.map(({ to }) => [to.unit, to.at])));

const isCalled = (nodes: Node[]): boolean =>
  nodes.some(({ unit, inCall, op }) => inCall || op?.op === 'abandon' || isTableUnit(unit));

/**
 * The units that look different to one who follows play backwards. Missing if that may be any: what a call can do is
 * worked out for the whole book at once.
 */
function changesBetween(before: Last, now: Last): Set<string> | undefined {
  const [was, is] = [before.control, now.control];
  if (was.graph.start !== is.graph.start || !areMarkedAlike(was.junctionNodes, is.junctionNodes)) return undefined;
  if (endsOf(was.junctionNodes) !== endsOf(is.junctionNodes)) return undefined;
  const gone = new Map(before.units);
  const changed = new Set([ANY_LOGIC]);
  let lastIndex = -1;
  for (const [id, unit] of now.units) {
    const [old, oldNodes, nodes] = [gone.get(id), was.nodesOf(id), is.nodesOf(id)];
    gone.delete(id);
    const index = oldNodes[0]?.index ?? lastIndex;
    if (index < lastIndex) return undefined;
    lastIndex = index;
    if (old && hasSameLogic(old, unit) && areMarkedAlike(oldNodes, nodes)) continue;
    if (isCalled(oldNodes) || isCalled(nodes)) return undefined;
    changed.add(id);
    for (const { out } of nodes) for (const { to } of out) changed.add(to.unit);
  }
  const removed = [...gone.keys()];
  return removed.some((id) => isCalled(was.nodesOf(id))) ? undefined : new Set([...changed, ...removed]);
}

/** What the flow checks keep from one edit to the next. */
export class KeptFlow {
  readonly passes = new Passes();
  private last: Last | undefined;
  private summaries = new Map<string, string>();

  /** For when the book's declarations have changed. */
  forget(): void {
    this.last = undefined;
  }

  /** An edit to words alone leaves the control graph as it was. */
  controlOf(graph: Graph, faulty: ReadonlySet<string>): Control {
    const { last, passes } = this;
    const units: Last['units'] = unitsIn(graph);
    const earlier = new Map(last?.units);
    const reworded = units.filter(
      ([id, { code, body }]) => earlier.get(id)?.code !== code || earlier.get(id)?.body !== body,
    );
    const isSame =
      last?.units.length === units.length &&
      last.control.graph.start === graph.start &&
      units.every(([id, unit], index) => {
        const [oldId, old] = last.units[index] ?? [];
        return oldId === id && !!old && hasSameLogic(old, unit) && last.faulty.has(id) === faulty.has(id);
      });
    const control = isSame ? last.control.reword(graph, reworded) : new Control(graph, faulty);
    this.last = { control, units, faulty };
    const changed = isSame ? [] : last && changesBetween(last, this.last);
    if (!changed) passes.forgetAll();
    else
      passes.forget(
        [...changed],
        reworded.map(([id]) => id),
      );
    return control;
  }

  /** Forgets the passes that rest on something that the rest of the flow now says differently. */
  compare({ book, history, whole }: Flow): void {
    const summaries = new Map(
      book.graph.state.map(({ name }) => [`state ${name}`, JSON.stringify(history.changesOf(name))]),
    );
    summaries.set(ANY_LOGIC, String(whole));
    const changed = [...summaries].flatMap(([key, summary]) => (this.summaries.get(key) === summary ? [] : [key]));
    this.passes.forget(changed, []);
    this.summaries = summaries;
  }
}
