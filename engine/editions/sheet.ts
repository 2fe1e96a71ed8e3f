import type { Field, StateValue } from '../../schema/graph.ts';
import type { Outline, Position, Values } from '../../schema/save.ts';
import type { Type, Value } from '../../schema/value.ts';
import { bounded, keepFieldsInBounds } from '../evaluate.ts';
import { hexDistance } from '../hexes.ts';
import { PlayError } from '../interruptions.ts';
import { startValues } from '../ops/assign.ts';
import { mentionsIn } from '../outline.ts';
import type { Run } from '../run.ts';
import { readField, same } from '../scope.ts';
import { wordsFor } from '../words.ts';
import type { Change, Holder } from './changes.ts';
import type { Converter, Loss } from './values.ts';

const holdsSomething = (value: Value): boolean => (Array.isArray(value) ? value.length > 0 : !!value);
const isNeverNone = ({ kind }: Type): boolean => kind === 'number' || kind === 'flag' || kind === 'list';

/** Gives nothing if the book fails to work it out. Play will report that, where the author can see it. */
export function unlessFaulty<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof PlayError) return undefined;
    throw error;
  }
}

/** A library's value has the library's name before its own unless it is exported, which a new version may change. */
function followExports(values: Values, state: StateValue[]): void {
  const bare = (id: string): string => id.slice(id.indexOf('.') + 1);
  for (const [old, value] of Object.entries(values)) {
    if (state.some(({ name }) => name === old)) continue;
    const now = state.find(({ name }) => (name === bare(old) || bare(name) === old) && !Object.hasOwn(values, name));
    if (!now) continue;
    values[now.name] = value;
    delete values[old];
  }
}

/** Fits a position's values, entities and hexes to today's declarations, in place. */
export class SheetFitter {
  private readonly changes: Change[] = [];
  private readonly position: Position;
  /** Each owner is named last of all, once the fields that its name is made of are sound. */
  private readonly owners = new Map<Holder, [kind: string, id: string]>();

  constructor(
    private readonly run: Run,
    private readonly outline: Outline,
    private readonly converter: Converter,
  ) {
    this.position = run.position;
  }

  fit(): Change[] {
    const { position, run } = this;
    const { graph } = run.book;
    this.keepPartyOnMap();
    followExports(position.values, graph.state);
    this.fitRecord(position.values, graph.state);
    for (const [kind, id, record] of this.records()) {
      const fields = [...(run.book.kinds.get(kind)?.values() ?? [])];
      if (kind !== 'hex') this.keepFormerStarts(record, fields, kind);
      this.fitRecord(record, fields, [kind, id]);
      if (kind === 'hex' && (!graph.map?.hexes[id] || Object.keys(record).length === 0)) delete position.hexes[id];
    }
    if (!position.starting) unlessFaulty(() => this.startAndBound());
    for (const [holder, [of, id]] of this.owners)
      holder.owner = unlessFaulty(() => wordsFor(id, of === 'hex' ? { kind: 'hex' } : { kind: 'entity', of }, run));
    return this.changes;
  }

  /** Lazily, since fitting one entity can put right the kind of another. */
  private *records(): Generator<[kind: string, id: string, record: Values]> {
    for (const [id, record] of Object.entries(this.position.hexes)) yield ['hex', id, record];
    const waiting = new Map(Object.entries(this.position.entities));
    for (let more = true; more; ) {
      more = false;
      for (const [id, record] of waiting) {
        if (!this.run.book.kinds.has(String(record.$kind))) continue;
        more = waiting.delete(id);
        yield [String(record.$kind), id, record];
      }
    }
  }

  private keepPartyOnMap(): void {
    const { graph, atlas } = this.run.book;
    const party = graph.map?.party ?? '';
    const from = this.position.values[party];
    if (typeof from !== 'string' || !/^\d{4}$/.test(from) || atlas.hexes.includes(from)) return;
    const [to] = atlas.hexes.toSorted((a, b) => hexDistance(from, a) - hexDistance(from, b));
    if (!to) return;
    this.position.values[party] = to;
    this.changes.push({ kind: 'off-map', from, to });
  }

  private fitRecord(record: Values, declared: (StateValue | Field)[], owner?: [string, string]): void {
    this.converter.followLabels(record, declared, owner ? `${owner[0]}.` : '');
    for (const [name, value] of Object.entries(record)) {
      if (name === '$kind') continue;
      const one = declared.find((candidate) => candidate.name === name);
      const losses: Loss[] = [];
      const kept =
        one && !(value === null && isNeverNone(one.type)) ? this.converter.convert(value, one.type, losses) : undefined;
      for (const loss of losses) this.report({ kind: 'lost', name, ...loss }, one, owner);
      if (kept !== undefined) record[name] = kept;
      else {
        delete record[name];
        if (holdsSomething(value) && (losses.length === 0 || this.isShown(one)))
          this.report({ kind: one ? 'reset' : 'removed', name }, one, owner);
      }
    }
  }

  /** A bound that is met here sends play nowhere: no edit kills the hero. */
  private startAndBound(): void {
    const { run, position } = this;
    const { values } = position;
    const { state } = run.book.graph;
    const before = { ...values };
    const { dice } = position;
    position.dice = [];
    position.starting = true;
    startValues(run);
    delete position.starting;
    position.dice = dice;
    for (const value of state) {
      const [from, now] = [before[value.name], values[value.name]];
      if (typeof from !== 'number' || typeof now !== 'number') continue;
      const to = bounded(now, value, run);
      values[value.name] = to;
      if (to !== from) this.report({ kind: 'bounded', name: value.name, from, to }, value);
    }
    for (const [kind, id] of this.records()) {
      const fields = [...(run.book.kinds.get(kind)?.values() ?? [])];
      const old = fields.map(({ name }) => readField(run, kind, id, name));
      keepFieldsInBounds(run, kind, id);
      fields.forEach((field, index) => {
        const [from, to] = [old[index], readField(run, kind, id, field.name)];
        if (typeof from === 'number' && typeof to === 'number' && to !== from)
          this.report({ kind: 'bounded', name: field.name, from, to }, field, [kind, id]);
      });
    }
  }

  private isShown(declared: StateValue | Field | undefined): boolean {
    return !!declared && mentionsIn(this.run.book.graph.views)(declared.name);
  }

  /** A record leaves out the fields that are at their starts. Where a start has changed, the old one must be written in. */
  private keepFormerStarts(record: Values, fields: Field[], kind: string): void {
    for (const { name, start } of fields) {
      const former = this.outline.starts?.[`${kind}.${name}`];
      if (former !== undefined && !(name in record) && !same(former, start)) record[name] = former;
    }
  }

  private report(change: Change & Holder, declared: StateValue | Field | undefined, owner?: [string, string]): void {
    if (owner) {
      change.name = `${owner[0]}.${change.name}`;
      this.owners.set(change, owner);
    }
    const label = this.isShown(declared) ? declared?.label : this.outline.labels?.[change.name];
    if (label) change.label = label;
    this.changes.push(change);
  }
}
