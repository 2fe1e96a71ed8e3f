import type { Field, StateValue } from '../../schema/graph.ts';
import type { Outline, Position, Values } from '../../schema/save.ts';
import type { Type, Value } from '../../schema/value.ts';
import { inRanges } from '../dice.ts';
import { banksOf } from '../hexes.ts';
import { labelDigest } from '../outline.ts';
import { type Rulebook, tableUnit } from '../rulebook.ts';
import type { Renames } from './renames.ts';

/** What a value held that the book no longer has. `what` is its name, if the player would know it by one. */
export type Loss = { what?: string | undefined };

const spaced = (name: string): string => name.replaceAll('_', ' ');

/** Carries single values into today's book, each by the type that is declared for it today. */
export class Converter {
  constructor(
    private readonly book: Rulebook,
    private readonly outline: Outline,
    private readonly renames: Renames,
    private readonly entities: Position['entities'],
  ) {}

  /**
   * Gives nothing for a value that does not fit the type. A list sheds the items that do not.
   * What was named and has gone is added to `losses`; a value of the wrong sort is not.
   */
  convert(value: Value, type: Type, losses: Loss[] = []): Value | undefined {
    if (value === null) return null;
    if (type.kind === 'list') {
      if (!Array.isArray(value)) return undefined;
      const items = value.map((item) => {
        const count = losses.length;
        const kept = this.convert(item, type.of, losses);
        if (kept === undefined && losses.length === count) losses.push({});
        return kept;
      });
      return items.filter((item) => item !== undefined);
    }
    if (type.kind === 'number') return typeof value === 'number' ? value : undefined;
    if (type.kind === 'mixed') return typeof value === 'number' || typeof value === 'string' ? value : undefined;
    if (type.kind === 'flag') return typeof value === 'boolean' ? value : undefined;
    if (typeof value !== 'string') return undefined;
    // A player may have typed what looks like an entity's id.
    if (type.kind === 'text' && this.book.graph.hasTypedWords) return value;
    if (Object.hasOwn(this.entities, value) !== (type.kind === 'entity')) return undefined;
    const named = this.named(value, type);
    if (named === undefined) losses.push({ what: this.formerName(value, type) });
    return named;
  }

  /** Locals that do not fit are left out. One whose type is not known is kept. */
  locals(locals: Values, typesOf: (name: string) => Type[] | undefined): Values {
    const kept: Values = {};
    for (const [name, value] of Object.entries(locals)) {
      const fits = typesOf(name)?.map((type) => this.convert(value, type)) ?? [value];
      // Of the blocks that share a name, the one in which nothing is lost is surely the one that play is in.
      const whole = fits.find((fit) => Array.isArray(fit) && Array.isArray(value) && fit.length === value.length);
      const fit = whole ?? fits.find((one) => one !== undefined);
      if (fit !== undefined) kept[name] = fit;
    }
    return kept;
  }

  /** A value or field whose name has changed keeps its contents, if its label is as it was. */
  followLabels(record: Values, declared: (StateValue | Field)[], prefix: string): void {
    for (const [name, value] of Object.entries(record)) {
      const label = this.outline.labels?.[prefix + name];
      if (declared.some((one) => one.name === name)) continue;
      const heir = declared.find((one) => one.label === label && !Object.hasOwn(record, one.name));
      if (!heir || this.outline.labels?.[prefix + heir.name]) continue;
      record[heir.name] = value;
      delete record[name];
    }
  }

  private named(id: string, type: Type): string | undefined {
    const { graph, atlas, kinds } = this.book;
    const when = (exists: unknown): string | undefined => (exists ? id : undefined);
    switch (type.kind) {
      case 'section':
        return this.renames.find(id);
      case 'table':
        return this.renames.find(tableUnit(id))?.slice(tableUnit('').length);
      case 'row':
        return this.row(id, type.of);
      case 'set':
        return when(graph.sets.find((set) => set.id === type.of)?.members.some((member) => member.id === id));
      case 'hex':
        return when(graph.map && Object.hasOwn(graph.map.hexes, id));
      case 'reach': {
        const [one = '', other = ''] = banksOf(id);
        return when(atlas.river(one, other));
      }
      case 'entity': {
        const record = this.entities[id] ?? {};
        // Its kind has been renamed.
        if (!kinds.has(String(record.$kind))) record.$kind = type.of;
        return when(record.$kind === type.of);
      }
      default:
        return id;
    }
  }

  /** A row is known by the key that its author gave it, or else by its name. Its range is the last resort, since ranges shift. */
  private row(key: string, table: string): string | undefined {
    const { rows, byKey } = this.book.table(table);
    const same = byKey.get(key);
    const labels = this.outline.tables?.[table] ?? '';
    const label = this.outline.held[`${table}/${key}`];
    if (same && (same.key !== same.roll || same.label === label || label === undefined)) return key;
    const namesakes = rows.filter((row) => row.label === label);
    if (namesakes.length === 1) return namesakes[0]?.key;
    const inItsPlace = same ?? rows.find((row) => row.key === row.roll && inRanges(row, Number.parseInt(key, 10)));
    const isNameless = inItsPlace?.label === inItsPlace?.key && (label ?? key) === key;
    const wasAnother = !inItsPlace || labels.split(' ').includes(labelDigest(inItsPlace));
    return !wasAnother && (same || isNameless) ? inItsPlace.key : undefined;
  }

  private formerName(id: string, type: Type): string | undefined {
    if (type.kind === 'row') return this.outline.held[`${type.of}/${id}`] ?? spaced(id);
    return type.kind === 'set' ? spaced(id) : undefined;
  }
}
