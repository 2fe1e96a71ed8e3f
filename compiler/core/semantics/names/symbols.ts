import { sectionName } from '../../../../engine/rulebook.ts';
import type { Op } from '../../../../schema/code.ts';
import type { Expr } from '../../../../schema/expression.ts';
import type { TableFile } from '../../../../schema/generated/table.ts';
import type { Formula, Parameter, Table } from '../../../../schema/graph.ts';
import type { HexMap } from '../../../../schema/hex-map.ts';
import type { Type } from '../../../../schema/value.ts';
import type { Code } from '../../diagnostics/codes.ts';
import { type Diagnostics, placeOf } from '../../diagnostics/diagnostics.ts';
import type { Source, Span } from '../../diagnostics/source.ts';
import { didYouMean, nearest } from '../../diagnostics/suggest.ts';
import type { Definitions } from '../../parse/definitions.ts';
import { idsFor } from '../../parse/split.ts';
import type { Phrase, SectionId, Statement } from '../../parse/syntax.ts';
import type { Yaml } from '../../parse/yaml.ts';
import { Anchors } from './anchors.ts';
import type { Attachments } from './attachments.ts';
import { Derivations } from './derivations.ts';

export interface SectionSymbol {
  id: string;
  number: string | undefined;
  title: string;
  /** Its heading's number and title, as typed. */
  words: string;
  parent: string | undefined;
  part: number | undefined;
  /** Its heading. */
  span: Span;
  /** Its Markdown. */
  text: Source;
  definitions: Definitions | undefined;
  /** Only a section that declares something is parsed before it is lowered. `faulty` if that gave errors. */
  parsed?: { body: Statement[]; faulty: boolean };
  takes: Parameter[];
  gives?: Type;
  says?: Phrase[];
  unprinted?: boolean;
  /** For a riddle's answer, the section that sets the riddle. */
  askedIn?: string;
}

export type Words = Partial<Record<'yes' | 'no' | 'gain' | 'lose' | 'as', string>>;

/** A value of the book's state, or a field of a kind. Its parts are checked when first needed, so order does not matter. */
export interface ValueSymbol {
  name: string;
  label: string;
  words: Words;
  hidden: boolean;
  span: Span;
  type(): Type;
  /** Missing for a derived value. */
  start(): Expr | undefined;
  bounds(): { min?: Expr; max?: Expr };
  /** For a derived value. */
  formula?: { id: string; takes(): Parameter[] };
}

export interface KindSymbol {
  fields: Map<string, ValueSymbol>;
  span: Span;
}

export interface SetSymbol {
  /** Each word, with its label. */
  members: Map<string, string>;
  span: Span;
}

export interface ColumnSymbol {
  name: string;
  label: string;
  type: Type;
  /** Its cells are expressions, rolled when read. */
  dice: boolean;
  hidden: boolean;
}

export interface TableSymbol {
  id: string;
  span: Span;
  /** Missing if the file could not be read. Nothing more is then reported about the table. */
  file: Yaml<TableFile> | undefined;
  /** False if faulty parts of the file were left out. */
  whole: boolean;
  columns: Map<string, ColumnSymbol>;
  /** Of a two-way table's cells. */
  parts: ColumnSymbol[];
  /** Filled in stage by stage. */
  table: Table;
}

/** A moment, a named roll or a menu. */
export interface HookSymbol {
  name: string;
  label: string;
  unit: string | undefined;
  /** For a roll: what the player is told when its comparison is true, and when it is false. */
  outcomes: { yes?: string; no?: string } | undefined;
  takes: Parameter[];
  span: Span;
}

export type HookKind = 'moment' | 'roll' | 'menu';

export interface Local {
  name: string;
  type: Type;
  span: Span;
  /** What it was first given. Unless it is `changed` later, that bounds it. */
  start?: Expr;
  changed?: boolean;
}

/** A `value` is a section kept for later, as in `@ambush`. A `name` is no way there: `visited(3)`, or an alias. */
export type SectionUse = 'go' | 'call' | 'see' | 'value' | 'name';

/** A place where the book names a section. One place may be noted more than once. */
export interface Mention {
  /** Missing if there is no such section. */
  section: SectionSymbol | undefined;
  typed: string;
  use: SectionUse;
  span: Span;
  /** It names a file, which leads to its first section. */
  byFile?: boolean;
}

/** Everything that the book has named, and what the checks have learnt about it. */
export class Symbols {
  readonly sections = new Map<string, SectionSymbol>();
  readonly tables = new Map<string, TableSymbol>();
  readonly values = new Map<string, ValueSymbol>();
  readonly kinds = new Map<string, KindSymbol>();
  readonly sets = new Map<string, SetSymbol>();
  readonly hooks: Record<HookKind, Map<string, HookSymbol>> = { moment: new Map(), roll: new Map(), menu: new Map() };
  readonly formulas = new Map<string, Formula>();
  readonly derivations = new Derivations();
  readonly anchors = new Anchors();
  /** Missing for a book that is held in memory. */
  attachments: Attachments | undefined;
  map: HexMap | undefined;
  /** Some declarations could not be read, so a name that is missing may not be at fault. */
  partial = false;
  /** The folders in which a file could not be read, so that a section or table that is missing may be in that. */
  readonly unread = new Set<string>();

