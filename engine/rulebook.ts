import type { Expr } from '../schema/expression.ts';
import type { Field, GraphCore, SectionCode, StateValue, Table, TableRow, Unit } from '../schema/graph.ts';
import type { Place } from '../schema/save.ts';
import type { Type } from '../schema/value.ts';
import { Atlas } from './atlas.ts';
import { speakerFor } from './book-words.ts';
import { NeedSection, PlayError } from './interruptions.ts';
import type { Say } from './speaker.ts';
import { uses } from './uses.ts';

const TABLE_PREFIX = 'table:';

export const tableUnit = (id: string): string => TABLE_PREFIX + id;
export const isTableUnit = (unit: string): boolean => unit.startsWith(TABLE_PREFIX);

export interface IndexedTable extends Table {
  byKey: Map<string, TableRow>;
}

export interface Resets {
  values: StateValue[];
  fields: { kind: string; name: string }[];
}

const holdsEntities = (type: Type): boolean =>
  type.kind === 'entity' || (type.kind === 'list' && holdsEntities(type.of));

/** A graph, indexed for play. Given only a graph's core, it takes sections as they are loaded. */
export class Rulebook {
  readonly state: Map<string, StateValue>;
  /** The values whose bounds move with other values. */
  readonly elastic: StateValue[];
  /** Of those, the ones whose only moving bound is a plain ceiling, with the ceiling's name. They never stand above it. */
  readonly ceilings = new Map<StateValue, string>();
  /** The names of the values that can refer to an entity. */
  readonly holders: string[];
  readonly formulas: Map<string, Expr>;
  readonly kinds: Map<string, Map<string, Field>>;
  readonly atlas: Atlas;
  /** Speaks the book's language. */
  readonly say: Say;
  /** Some code that has been loaded offers a thing to do at any time. */
  hasActions = false;
  private readonly tables = new Map<string, IndexedTable>();
  private readonly resets = new Map<string, Resets>();
  private readonly units = new Map<string, Unit>();
  private readonly standingByTarget = new Map<string, Place[]>();

  constructor(readonly graph: GraphCore & { sections?: SectionCode[] }) {
    this.state = new Map(graph.state.map((value) => [value.name, value]));
    this.elastic = graph.state.filter(({ min, max }) => [min, max].some((bound) => bound && bound.op !== 'value'));
    for (const value of this.elastic) {
      const { min, max, atMax, resets } = value;
      const ceiling = max?.op === 'state' && this.state.get(max.name);
      const isPlain = ceiling && !ceiling.resets && !this.elastic.includes(ceiling);
      if (isPlain && !atMax && !resets && (!min || min.op === 'value')) this.ceilings.set(value, ceiling.name);
    }
    this.holders = graph.state.filter(({ type }) => holdsEntities(type)).map(({ name }) => name);
    this.formulas = new Map(graph.formulas.map(({ id, body }) => [id, body]));
    this.kinds = new Map(graph.kinds.map(({ id, fields }) => [id, new Map(fields.map((f) => [f.name, f]))]));
    this.atlas = new Atlas(graph.map);
    this.say = speakerFor(graph);
    for (const table of graph.tables) {
      this.tables.set(table.id, { ...table, byKey: new Map(table.rows.map((row) => [row.key, row])) });
      this.keep(tableUnit(table.id), table);
    }
    for (const { type, on, unit, at } of graph.standing) {
      const key = `${type} ${on}`;
      this.standingByTarget.set(key, [...(this.standingByTarget.get(key) ?? []), { unit, at }]);
    }
    this.add(graph.sections ?? []);
  }

  add(sections: SectionCode[]): void {
    for (const section of sections) this.keep(section.id, section);
  }

  private keep(id: string, unit: Unit): void {
    this.units.set(id, unit);
    this.hasActions ||= uses('type:action') && unit.code.some((op) => op.op === 'effect' && op.type === 'action');
  }

  /** Every table, and every section that has been loaded. */
  get loaded(): string[] {
    return [...this.units.keys()];
  }

  find(unit: string): Unit | undefined {
    return this.units.get(unit);
  }

  unit(id: string): Unit {
    const unit = this.find(id);
    if (!unit) throw new NeedSection(id);
    return unit;
  }

  section(id: string): SectionCode {
    return this.unit(id) as SectionCode;
  }

  table(id: string): IndexedTable {
    const table = this.tables.get(id);
    if (!table) throw new PlayError('faultUnknownTable', { table: id });
    return table;
  }

  /** The values whose bounds may have moved, after a change to this value, or without one, to a field. */
  movedBy(changed: StateValue | undefined): StateValue[] {
    return this.elastic.filter((value) => !this.ceilings.has(value) || this.ceilings.get(value) === changed?.name);
  }

  /** What takes its start again at this moment. */
  resetsAt(moment: string): Resets {
    const due = ({ resets }: { resets?: string }): boolean => resets === moment;
    const found = this.resets.get(moment) ?? {
      values: this.graph.state.filter(due),
      fields: this.graph.kinds.flatMap(({ id, fields }) => fields.filter(due).map(({ name }) => ({ kind: id, name }))),
    };
    this.resets.set(moment, found);
    return found;
  }

  /** `signature` is an effect's type and target: `trigger dawn`. */
  standing(signature: string): Place[] {
    return this.standingByTarget.get(signature) ?? [];
  }
}

/** How a link to the section reads. */
export const sectionName = (section: { number?: string; title: string }): string => section.number ?? section.title;