  readonly typeOf = new WeakMap<Expr, Type>();
  readonly localOf = new WeakMap<Expr, Local>();
  readonly mentions: Mention[] = [];
  /** Where each outcome of a roll, or option of a question, is written. */
  readonly outcomeSpans = new WeakMap<Op, Span[]>();
  /** Checks that must wait until it is known which locals change. */
  readonly deferred: (() => void)[] = [];

  constructor(readonly diagnostics: Diagnostics) {}

  runDeferred(): void {
    for (const check of this.deferred.splice(0)) check();
  }

  /** Adds the symbol unless its name is taken. */
  define<Defined extends { span: Span }>(
    names: Map<string, Defined>,
    name: string,
    symbol: Defined,
    code: Code = 'duplicate-name',
  ): boolean {
    const first = names.get(name);
    if (!first) names.set(name, symbol);
    else {
      const advice =
        code === 'duplicate-section'
          ? 'Change one heading, or end it with an id of its own, such as {#other}.'
          : 'Rename one of them.';
      this.diagnostics.report(
        code,
        symbol.span,
        `"${name}" is defined twice.`,
        `The first is at ${placeOf(first.span)}. ${advice}`,
      );
    }
    return !first;
  }

  /** Counts an error whose cause has been reported, so that the work in hand is still known to be faulty. */
  private failSilently(): undefined {
    this.diagnostics.errorCount++;
  }

  unknown(code: Code, at: Span, message: string, hint: string): undefined {
    if (this.partial || this.unread.size > 0) this.failSilently();
    else this.diagnostics.report(code, at, message, hint);
  }

  findSection(target: string): SectionSymbol | undefined {
    return (
      this.sections.get(target) ??
      idsFor(target).flatMap((id) => this.sections.get(id) ?? [])[0] ??
      this.anchors.headed(target)
    );
  }

  private firstIn(file: string, span: Span): SectionSymbol | undefined {
    const sections = this.anchors.inFile(file, span.source.file);
    if (sections?.[0]) return sections[0];
    if (this.unread.has('sections')) return this.failSilently();
    this.diagnostics.report(
      'unknown-section',
      span,
      sections ? `The file "${file}" has no section.` : `There is no one file "${file}" in sections/.`,
      sections
        ? 'Begin it with a heading that has two # marks, such as "## The Ford".'
        : "Mend the path, or give just the section's id, as in [Open it](#12). A handout's path counts from this file: ../letter.md.",
    );
    return undefined;
  }

  section({ id, file, span }: SectionId, use: SectionUse = 'name'): SectionSymbol | undefined {
    const found = id ? this.findSection(id) : undefined;
    const held = file === id && !found ? this.anchors.inFile(id, span.source.file) : undefined;
    // Chapters are numbered too, so [[2]] is a file only if that is one section.
    const namesFile = file === id ? held && (held.length < 2 || !/^\d+$/.test(id)) : file;
    if (file && namesFile) {
      const first = this.firstIn(file, span);
      if (!first) return undefined;
      if (!id || held) {
        if (this.anchors.introduced.has(first.span.source.file))
          this.diagnostics.report(
            'doubtful-text',
            span,
            `This leads to the file's first section, ${first.id}, and play never shows the text above that.`,
            'Give that text a heading with two # marks, or link to the section by its id.',
          );
        this.mentions.push({ section: first, typed: file, use, span, byFile: true });
        return first;
      }
    }
    this.mentions.push({ section: found, typed: id, use, span });
    if (found) return found;
    if (this.unread.has('sections')) return this.failSilently();
    const near = this.sections.get(nearest(id, this.diagnostics.full ? [] : this.sections.keys(), true) ?? '');
    const titled = near?.title && near.title !== near.id ? ` (${near.title})` : '';
    const hint = near ? `Did you mean ${near.id}${titled}?` : 'A section opens with a heading such as "## 1".';
    this.diagnostics.report('unknown-section', span, `There is no section "${id}".`, hint);
    return undefined;
  }

  nameOf(id: string): string {
    const section = this.sections.get(id);
    return section ? sectionName(section) : id;
  }

  findTable(name: string): TableSymbol | undefined {
    return this.tables.get(tableKey(name));
  }

  table(name: string, at: Span): TableSymbol | undefined {
    const found = this.findTable(name);
    if (!found && this.unread.has('tables')) return this.failSilently();
    const ids = found ? [] : [...this.tables.values()].map(({ id }) => id);
    if (!found)
      this.diagnostics.report(
        'unknown-table',
        at,
        `There is no table "${name}".`,
        didYouMean(name, ids, `A table is a file such as tables/${name}.yaml.`),
      );
    return found;
  }

  hook(kind: HookKind, { name, span }: { name: string; span: Span }): HookSymbol | undefined {
    const hooks = this.hooks[kind];
    return (
      hooks.get(name) ??
      this.unknown(
        'unknown-name',
        span,
        `There is no ${kind} "${name}".`,
        didYouMean(name, hooks.keys(), `Declare it under "${kind}s:" in book.yaml.`),
      )
    );
  }
}

/** A table is found whatever the letter case, and with `_` for `-`, since an expression cannot hold a hyphen. */
export const tableKey = (name: string): string => name.trim().toLowerCase().replace(/[-\s]/g, '_');

export const spaced = (name: string): string => name.replace(/[-_]/g, ' ');
